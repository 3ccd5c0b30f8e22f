from datetime import date, timedelta

import pytest

from wordsieve import BadFile, WordLists
from wordsieve.words.reading.past import read_uses

NYT = WordLists.bundled("nyt")


def words_in(path, **options):
    return {word for word, _, _ in read_uses(path, NYT.find, None, None, **options)}


@pytest.mark.parametrize(
    "content",
    [
        "cigar\nrebut\nsissy\n",
        "CIGAR | REBUT | SISSY",
        '["cigar", "rebut", "sissy"]',
        "1,cigar,n/a\n2,rebut,#N/A\n3,sissy,an easy one",
        "Date,Number,Word\n2021-06-19,0,cigar\n20/06/2021,1,rebut\n21.06.21,2,sissy\n",
        "March 3, 2022 #257 CIGAR\n4 April 2022: Rebut\nFriday, March 5th - Wordle 1,234 - sissy",
        "#1 cigar March 3\n# 2\tApril 4\trebut\n3. sissy (03-Mar-2022)\n# check these later",
        "Every answer since the start\n\nToday: cigar\nAnswer: REBUT\nsissy\nMarch 2022",
    ],
)
def test_lists_as_people_copy_them(write, content):
    assert words_in(write("past", content)) == {"cigar", "rebut", "sissy"}


@pytest.mark.parametrize(
    "line", ["march", "March 3, 2022 MARCH", "12 march", "MARCH #803", "Jan 5 march"]
)
def test_march_is_an_answer_too(write, line):
    assert words_in(write("past", line)) == {"march"}


def test_lines_without_an_answer_are_counted(write, caplog):
    words_in(write("past", "cigar\nzzzzz\n\nabc\n"))
    assert "no legal answer on 2 lines" in caplog.text
    with pytest.raises(BadFile, match="no word of this game"):
        words_in(write("past", "2022-01-01\n"))


def test_used_answers_become_lighter_but_stay():
    lists = NYT.with_past(["cigar", "aahed"])
    assert (lists.weight("cigar"), lists.weight("rebut"), lists.weight("aahed")) == (
        0.075,
        1,
        0.001,
    )
    assert set(lists.answers) == set(NYT.answers)


def test_repeats_keep_their_share_as_the_classic_answers_run_out():
    used = WordLists.bundled("classic").answers[:2000]
    lists = NYT.with_past(used)
    assert sum(map(lists.weight, used)) / sum(lists.weights.values()) == pytest.approx(
        0.11, abs=0.01
    )


def test_todays_weights():
    assert all(NYT.is_answer(word) for word in ("guano", "balsa", "kazoo", "loris", "cigar"))
    assert not any(NYT.is_answer(word) for word in ("books", "baked", "qajaq"))
    assert min(NYT.weights.values()) > 0


def test_a_total_row_is_no_answer(write):
    table = write("past", "0,cigar\n1,rebut\nTotal,2\n")
    assert words_in(table) == {"cigar", "rebut"}


def test_older_answers_are_likelier_to_return():
    days = [date(2021, 6, 19), date(2022, 1, 1), date(2023, 6, 1), date(2026, 8, 1)]
    words = ["cigar", "rebut", "sissy", "humph"]
    lists = NYT.with_past(dict(zip(words, days, strict=True)))
    assert list(map(lists.weight, words)) == [0.5, 0.206, 0.014, 0.001]
    assert set(map(lists.in_edition(2).weight, words)) == {0.075}


def test_an_answer_that_came_again_counts_from_its_latest_day(write):
    lists = NYT.with_past_file(write("past", "2026-02-02 cigar\n2021-06-19 cigar\n"))
    assert lists.weight("cigar") == 0.002


def test_rare_unused_answers_are_lighter():
    lists = NYT.with_past(["cigar"])
    assert (lists.weight("house"), lists.weight("wooer"), NYT.weight("wooer")) == (1, 0.4, 1)


@pytest.mark.parametrize(
    "content",
    [
        "* 0: `CRANE=Cra.. CHAIR=C.aiR` gave `CIGAR`\n* 1: `STARE=.t.re` gave `REBUT`\n",
        "April 3, 2025: I tried CRANE, it was shear\nApril 4, 2025: I tried SLATE, it was krill",
        "2025-04-03 my opener was CRANE\n2025-04-04 my opener was SLATE\n",
        "crane moist vivid\nslate cigar\n",
        "0 cigar 1 rebut 2 sissy",
    ],
)
def test_prose_and_lines_of_several_words_are_not_saved(write, content):
    with pytest.raises(BadFile, match=r"line 1: it is unclear whether .* is the answer"):
        words_in(write("past", content), saving=True)


def test_a_column_may_start_late(write):
    rows = "".join(f"{date(2022, 1, 1) + timedelta(n)},4,\n" for n in range(300))
    assert words_in(write("past", f"Date,Guesses,Word\n{rows}2023-01-01,3,serve\n")) == {"serve"}
