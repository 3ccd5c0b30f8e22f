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
        ("crane\nfour\n", "line 2: 'four' has 4 letters"),
        ("crane 0\n", "line 1: '0' follows the word"),
        ("crane nan\n", "not a positive weight"),
        ("crane,#DIV/0!\n", "not a positive weight"),
        ("crane -1\n", "not a positive weight"),
        ("crane 1,234\n", "could be 1234 or 1.234"),
        ("crane 1\ncrane 2\n", "line 2: 'crane' already has the weight 1"),
        ("cr\x1bne\n", r"contains '\\x1b'"),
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
