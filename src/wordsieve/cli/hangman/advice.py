"""A Hangman position and the advice on it, as they are shown."""

import re

from wordsieve import hangman
from wordsieve.cli.display import bar, show, show_table
from wordsieve.cli.output import notice
from wordsieve.support.wording import counted, percent


def spaced(pattern: str) -> str:
    """Blanks apart, so that they can be counted."""
    return " ".join(pattern)


def show_position(position: hangman.Position, pattern: str | None = None) -> None:
    notes = [f"wrong: {' '.join(position.wrong)}"] * bool(position.wrong)
    if position.lives_left is not None:
        notes.append(f"lives: {position.lives_left}")
    show("    ".join([spaced(pattern or position.pattern), *notes]))


def notice_surprises(position: hangman.Position) -> None:
    if position.lives_left == 0:
        notice("No life is left; playing on.")
    if re.search(r"\*|[.?]\w", position.pattern):
        notice("Only _ is a blank, so other signs in the pattern are read as punctuation.")
    if len(position.parts) > 2 and all(len(word) == 1 for word in position.pattern.split()):
        notice("A space divides words, so this is a phrase: type one word without spaces.")


def show_advice(position: hangman.Position, advice: "hangman.Advice", top: int) -> None:
    show_position(position)
    for part, words in zip(position.parts, advice.words, strict=True):
        if len(position.parts) == 1 or "_" in part.pattern:
            likeliest = ", ".join(f"{word} {percent(p)}" for word, p in list(words.items())[:4])
            name = f"{part.pattern}: " * (len(position.parts) > 1)
            show(
                f"{name}{counted(len(part.candidates), 'candidate')}{': ' * bool(words)}{likeliest}"
            )
    if advice.unknown >= 0.01:
        show(f"The chance of a word outside the dictionary is {percent(advice.unknown)}.")
    show()
    rows = [(letter, percent(p), bar(p, 20)) for letter, p in list(advice.letters.items())[:top]]
    show_table(["letter", "is in it", ""], rows, "<><")
    verdict = f"\nGuess {advice.letter}."
    if position.lives_left and advice.is_exact:
        verdict += f" The chance of winning is {percent(advice.win_probability)}."
    elif position.lives_left:
        verdict += f" The chance of winning is about {min(advice.win_probability, 0.99):.0%}."
    show(verdict + (" Proven best." if advice.proven else " Not proven."))
