"""Numbers and lists as they stand in a sentence."""


def counted(number: int, noun: str) -> str:
    """Such as `1 word`, `2,315 words` or `3 guesses`."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"
