"""A Hangman position and the advice on it, as they are shown."""

from wordsieve import hangman
from wordsieve.cli.display import bar, show, show_table
from wordsieve.support.wording import counted, percent


def spaced(pattern: str) -> str:
    """Blanks apart, so that they can be counted."""
    return " ".join(pattern)


def show_position(position: hangman.Position, pattern: str | None = None) -> None:
    notes = [f"wrong: {' '.join(position.wrong)}"] * bool(position.wrong)
    if position.lives_left is not None:
        notes.append(f"lives: {position.lives_left}")
    show("    ".join([spaced(pattern or position.shown), *notes]))


def show_advice(position: hangman.Position, advice: "hangman.Advice", top: int) -> None:
    show_position(position)
    for part, words, imagined in zip(position.parts, advice.words, advice.imagined, strict=True):
        if len(position.parts) == 1 or "_" in part.pattern:
            name = f"{part.pattern}: " * (len(position.parts) > 1)
            found = counted(len(part.candidates), "candidate")
            if words:
                show(f"{name}{found}: {_likeliest(words)}")
            else:
                show(f"{name}No known word fits. By its spelling: {_likeliest(imagined)}")
    if advice.unknown >= 0.01:
        show(f"The chance of a word outside the dictionary is {percent(advice.unknown)}.")
    show()
    rows = [(letter, percent(p), bar(p, 20)) for letter, p in list(advice.letters.items())[:top]]
    show_table(["letter", "is in it", ""], rows, "<><")
    if position.is_lost:
        show(
            f"\nThe game is lost: no life is left. To find the word anyway, guess {advice.letter}."
        )
        return
    verdict = f"\nGuess {advice.letter}."
    if position.lives_left and advice.is_exact:
        verdict += f" The chance of winning is {percent(advice.win_probability)}."
    elif position.lives_left:
        verdict += f" The chance of winning is about {min(advice.win_probability, 0.99):.0%}."
    show(verdict + (" Proven best." if advice.proven else " Not proven."))


def _likeliest(words: dict[str, float]) -> str:
    return ", ".join(f"{word} {percent(chance)}" for word, chance in list(words.items())[:4])
