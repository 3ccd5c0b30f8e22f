import itertools
import random

import numpy as np
import pytest
from pictures import FONTS, PALETTES, SCREENS, clues_of, draw, saved
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from wordsieve import BadFile, BadOption, Game, NoAnswer, WordLists
from wordsieve.daily import read_screenshot
from wordsieve.daily.screenshots.grid import find_grids

LISTS = WordLists.bundled("nyt")
GAME = clues_of("crane", "moist", "vivid")
KINDS = [("PNG", {}), ("JPEG", {"quality": 90}), ("JPEG", {"quality": 45}), ("WEBP", {})]


def rows(picture, *arguments):
    return [row and str(row) for row in read_screenshot(saved(picture), *arguments).rows]


@pytest.mark.parametrize(("font", "palette"), list(itertools.product(FONTS, PALETTES)))
def test_boards_are_read_exactly(font, palette):
    chance = random.Random(font + palette)
    guesses = chance.sample(LISTS.legal, chance.randint(1, 5))
    clues = clues_of(*guesses, answer=chance.choice(LISTS.answers))
    typed = chance.choice(["", "sto", "stone"])
    style = {"radius": chance.choice([0, 0.1]), "screen": chance.choice(list(SCREENS))}
    picture = draw(clues, typed, palette=palette, font=font, tile=chance.randint(44, 70), **style)
    kind, options = chance.choice(KINDS)
    assert list(map(str, read_screenshot(saved(picture, kind, **options)).clues)) == clues


@pytest.mark.parametrize("palette", PALETTES)
def test_a_grey_row_is_told_from_one_that_was_not_sent(palette):
    assert rows(draw(["mummy:BBBBB"], palette=palette)) == ["mummy:BBBBB"]
    assert rows(draw([], "mummy", palette=palette)) == []
    assert rows(draw(["fuzzy:BBBBB"], "stone", palette=palette)) == ["fuzzy:BBBBB"]


