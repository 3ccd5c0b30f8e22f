import gzip
import re

import pytest

from wordsieve import BadFile, WordLists, read_words


@pytest.mark.parametrize(
    "content",
    [
        "käfig 2.5\ncrane\n",
        "\ufeffKÄFIG\t2.5\r\n\r\n  crane\xa0 # a bird\r\n",
        "# words\rka\u0308fig,2.5\rcrane,\r",
        '"käfig";"2,5"\n"crane";"1"\ncrane\n',
        "käfig 2.5\ncrane\n".encode("utf-16"),
        "käfig 2.5\ncrane\n".encode("cp1252"),
    ],
)
def test_ways_of_saving_one_list(write, content):
    assert read_words(write("list", content)) == {"käfig": 2.5, "crane": 1}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no words"),
        ("word,count\n", "holds no words"),
        ("crane\nfour\n", "line 2: 'four' has 4 letters"),
        ("crane 2\nslate nan\n", "line 2: 'nan' follows the word"),
        ("crane,#DIV/0!\n", "not a weight"),
        ("word,weight\ncrane,heavy\nmoist,light\n", "line 2: 'heavy' follows the word"),
        ("crane -1\n", "not a weight"),
        ("crane 1,234\n", "could be 1234 or 1.234"),
        ("crane 1\ncrane 2\n", "line 2: 'crane' already has the weight 1"),
        ("crane\n" * 99 + "cr\x1bne\n", r"contains '\\x1b'"),
        (b"\x89PNG\0\0", "not plain text"),
    ],
)
def test_bad_files(write, content, message):
    with pytest.raises(BadFile, match=message):
        read_words(write("list", content))


def test_length_skips_other_words_and_says_so(write, caplog):
    assert list(read_words(write("list", "a\nfour\ncrane\nfive\n"), 4)) == ["four", "five"]
    assert "skipped 2 words of another length" in caplog.text


def test_bundled_lists():
    classic, nyt = WordLists.bundled("classic"), WordLists.bundled("nyt")
    assert (len(classic.answers), len(classic.legal), len(nyt.legal)) == (2315, 12972, 14855)
    assert set(classic.legal) < set(nyt.legal)


@pytest.mark.parametrize(
    "content",
    [
        "crane, moist, vivid",
        "crane moist\nvivid\n",
        '["Crane", "moist", "vivid"]',
        "My favourite words\n\ncrane\nmoist\nvivid\n",
        "Word;Weight\ncrane;1\nmoist;1\nvivid;1\n",
        "id,word,note\n1,crane,a bird\n2,moist,\n3,vivid,\n",
        "1. crane\n2. moist\n3. vivid\n",
        pytest.param(gzip.compress(b"crane\nmoist\nvivid\nCRANE\n"), id="gzip"),
    ],
)
def test_layouts(write, content):
    assert read_words(write("list", content)) == {"crane": 1, "moist": 1, "vivid": 1}


@pytest.mark.parametrize(
    ("content", "words", "reading"),
    [
        ("words\ncrane\nmoist\n", ["crane", "moist"], "for a heading"),
        ("words\nworld\nworry\n", ["words", "world", "worry"], "for a word"),
    ],
)
def test_a_header_that_is_also_a_word(write, caplog, content, words, reading):
    assert list(read_words(write("list", content))) == words
    assert re.search(f"{reading}[.,]", caplog.text)


def test_a_system_dictionary(write, caplog):
    path = write("words", "A\nAaron\nable\nant's\ncrane\nmoist\nvivid\n")
    assert list(read_words(path, 5)) == ["crane", "moist", "vivid"]
    assert caplog.text.count("skipped") == 3


@pytest.mark.parametrize(
    "content",
    [
        'crane,"1,200"\nmoist,2.5',
        'crane,"1,200.00"\nmoist,2.5',
        "crane;1.200\nmoist;2,5",
        "crane;1\xa0200\nmoist;2,5",
    ],
)
def test_thousands(write, content):
    assert read_words(write("list", content)) == {"crane": 1200, "moist": 2.5}


def test_a_point_among_whole_numbers_is_unclear(write):
    with pytest.raises(BadFile, match=r"could be 1200 or 1\.2000"):
        read_words(write("list", "crane 1.200\nslate 980\n"))
    assert read_words(write("list", "crane 1.200\nslate 2.125\n")) == {"crane": 1.2, "slate": 2.125}


def test_a_word_with_a_stray_bracket_is_no_candidate(write, caplog):
    assert list(read_words(write("list", "abaco\n(sola\nsola)\n(1+2)\n"))) == ["abaco", "(1+2)"]
    assert "skipped 2 words with a stray bracket" in caplog.text
