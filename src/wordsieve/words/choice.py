"""Which bundled lists a user's settings mean. The command line and the web page both ask here."""

from wordsieve.errors import BadOption
from wordsieve.words.alphabets import Accents
from wordsieve.words.lists import WordLists


def choose_lists(
    name: str | None,
    language: str | None,
    length: int | None,
    accents: Accents | None,
    usual: str = "nyt",
) -> WordLists:
    if name is not None and language is not None:
        raise BadOption("Choose a list or a language, not both.")
    if language is not None or name == "english":
        return WordLists.of_language("en" if language is None else language, length, accents)
    if accents is not None:
        raise BadOption(
            "Accents can be set only for a language, the list english or your own lists."
        )
    return WordLists.bundled(usual if name is None else name, length)