def test_a_typed_row_does_not_make_part_of_a_board_an_empty_one():
    board = draw([], "sto", screen="crop")
    assert rows(board) == []
    with pytest.raises(BadFile, match="no board"):
        rows(board.crop((0, 0, board.width, board.height * 2 // 3)))


def test_a_board_with_a_grey_row_whose_letters_are_not_seen_is_not_empty():
    with pytest.raises(BadFile, match="no board"):
        rows(draw(["     :BBBBB"], palette="dark", screen="crop"))


def test_a_tiny_board_is_read_only_if_all_its_rows_are_seen():
    board = draw(GAME[:2], screen="crop", tile=22)
    assert rows(board) == GAME[:2]
    assert rows(board.crop((0, 0, board.width, board.height * 2 // 3))) == [None, None]


def test_a_last_row_that_is_coloured_but_unclear_is_in_doubt():
    board = draw([GAME[0], "vivid:GGGGG"], screen="crop")
    for y in range(board.height * 19 // 100, board.height * 34 // 100, 3):
        ImageDraw.Draw(board).line((0, y, board.width, y), "black")
    assert rows(board) == [GAME[0], None]


def test_clones_with_filled_empty_tiles_or_small_letters():
    clues = GAME[:2]
    assert rows(draw(clues, "livid", palette="dark", filled="#5a5a60")) == clues
    assert rows(draw(clues, lower=True)) == clues


def test_other_lengths_need_their_game():
    clues = clues_of("planet", "spring")
    assert rows(draw(clues), Game(WordLists.bundled("english", 6))) == clues
    with pytest.raises(BadFile, match="no board with 5 tiles"):
        rows(draw(clues))
    with pytest.raises(BadOption, match="Only a to z"):
        rows(draw(GAME), Game("digits"))


def test_a_clear_word_that_we_lack_is_taken_as_it_stands():
    clues = clues_of("crane", "zqxjk", answer="vivid")
    assert rows(draw(clues)) == clues


def test_legal_words_and_the_other_rows_settle_a_hidden_letter():
    picture = draw(clues_of("light", "night"), screen="crop")
    ImageDraw.Draw(picture).rectangle((135, 14, 178, 58), "#6aaa64")  # the g of light
    assert rows(picture) == clues_of("light", "night")
    ImageDraw.Draw(picture := draw(["light:BGGGG"], screen="crop")).rectangle(
        (14, 14, 58, 58), "#787c7e"
    )
    assert rows(picture) == [None]  # might, night, right and others


@pytest.mark.parametrize("palette", ["light", "dark"])
def test_a_covered_or_cut_row_is_in_doubt(palette):
    picture = draw(GAME, screen="crop", palette=palette)
    assert rows(picture.crop((0, 44, *picture.size))) == [None, *GAME[1:]]
    assert rows(picture.crop((16, 14, 300, 184))) == GAME
    ImageDraw.Draw(picture).rectangle((85, 0, 230, 52), "black" if palette == "light" else "white")
    assert rows(picture) == [None, *GAME[1:]]


def test_rows_that_contradict_or_have_lost_their_colours_are_in_doubt():
    assert rows(draw(["crane:BBBBB", "moist:BBYBB", "cabin:GGBBB"]))[2] is None
    with pytest.raises(NoAnswer, match="could not be read for sure"):
        _ = read_screenshot(saved(draw(GAME).convert("L"))).clues


def test_a_bad_picture_is_often_read_and_never_misread():
    whole = 0
    for chance in map(random.Random, range(20)):
        clues = clues_of(*chance.sample(LISTS.legal, 4))
        picture = draw(clues, palette=chance.choice(list(PALETTES)), tile=chance.randint(12, 30))
        picture = picture.filter(ImageFilter.GaussianBlur(chance.uniform(0, 1.2)))
        try:
            read = read_screenshot(saved(picture, "JPEG", quality=chance.randint(15, 50)))
        except BadFile as error:
            assert "no board" in str(error)
            continue
        assert read.doubtful_rows or list(map(str, read.clues)) == clues
        whole += not read.doubtful_rows
    assert whole >= 5


def test_a_turned_or_transparent_picture():
    (turned := Image.Exif())[0x0112] = 6
    data = saved(draw(GAME).rotate(90, expand=True), "JPEG", exif=turned)
    assert list(map(str, read_screenshot(data).clues)) == GAME
    assert rows(draw(GAME).convert("RGBA").quantize(64)) == GAME


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("length", [9, 12, 15, 20])
def test_damaged_exif_leaves_the_picture_readable(kind, length):
    (exif := Image.Exif())[0x0112] = 1
    data = saved(draw(GAME, screen="crop"), kind, exif=exif.tobytes()[:length])
    assert list(map(str, read_screenshot(data).clues)) == GAME


def two_boards():
    board = draw(GAME, screen="crop")
    both = Image.new("RGB", (3 * board.width, board.height), "white")
    for left in (0, 2 * board.width):
        both.paste(board, (left, 0))
    return saved(both)


@pytest.mark.parametrize(
    ("make", "sentence"),
    [
        (lambda: saved(Image.new("RGB", (300, 300), "white")), "no board"),
        (lambda: saved(Image.new("RGB", (1, 1))), "no board"),
        (lambda: saved(Image.effect_noise((400, 400), 60)), "no board"),
        (lambda: saved(draw(GAME).crop((0, 520, 347, 728))), "no board"),  # the keyboard
        (lambda: saved(draw(["     :BYBBG", "     :GGGGG"], screen="crop")), "without letters"),
        (two_boards, "several boards"),
        (lambda: saved(Image.new("1", (7000, 7000))), "40 megapixels"),
        (lambda: saved(draw(GAME))[:900], "not a whole PNG"),
        (lambda: saved(draw(GAME), "BMP"), "not a whole PNG"),
        (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC picture: save it as PNG"),
        (lambda: b"", "not a whole PNG"),
    ],
)
def test_what_is_no_board_gets_one_sentence(cli, write, make, sentence):
    ran = cli(["solve", "--screenshot", str(write("shot.png", make())), "--json"])
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert sentence in ran.err


def test_solve_and_review_take_a_picture(cli, write):
    write("won.png", saved(draw(GAME)))
    write("open.png", saved(draw(GAME[:2], "li")))
    reply = cli("solve --screenshot open.png --json").json
    assert reply == cli(["solve", *GAME[:2], "--json"]).json | {"clues": GAME[:2]}
    assert "M  O  I  S  T" in cli("solve --screenshot open.png").out
    reply = cli("review --screenshot won.png --json").json
    assert (reply["clues"], reply["answer"], reply["won"]) == (GAME, "vivid", True)
    assert "--answer WORD" in cli("review --screenshot open.png").err
    assert "The answer cannot be 'crate'" in cli("review --screenshot open.png --answer crate").err


def test_a_row_in_doubt_is_named(cli, write):
    picture = draw(GAME, screen="crop")
    write("cut.png", saved(picture.crop((0, 44, *picture.size))))
    ran = cli("solve --screenshot cut.png --json")
    assert (ran.status, ran.json["doubtful_rows"], ran.json["clues"]) == (1, [1], GAME[1:])
    assert "Row 1 of the picture" in ran.err


@pytest.mark.parametrize("palette", ["light", "dark"])
def test_text_above_a_short_board_is_no_row(palette):
    clues = clues_of("crane", "moist", "vivid", answer="vivid")
    picture = draw(clues, palette=palette)
    (found, *_) = find_grids(np.asarray(picture, np.int16), 5)
    left, top, pitch = round(found.left), round(found.tops[0]), round(found.pitch)
    board = picture.crop((left - 2, top - 2, left + 5 * pitch, top + 3 * pitch - 2))
    page = Image.new("RGB", (board.width + 120, board.height + 200), picture.getpixel((0, top)))
    page.paste(board, (60, 120))
    font, ink = ImageFont.load_default(24), "black" if palette == "light" else "white"
    ImageDraw.Draw(page).text((page.width / 2, 90), "Annabel Example Jones", ink, font, "mm")
    assert list(map(str, read_screenshot(saved(page)).clues)) == clues


def test_a_clones_wrong_colours_are_named(cli, write):
    write("board.png", saved(draw(["crane:BBBBB", "livid:BGGGG", "dived:YGGBG", "vivid:GGGGG"])))
    ran = cli("solve --screenshot board.png --json")
    assert (ran.status, ran.json["miscoloured_rows"]) == (1, [3])
    assert "with those colours no answer fits" in ran.err
