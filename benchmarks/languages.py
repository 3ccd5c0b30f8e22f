"""A language's answers and advised guesses, beside Debian's dictionaries.

Needs Debian's hunspell, with hunspell-de-de, -es, -fr, -it, -nl, -pt-br, -pt-pt, -ru and -tr.
"""

import os
import subprocess
from collections.abc import Sequence

from wordsieve import Game, Player, WordLists, evaluate
from wordsieve.words.languages import frequency_list

DICTIONARIES = {
    "de": "de_DE",
    "es": "es_ES",
    "fr": "fr_FR",
    "it": "it_IT",
    "nl": "nl_NL",
    "pt": "pt_BR,pt_PT",
    "ru": "ru_RU",
    "tr": "tr_TR",
}


def known(words: Sequence[str], language: str) -> list[str]:
    shown = [word.capitalize() if language == "de" else word for word in words]  # for its nouns
    command = ["hunspell", "-i", "utf-8", "-l", "-d", DICTIONARIES[language]]
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    unknown = subprocess.check_output(
        command, input="\n".join(shown), encoding="utf-8", env=environment
    )
    missing = set(unknown.split())
    return [word for word, form in zip(words, shown, strict=True) if form not in missing]


def share_known(words: Sequence[str], language: str) -> float:
    return len(known(words, language)) / len(words)


def share_of_commonest(lists: WordLists, language: str) -> float:
    """How many of the dictionary's 500 commonest words of five letters are answers."""
    listed = [word for word in frequency_list(language) if len(word) == 5][:3000]
    answers = set(lists.answers)
    return sum(lists.find(word) in answers for word in known(listed, language)[:500]) / 500


def main() -> None:
    for language in DICTIONARIES:
        game, player = Game(WordLists.of_language(language)), Player()
        played = evaluate(game, player)
        # Each position counts once, and a game's last guess, which is its answer, not at all.
        turns = {
            (*(game.feedback(w, goal) for w in words[:n]), words[n])
            for goal, words in played.guesses.items()
            for n in range(len(words) - 1)
        }
        advised = [turn[-1] for turn in turns]
        answers = game.words.answers
        print(
            f"{language}: {len(answers):,} answers, {share_known(answers, language):.1%} known; "
            f"{share_of_commonest(game.words, language):.1%} of the commonest are answers; "
            f"{len(advised):,} advised guesses, {share_known(advised, language):.1%} known; "
            f"opener {player.guess(game.start())}, {len(played.lost)} games lost",
            flush=True,
        )


if __name__ == "__main__":
    main()
