"""How many of a language's answers and advised guesses are in Debian's dictionaries.

Needs Debian's hunspell, with hunspell-de-de, -es, -fr, -it, -nl, -pt-br, -pt-pt, -ru and -tr.
"""

import os
import subprocess
from collections.abc import Sequence

from wordsieve import Game, Player, WordLists, evaluate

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


def share_known(words: Sequence[str], language: str) -> float:
    shown = [word.capitalize() if language == "de" else word for word in words]  # for its nouns
    command = ["hunspell", "-i", "utf-8", "-l", "-d", DICTIONARIES[language]]
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    unknown = subprocess.check_output(
        command, input="\n".join(shown), encoding="utf-8", env=environment
    )
    return 1 - len(unknown.split()) / len(words)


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
            f"{len(advised):,} advised guesses, {share_known(advised, language):.1%} known; "
            f"opener {player.guess(game.start())}, {len(played.lost)} games lost",
            flush=True,
        )


if __name__ == "__main__":
    main()
