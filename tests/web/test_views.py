import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from wordsieve import Game, WordLists, optimize, save_tree, score


def enter(page, label, text):
    page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def shows(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def check_looks(page):
    """No serious finding in any palette, and nothing wider than the phone."""
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    for toggle in ("Dark", "Colour-blind"):
        found = Axe().run(page).response["violations"]
        assert not [each for each in found if each["impact"] in ("serious", "critical")]
        press(page, toggle)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_solve_by_keyboard_with_the_position_in_the_url(page):
    page.goto("#/solve?words=classic")
    enter(page, "Your guess", "crane")
    for tile in (3, 5):
        page.get_by_label(f"Row 1, tile {tile}").press("Space")
    expect(page.get_by_label("Row 1, tile 5: e, wrong place")).to_be_focused()
    shows(page, "46 candidates")
    check_looks(page)
    press(page, "petal")
    expect(page.get_by_label("Row 2, tile 1: p")).to_be_visible()
    page.go_back()
    page.reload()
    shows(page, "46 candidates")
    press(page, "Edit row 1")
    enter(page, "Word of row 1", "slate")
    expect(page.get_by_label("Row 1, tile 1: s")).to_be_visible()
    press(page, "Remove row 1")
    shows(page, "2,315 candidates")


def test_a_contradiction_marks_the_tile(page):
    page.goto("#/solve?boards=2&clues=crane:BBBBB,GGGGY")
    expect(page.get_by_label("Board 2, row 1, tile 5: e, wrong place, probably")).to_be_visible()
    check_looks(page)
    press(page, "tile 5 was probably green")
    shows(page, "Board 1:")


def test_a_late_reply_does_not_overwrite_a_newer_position(page):
    held = []
    page.route("**/api/solve", lambda route: route.continue_() if held else held.append(route))
    page.goto("#/solve?words=classic")
    enter(page, "Your guess", "crane")
    shows(page, "263 candidates")
    with page.expect_event("requestfinished", lambda request: request.url.endswith("solve")):
        held[0].continue_()
    page.wait_for_timeout(200)
    assert page.get_by_text("263 candidates").first.is_visible()


def test_typed_text_is_never_markup(page):
    page.goto("#/review?guesses=<i>x</i>&share=</textarea><i>y</i>")
    shows(page, "<i>x</i>")
    assert page.locator("i").count() == 0


def test_the_page_says_when_the_kernels_warm_up(page):
    page.route("**/api/status", lambda route: route.fulfill(json={"ready": False}))
    page.goto("")
    shows(page, "warming up")


def test_play(page):
    page.goto("#/play?words=classic&host=adversarial")
    press(page, "Hint")
    shows(page, "2,315 candidates left")
    enter(page, "Your guess", "xxxxx")
    shows(page, "not a legal word")
    enter(page, "Your guess", "agile")
    expect(page.get_by_label("a not in the word, g not in the word")).to_be_visible()
    page.reload()
    for letter in "snort":
        page.locator(f"#key-{letter}").click()
    press(page, "Enter")
    check_looks(page)
    for word in ("dumpy", "chuck"):
        enter(page, "Your guess", word)
    shows(page, "You won in 4 guesses")
    shows(page, "🟩🟩🟩🟩🟩")
    shows(page, "Skill and luck")


def test_review(page):
    page.goto("#/review?words=classic")
    enter(page, "Guesses, in order", "crane moist vivid")
    expect(page.locator(".luck")).to_have_count(3)
    check_looks(page)
    page.get_by_label("Guesses, in order").fill("")
    page.get_by_label("Shared result").fill("Wordle 1 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩")
    enter(page, "The answer", "vivid")
    shows(page, "The likeliest guesses")


def test_explore(page):
    page.goto("#/explore?words=classic")
    shows(page, "salet: 148 buckets")
    press(page, "Max")
    expect(page.locator("tbody tr").first).to_contain_text("168")
    check_looks(page)
    page.locator("#bucket-0").click()
    shows(page, "courd:")
    enter(page, "Words that start with", "qajaq")
    press(page, "qajaq")
    shows(page, "qajaq:")


def test_hangman_as_adviser(page):
    page.goto("#/hangman")
    enter(page, "Pattern", "a hang___")
    shows(page, "hangout")
    check_looks(page)
    letter = page.locator(".lead .word").text_content()
    press(page, f"{letter} in place 7")
    press(page, "It is there")
    expect(page.get_by_label("Pattern")).to_have_value(f"a hang{letter}__")
    enter(page, "Pattern", "unzorb?ble")
    shows(page, "with ? for a blank")
    shows(page, "unzorbable")


def test_hangman_as_opponent(page):
    page.goto("#/hangman?role=opponent")
    shows(page, "Lives: 6")
    enter(page, "a word or a phrase", "Café au lait!")
    expect(page.get_by_label("space blank blank space")).to_be_visible()
    for letter in "ez":
        page.locator(f"#key-{letter}").click()
    shows(page, "Lives: 5")
    check_looks(page)
    assert "lait" not in page.content() + page.url
    enter(page, "A letter, or all of it", "cafe au lait")
    shows(page, "You won")


@pytest.mark.parametrize("goal", ["</b>", "dump"])
def test_a_strategy_as_a_page(page, tmp_path, goal):
    lists = WordLists(["</b>", "bump", "dump", "jump", "lump"])
    save_tree(optimize(Game(lists).start()).tree, tmp_path / "strategy.html")
    page.goto((tmp_path / "strategy.html").as_uri())
    for _ in range(5):
        row = page.locator("#rows .row").last
        for place, tile in enumerate(score(row.text_content(), goal)):
            for _ in range("BYG".index(tile)):
                row.get_by_role("button").nth(place).click()
        press(page, "Next")
        if page.get_by_role("status").text_content() == "Solved.":
            break
    assert (page.get_by_role("status").text_content(), row.text_content()) == ("Solved.", goal)
