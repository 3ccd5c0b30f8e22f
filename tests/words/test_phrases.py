import pytest

from wordsieve import BadFile, hangman

DICTIONARY = hangman.Dictionary(["cat"])


@pytest.fixture
def read(write):
    return lambda content: DICTIONARY.read_goals(write("goals", content))


@pytest.mark.parametrize(
    "content",
    [
        "ice cream 0.5\ncatch 22 1200\n",
        "ice cream 0,5\ncatch 22 1.200\n",
        "ice cream;0,5\ncatch 22;1200\n",
        "ice\xa0cream; 0,5;\r\n;;\r\ncatch 22;1\u202f200;\r\n",
        "ice cream,0.5\ncatch 22,1200\n",
        'ice cream,"0,5"\n"catch 22","1200"\n',
        'ice cream,50%\ncatch 22,"1,200.0"\n',
        "ice cream\t5E-1  # cold\ncatch 22\t1200\n",
        "0,5;ice cream\n1200;catch 22\n",
        "1. ice cream 0.5\n2. catch 22 1200\n",
        "sep=;\nMy goals;\nPhrase;Weight\nice cream;0,5\ncatch 22;1200\nTotal;1200,5\n",
        "My goals\nice cream 0.5\ncatch 22 1200\n",
        "phrase count\nice cream 0.5\ncatch 22 1200\n",
        "id,weight,phrase,note\n7,0.5,ice cream,very cold\n9,1200,catch 22,\n",
        '{"ice cream": 0.5, "catch 22": 1200}',
    ],
)
def test_weights(read, content):
    assert read(content) == {"ice cream": 0.5, "catch 22": 1200}


@pytest.mark.parametrize(
    "phrase",
    [
        "catch 22",
        "july 4, 1776",
        "a cool 1,000",
        "1,000 ways",
        "7 deadly sins",
        "we're #1",
        "waste not; want not",
        "answer",
        "guess, my dear",
        'say "cheese"',
    ],
)
def test_numbers_and_punctuation_stay_in_a_phrase(read, phrase):
    assert read(f"ice cream\n{phrase}\nhot dog\n") == {"ice cream": 1, phrase: 1, "hot dog": 1}


@pytest.mark.parametrize("cell", ["easy come, easy go", '"easy come, easy go"'])
def test_a_comma_in_a_weighted_phrase(read, caplog, cell):
    assert read(f"{cell},3\nhot dog\n") == {"easy come, easy go": 3, "hot dog": 1}
    assert "took the weight 1 for 1" in caplog.text


@pytest.mark.parametrize("heading", ["Phrases\n", "My goals\n\n"])
def test_a_heading_gets_a_notice(read, caplog, heading):
    assert list(read(f"{heading}ice cream\nhot dog\n")) == ["ice cream", "hot dog"]
    assert "for a heading" in caplog.text


@pytest.mark.parametrize("content", ["word count\ncat 5\ndog 1\n", "My goals\n\ncat;5\ndog\n"])
def test_single_words_under_a_heading(read, content):
    assert read(content) == {"cat": 5, "dog": 1}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("ice cream;2\nhot dog;many\n", "line 2: 'many' follows"),
        ("ice cream,2\nhot dog,#DIV/0!\n", "line 2: '#DIV/0!' follows"),
        ("ice cream 2\nhot dog -1\n", "line 2: '-1' follows"),
        ("phrase,weight\nice cream,many\nhot dog,few\n", "line 2: 'many' follows"),
        ("ice cream;1,234\nhot dog;2\n", "line 1: '1,234' could be"),
        ('hot dog,2\n"ice\ncream",3\n', "line 2: a quote is not closed"),
    ],
)
def test_bad_files(read, content, message):
    with pytest.raises(BadFile, match=message):
        read(content)
