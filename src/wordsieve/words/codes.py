"""The lists that are generated: Mastermind's codes, Nerdle's equations and Primel's primes."""

import itertools
import math
from collections.abc import Iterator

from wordsieve.errors import BadOption

GAMES = ("mastermind", "bulls-and-cows", "nerdle", "primel")
_USUAL = {"mastermind": (4, 6), "bulls-and-cows": (4, 10), "nerdle": (8, None), "primel": (5, None)}
_MOST_CODES = 60_000


def codes_of(game: str, length: int | None, colours: int | None) -> list[str]:
    usual_length, usual_colours = _USUAL[game]
    if colours is not None and not usual_colours:
        raise BadOption(f"There are no colours to choose in {game}.")
    length, colours = usual_length if length is None else length, colours or usual_colours or 0
    if game == "nerdle":
        if not 6 <= length <= 8:
            raise BadOption(f"Nerdle's equations have 6 to 8 signs, not {length}.")
        return list(_equations(length))
    if game == "primel":
        if length != 5:
            raise BadOption(f"Primel's primes have 5 digits, not {length}.")
        composite = {n for factor in range(2, 317) for n in range(2 * factor, 100_000, factor)}
        return [str(number) for number in range(10_000, 100_000) if number not in composite]
    digits = "123456789" if game == "mastermind" else "0123456789"
    if not (2 <= colours <= len(digits) and 2 <= length <= 8):
        raise BadOption(f"In {game} there are 2 to {len(digits)} colours, and 2 to 8 places.")
    count = colours**length if game == "mastermind" else math.perm(colours, length)
    if not 0 < count <= _MOST_CODES:
        raise BadOption(f"That makes {count:,} codes, and there can be 1 to {_MOST_CODES:,}.")
    if game == "mastermind":
        return list(map("".join, itertools.product(digits[:colours], repeat=length)))
    return list(map("".join, itertools.permutations(digits[:colours], length)))


def _equations(length: int) -> Iterator[str]:
    """Two or three positive numbers with the usual precedence, and a whole result from 0 up."""
    import numpy as np  # late, to keep every start quick

    for count in (2, 3):
        for sizes in itertools.product(range(1, length - 3), repeat=count):
            if (room := length - sum(sizes) - count) < 1:
                continue
            numbers = np.meshgrid(*(np.arange(10 ** (size - 1), 10**size) for size in sizes))
            for signs in itertools.product("+-*/", repeat=count - 1):
                # The sum so far and the term that is still open share one denominator.
                done, term, below = 0 * numbers[0], numbers[0], 1 + 0 * numbers[0]
                for sign, number in zip(signs, numbers[1:], strict=True):
                    if sign == "*":
                        term = term * number
                    elif sign == "/":
                        done, below = done * number, below * number
                    else:
                        done, term = done + term, number * below * (1 if sign == "+" else -1)
                value, rest = np.divmod(done + term, below)
                fits = (rest == 0) & (value < 10**room) & (value >= 10 ** (room - 1) * (room > 1))
                for row in zip(*(each[fits].tolist() for each in (*numbers, value)), strict=True):
                    yield "".join(
                        f"{n}{sign}" for n, sign in zip(row, (*signs, "=", ""), strict=True)
                    )
