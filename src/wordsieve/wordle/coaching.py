"""Help in words: why a guess is good, how another compares, and hints that name no word."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from wordsieve.support.arguments import checked
from wordsieve.support.wording import counted, percent, some_of
from wordsieve.wordle.advice import Advice, Suggestion
from wordsieve.wordle.game import Position

_FEW = 300  # candidates. Among more, one family is too small a part to be a reason.
_NUMBERS = {3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine"}


@checked
def reason(position: Position, guess: str) -> str:
    """A few words on what a guess does, to follow the guess in a sentence."""
    words, split = position.candidates, position.game.split
    if words == (guess,):
        return "is the only candidate left"
    start = (
        "can win, and"
        if guess in words
        else "is unlikely to win, but"
        if guess in position.fitting
        else "can't win, but"
    )
    buckets = split(guess, words)
    if len(buckets) == 1:
        if len(split(guess, position.fitting)) > 1:
            return f"{start} tells apart some unlikely words"
        return "can't win, and tells no words apart"
    pattern, family = _largest_family(words) if len(words) <= _FEW else ("", [])
    if len(family) > 2 and len(split(guess, family)) == len(family):
        return f"{start} tells the {_NUMBERS.get(len(family), len(family))} {pattern} words apart"
    if len(buckets) == len(words):
        return (
            f"{start} tells {'both' if len(words) == 2 else f'all {len(words)}'} candidates apart"
        )
    largest = max(map(len, buckets.values()))
    return f"{start} leaves at most {largest:,} of the {len(words):,} candidates"


def _largest_family(words: tuple[str, ...]) -> tuple[str, list[str]]:
    families = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            families[f"{word[:place]}-{word[place + 1 :]}".upper()].append(word)
    return max(families.items(), key=lambda item: len(item[1]))


@checked
def hints(position: Position) -> list[str]:
    """Nudges, gentlest first. They come from the clues alone, and never spell a word."""
    fold = position.game.words.alphabet.fold
    chances = {fold(word): chance for word, chance in position.probabilities.items()}
    nudges = [f"{counted(len(chances), 'candidate')} left."]
    repeats = sum(chance for word, chance in chances.items() if len(set(word)) < len(word))
    if not 0.3 < repeats < 0.7:
        nudges.append(f"The answer probably has {'a' if repeats > 0.5 else 'no'} repeated letter.")
    tried = {letter for clue in position.clues for letter in fold(clue.guess)}
    shares: Counter[str] = Counter()
    for word, chance in chances.items():
        shares.update(dict.fromkeys(sorted(set(word) - tried), chance))
    favourite = fold(position.candidates[0])
    for letter, _ in shares.most_common():
        completes_favourite = chances[favourite] > 0.5 and set(favourite) <= tried | {letter}
        if not completes_favourite:
            return [*nudges, f"A useful letter to try is {letter.upper()}."]
    return nudges


def proof_text(position: Position, advice: Advice) -> str:
    """What was proved of the best guess, if anything was."""
    if not advice.proven:
        return ""
    if not (position.game.words.guarded and position.unlikely):
        return "Proven best."
    candidates = counted(len(position.candidates), "candidate")
    return f"Proven best for the {candidates}, leaving the unlikely words aside."


def comparison(boards: Sequence[Position], mine: Suggestion, best: Suggestion) -> str:
    """How a guess compares with the advice, naming the words that make the difference."""
    if mine.score is None or best.score is None:
        verdict = f"{mine.word} gives {mine.entropy:.2f} bits, and {best.word} {best.entropy:.2f}."
    elif f"{mine.score:.3f}" == f"{best.score:.3f}":
        return f"{mine.word} is as good as {best.word}: both score {best.score:.3f}."
    else:
        side = "worse" if mine.score > best.score else "better"
        verdict = (
            f"{mine.word} scores {mine.score:.3f}, {side} than {best.word}'s {best.score:.3f}."
        )
        mine, best = sorted((mine, best), key=lambda row: -(row.score or 0))
    return f"{verdict} {_difference(boards, mine, best)}".strip()


def _difference(boards: Sequence[Position], worse: Suggestion, better: Suggestion) -> str:
    """The bucket of the worse guess that the better one breaks up most, or its chance to win."""
    split = boards[0].game.split
    is_riskier = (worse.loss_probability or 0) > (better.loss_probability or 0)

    def unsettled(board: Position, words: Sequence[str]) -> float:
        """What the next guess cannot find in a bucket. Where a loss decides, every word counts."""
        weights = [1.0 if is_riskier else board.chance(word) for word in words]
        return sum(weights) - max(weights)

    def gain(board: Position, words: Sequence[str]) -> float:
        parts = split(better.word, words).values()
        return unsettled(board, words) - sum(unsettled(board, part) for part in parts)

    most, muddled = max(
        (round(gain(board, words), 12), words)  # each Python rounds its sums in its own way
        for board in boards
        for words in split(
            worse.word, board.fitting if board.game.words.guarded else board.candidates
        ).values()
    )
    lead = better.probability - worse.probability
    if lead > 0 and (most <= 0 or (lead >= most and not is_riskier)):
        rival = percent(worse.probability) if worse.probability else "never"
        wins = f"{better.word} is the answer {percent(better.probability)} of the time"
        return f"{wins}, and {worse.word} {rival}."
    if most <= 0:
        return ""
    groups = len(split(better.word, muddled))
    does = "tells apart" if groups == len(muddled) else f"splits into {counted(groups, 'group')}"
    risk = ", and so it is likelier to lose" * is_riskier
    same = f"{worse.word} gets the same colours from {some_of(muddled, 5)}"
    return f"{same}, which {better.word} {does}{risk}."
