"""Results are data."""

import io

import numpy as np
import pandas as pd
import pytest
from helpers import untimed

import wordsieve
from wordsieve import BadFeedback, BadOption, Game, Player, boards, hangman

WORDS = ["fight", "light", "might", "crane", "slate"]
GAME, HANGMAN = Game(WORDS), hangman.Game(WORDS)
START = GAME.start()

TABLES = {
    "solve": lambda: Player().advise(START),
    "solve --boards 2": lambda: boards.advise(boards.Game(WORDS, 2).start(), Player()),
    "run might": lambda: wordsieve.run(GAME, Player(), "might"),
    "evaluate": lambda: wordsieve.evaluate(GAME, Player()),
    "evaluate --compare entropy,letters": lambda: wordsieve.compare(
        {name: wordsieve.evaluate(GAME, Player(name)) for name in ("entropy", "letters")}
    ),
    "review crane might": lambda: wordsieve.review(GAME, ["crane", "might"]),
    "rank": lambda: wordsieve.rank(START),
    "explain crane": lambda: wordsieve.explain(START, "crane"),
    "letters": lambda: wordsieve.letters(START),
    "optimize --top 2": lambda: wordsieve.optimize(START, top=2),
    "hangman solve _i___": lambda: hangman.Player().advise(HANGMAN.position("_i___")),
    "hangman run might": lambda: hangman.run(HANGMAN, hangman.Player(), "might"),
    "hangman evaluate": lambda: hangman.evaluate(HANGMAN, hangman.Player()),
}
OTHERS = {
    "verify tree.json": lambda: wordsieve.verify(wordsieve.load_tree("tree.json"), START),
    "run might crane --boards 2": lambda: boards.run(
        boards.Game(WORDS, 2), Player(), ["might", "crane"]
    ),
}


@pytest.mark.parametrize("line", TABLES | OTHERS)
def test_to_dict_is_what_json_prints(cli, write, line):
    write("words", "\n".join(WORDS))
    wordsieve.save_tree(wordsieve.optimize(START).tree, "tree.json")
    ran = cli(f"{line} --json {'--dictionary' if 'hangman' in line else '--answers'} words")
    assert untimed((TABLES | OTHERS)[line]().to_dict()) == untimed(ran.json)


@pytest.mark.parametrize("line", TABLES)
def test_a_table_goes_into_pandas_in_one_call(line):
    result = TABLES[line]()
    frame = pd.DataFrame(result)
    assert (list(frame.columns), len(frame)) == (list(result.rows()[0]), len(result.rows()))
    assert not any(isinstance(cell, list | tuple | dict) for cell in frame.iloc[0])


@pytest.mark.parametrize("line", ["evaluate", "hangman evaluate", "letters", "explain crane"])
def test_a_plot_goes_to_a_name_or_to_an_open_file(line, tmp_path):
    result, data, text = TABLES[line](), io.BytesIO(), io.StringIO()
    with (tmp_path / "open.svg").open("wb") as file:
        for target in (data, text, file, tmp_path / "named.png"):
            wordsieve.save_plot(result, target)
    assert data.getvalue() == (tmp_path / "named.png").read_bytes()
    assert data.getvalue().startswith(b"\x89PNG")
    assert "</svg>" in text.getvalue()
    assert b"</svg>" in (tmp_path / "open.svg").read_bytes()


def test_what_cannot_be_plotted_or_compared_is_refused():
    with pytest.raises(BadOption, match="A plot is of"):
        wordsieve.save_plot(wordsieve.rank(START), io.BytesIO())
    with pytest.raises(BadOption, match="same goals"):
        wordsieve.compare({goal: wordsieve.evaluate(GAME, Player(), [goal]) for goal in WORDS})


@pytest.mark.parametrize("feedback", [[0, 2, 2, 2, 2], np.array([0, 2, 2, 2, 2]), tuple("bgggg")])
def test_feedback_as_a_list(feedback):
    fitting = ("fight", "might")
    assert START.after("light", feedback).candidates == fitting
    assert wordsieve.replay(GAME, [("light", feedback)]).candidates == fitting
    assert wordsieve.apply_guess(WORDS, "light", feedback) == list(fitting)
    assert boards.Game(WORDS, 2).start().after("light", [feedback] * 2).boards[1].fitting == fitting


@pytest.mark.parametrize(
    "feedback", [[0, 1, 2, 3, 0], [0, 1], [-1, 0, 0, 0], [10, 0, 0, 0], None, 22222]
)
def test_a_bad_list_of_feedback(feedback):
    with pytest.raises(BadFeedback):
        START.after("light", feedback)
