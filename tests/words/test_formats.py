"""Files in the shapes that people really keep, and what is taken from each."""

import pytest

from wordsieve import BadFile, BadWord, WordLists, hangman, read_words

EVEN = {"crane": 1, "moist": 1, "vivid": 1}
WEIGHTED = {"crane": 50, "moist": 7, "vivid": 2}
NYT = WordLists.bundled("nyt")


@pytest.mark.parametrize(
    "content",
    [
        "1. crane\n2. moist\n9. vivid\n",
        "1) crane\n2) moist\n2) vivid\n",
        "- crane\n- moist\n- vivid\n",
        "1 crane\n2 moist\n4 vivid\n",
        "10\tcrane\n20\tmoist\n40\tvivid\n",
        "2023,crane\n2021,moist\n2021,vivid\n",
        "2022-01-01,crane\n2022-01-02,moist\n2022-01-03,vivid\n",
        "crane;01.02.2022\nmoist;02.02.2022\nvivid;03.02.2022\n",
        "rank,word\n1,crane\n2,moist\n4,vivid\n",
        "word,year\ncrane,2021\nmoist,2022\nvivid,2022\n",
        "word,frequency rank\ncrane,7\nmoist,9\nvivid,30\n",
        "word_id,word,country\n9,crane,us\n3,moist,uk\n5,vivid,uk\n",
        "rank word\n3 crane\n1 moist\n2 vivid\n",
        ",word\n0,crane\n1,moist\n2,vivid\n",
        ",0\n0,crane\n1,moist\n2,vivid\n",
        "| word | id |\n|---|---|\n| crane | 4 |\n| moist | 1 |\n| vivid | 8 |\n",
        "crane,TRUE\nmoist,FALSE\nvivid,FALSE\n",
        "crane,a tall bird\nmoist,a bit wet\nvivid,very bright\n",
        'word,note\ncrane,"a bird,\nor a machine"\nmoist,\nvivid,bright\n',
        "'crane',\n'moist',\n'vivid',\n",
        '"crane", "moist",\n"vivid"\n',
        "export default [ 'crane', 'moist', 'vivid' ];",
        "// it's a list\nconst WORDS: string[] = [\n 'crane', // 'slate'\n `moist`, \"vivid\",\n]",
        "import x from './other'\nexport const words = new Set(['crane', 'moist', 'vivid'])",
        "# don't edit\nWORDS = ('crane', 'moist', 'vivid')\n",
        'static final String[] WORDS = {"crane", "moist", "vivid"};',
        'var words = []string{"crane", "moist", "vivid"}',
        'module.exports = { version: 2, words: ["crane", "moist", "vivid"] }',
        "['crane', 'moist', 'vivid']",
        '// exported today\n["crane", "moist", "vivid"]',
        '```json\n["crane", "moist", "vivid"]\n```\n',
        '{"name": "mine", "data": {"list": ["crane", "moist", "vivid"]}}',
        '{"c": ["crane"], "m": ["moist"], "v": ["vivid"]}',
        '{"1": "crane", "2": "moist", "5": "vivid"}',
        '[{"id": 7, "word": "crane"}, {"id": 3, "word": "moist"}, {"id": 9, "word": "vivid"}]',
        '{"word": "crane"}\n{"word": "moist"}\n{"word": "vivid"}\n',
        "3\ncrane/MS\nmoist\nvivid/PY po:adj\n",
    ],
)
def test_equally_likely_words(write, caplog, content):
    assert read_words(write("list", content)) == EVEN
    assert "'crane'," in content or len([m for m in caplog.messages if "3 words from" in m]) == 1


@pytest.mark.parametrize(
    "content",
    [
        "rank,word,count\n1,crane,50\n2,moist,7\n3,vivid,2\n",
        "Frequency;Year;Word\n50;2021;crane\n7;2022;moist\n2;2023;vivid\n",
        "1. crane 50\n2. moist 7\n4. vivid 2\n",
        "1,crane,50\n2,moist,7\n4,vivid,2\n",
        "     50 crane\n      7 moist\n      2 vivid\n",
        "crane: 50\nmoist = 7\nvivid\t2\n",
        '{"crane": 50, "moist": 7, "vivid": 2}',
        '[["crane", 50], ["moist", 7], ["vivid", 2]]',
        '{"word": ["crane", "moist", "vivid"], "count": [50, 7, 2]}',
        '{"crane": {"count": 50}, "moist": {"count": 7}, "vivid": {"count": 2}}',
        "const weights = {crane: 50, moist: 7, 'vivid': 2};",
    ],
)
def test_weighted_words(write, content):
    assert read_words(write("list", content)) == WEIGHTED


@pytest.mark.parametrize(
    ("content", "named", "choice", "words"),
    [
        ('x = {"a1": ["crane"], "b1": ["moist"]}', "'a1', 'b1'", {"column": "b1"}, {"moist": 1}),
        ("var La=['crane'],Ta=['moist'];", "'La', 'Ta'", {"column": "ta"}, {"moist": 1}),
        ("answer,guess\ncrane,moist\n", "'answer', 'guess'", {"column": "guess"}, {"moist": 1}),
        ("7,crane,moist\n8,vivid,slate\n", "'2', '3'", {"column": "2"}, {"crane": 1, "vivid": 1}),
        ("crane,noun\nmoist,adjective\n", "'1', '2'", {"column": "1"}, {"crane": 1, "moist": 1}),
        ("word,fun\ncrane,3\n", "--weights 'fun'", {"weights": "fun"}, {"crane": 3}),
        ("word,fun\ncrane,3\n", "--column 'word'", {"column": "word"}, {"crane": 1}),
        ("9 crane\n3 moist\n5 vivid\n", "--weights '1'", {"column": "2"}, EVEN),
    ],
)
def test_what_a_file_does_not_settle_is_asked(write, content, named, choice, words):
    with pytest.raises(BadFile, match=named):
        read_words(write("list", content))
    assert read_words(write("list", content), **choice) == words


