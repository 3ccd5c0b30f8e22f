"""Help in words: why a guess is good, and hints that stop short of the answer."""

from collections import Counter, defaultdict

from wordsieve.support.arguments import checked
from wordsieve.support.wording import counted
from wordsieve.wordle.game import Position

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
    pattern, family = _largest_family(words)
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