@pytest.mark.parametrize(
    ("content", "choice", "message"),
    [
        ("word,count\ncrane,1\n", {"column": "wrod"}, "no column 'wrod'.*'word', 'count'"),
        ("word,count\ncrane,1\n", {"weights": "n"}, "no column 'n'"),
        ("word,count\ncrane,0,5\n", {}, "line 2: it has more cells"),
        ('word,count\n"crane,1\nmoist",2\n', {}, "line 2: a quote is not closed"),
        ('["crane", "moist"', {}, "cut short"),
        ("const a = " + "[" * 5000 + "'crane'", {}, "cut short"),
        ("{\\rtf1 crane}", {}, "rich text"),
        ("crane", {"encoding": "klingon"}, "no encoding 'klingon'"),
        ("käfig".encode("cp1252"), {"encoding": "utf-8"}, "as 'utf-8'"),
    ],
)
def test_refusals(write, content, choice, message):
    with pytest.raises(BadFile, match=message):
        read_words(write("list", content), **choice)


def test_arrays_by_length_are_one_list(write):
    path = write("a.ts", 'export const BY: Record<number, string[]> = {4: ["LAMP"], 5: ["BRICK"]}')
    assert read_words(path, 5) == {"brick": 1}
    assert set(hangman.Dictionary.from_file(path).weights) == {"lamp", "brick"}


def test_one_file_gives_both_lists(write):
    path = write("a.js", "const words = {picks: ['crane'], extra: ['moist']}")
    lists = WordLists.from_files(path, path, column=["picks", "extra"])
    assert (lists.answers, lists.legal) == (("crane",), ("crane", "moist"))


def test_the_notice_says_what_was_taken(write, caplog):
    read_words(write("list", "word,count,day\ncrane,3,1\nmoist,1,\n"))
    (notice,) = caplog.messages
    assert notice.endswith("2 words from column 'word', weighted by 'count'.")


def test_a_weight_of_zero_is_legal_but_no_answer(write):
    path = write("list", "word,count\ncrane,3\nmoist,0\n")
    for lists in (WordLists.from_files(path), WordLists({"crane": 3, "moist": 0})):
        assert (lists.answers, lists.legal) == (("crane",), ("crane", "moist"))
    assert list(hangman.Dictionary.from_file(path).weights) == ["crane"]


def test_spellings_of_one_word_add_up_in_a_file_and_in_a_mapping(write):
    given = {"Crane": 5, "crane": 1}
    assert read_words(write("list", "Crane 5\ncrane 1\n")) == {"crane": 6}
    assert WordLists(given).weights == hangman.Dictionary(given).weights == {"crane": 6}
    assert WordLists(list(given)).weights == {"crane": 1}


@pytest.mark.parametrize("make", [WordLists, hangman.Dictionary])
def test_weights_too_large_to_total(make):
    with pytest.raises(BadWord, match="scale them down"):
        make({"bat": 1e308, "cat": 1e308})


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("книга слово мышка", "cp1251"),
        ("книга слово мышка", "koi8-r"),
        ("żółty łóżko książ", "cp1250"),
        ("käfig bäume größe", "cp1252"),
        ("книга слово мышка", "utf-16-le"),
    ],
)
def test_encodings(write, caplog, words, encoding):
    path = write("list", words.replace(" ", "\n").encode(encoding))
    assert list(read_words(path)) == words.split()
    assert ("read as" in caplog.text) == (not encoding.startswith("utf"))
    assert list(read_words(path, encoding=encoding)) == words.split()


@pytest.mark.parametrize(
    "content",
    [
        "word,is_used\ncigar,true\ncrane,false\nrebut,TRUE\n",
        "Used;Word\n1;cigar\n0;crane\nx;rebut\n;slate\n",
        "cigar,true\ncrane,false\nrebut,true\n",
        "word,day\ncigar,0\ncrane,\nmoist,\nrebut,1\nslate,\n",
        "date,answer,first guess\n2022-01-01,cigar,crane\n2022-01-02,rebut,slate\n",
        "guess,solution\ncrane,cigar\nslate,rebut\n",
        "March 3 2022 cigar\nMarch 4 2022 rebut\n",
        '{"2030-01-01": "cigar", "2030-01-02": "rebut"}',
        '{"1": {"date": "2030-01-01", "word": "CIGAR"}, "2": {"date": "", "word": "REBUT"}}',
        '{"cigar": {"date": "2030-01-01", "number": 1}, "rebut": {"date": "", "number": 2}}',
        '[{"solution": "cigar", "editor": "brown"}, {"solution": "rebut", "editor": "brown"}]',
        '[{"word": "cigar", "used": true}, {"word": "rebut", "used": 1}, {"word": "crane"}]',
    ],
)
def test_past_answers(write, content):
    assert NYT.with_past_file(write("past", content)).used.keys() == {"cigar", "rebut"}


@pytest.mark.parametrize("mark", ", ")
def test_past_answers_are_one_column(write, mark):
    path = write("past", "2022-01-01,cigar,crane\n2022-01-02,rebut,slate\n".replace(",", mark))
    with pytest.raises(BadFile, match="choose with --column from '2', '3'"):
        NYT.with_past_file(path)
    assert NYT.with_past_file(path, column="2").used.keys() == {"cigar", "rebut"}
