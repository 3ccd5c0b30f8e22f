"""The options that choose a game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import click

import wordsieve
from wordsieve import BadOption, Game, Tree, WordLists, boards
from wordsieve.cli.file_options import FileOptions, file_options
from wordsieve.cli.options import (
    accents_option,
    group,
    input_option,
    language_option,
    list_option,
    number,
    refuse_together,
)
from wordsieve.cli.output import notice
from wordsieve.daily.entries import PastAnswer
from wordsieve.daily.past import days_of, summary
from wordsieve.support.wording import counted
from wordsieve.wordle.game import Mode
from wordsieve.wordle.host import USUAL_GAMES, check_kind
from wordsieve.wordle.trees.editions import edition_for
from wordsieve.words.alphabets import Accents
from wordsieve.words.bundled import NAMES
from wordsieve.words.choice import choose_lists


@dataclass
class GameOptions(FileOptions):
    words: str | None
    answers: str | None
    guesses: str | None
    language: str | None
    accents: Accents | None
    past: str | None
    saved_past: bool | None
    reject: tuple[str, ...]
    length: int | None
    hard: bool
    ultra_hard: bool
    max_guesses: int | None

    def build(
        self,
        tree: Tree | None = None,
        host: str = "random",
        edition: int | None = None,
        *,
        daily: bool = False,
    ) -> Game:
        """The game. What the options leave open is taken from `tree`, or else is usual for `host`.

        The lists are in the edition that the tree was made for, or in `edition`. With `daily`,
        today's game has the journal's past answers unless the options say otherwise.
        """
        refuse_together(hard=self.hard, ultra_hard=self.ultra_hard)
        check_kind(host)
        (usual_lists, usual_limit), made_for = USUAL_GAMES[host], tree or Tree(())
        limits = self.max_guesses, made_for.max_guesses, usual_limit
        mode: Mode | None = (
            "ultra-hard" if self.ultra_hard else "hard" if self.hard else made_for.mode
        )
        lists = self._lists(made_for, usual_lists if self.past is None else "nyt")
        if (edition := edition or edition_for(tree, lists)) and lists.edition not in (
            None,
            edition,
        ):
            lists = lists.in_edition(edition)
            notice(f"The file was made for edition {edition} of these lists, so that one is used.")
        if self.past is not None:
            reading = replace(self, weights=None).reading(is_main=self.answers is None)
            lists = lists.with_past_file(self.past, **reading)
        elif made_for.past and made_for.words in (None, lists.name):
            past = counted(len(made_for.past), "past answer")
            notice(f"The tree was made with {past}, which count here too.")
            lists = lists.with_past(made_for.used)
        elif self.saved_past and lists.name != "nyt":
            raise BadOption("--saved-past is for today's game, the list nyt.")
        elif self.saved_past or (daily and self.uses_journal(lists)):
            lists = with_saved_past(lists, wordsieve.daily.Journal().answers())
        return Game(
            lists.without(self.reject),
            mode=mode or "normal",
            max_guesses=next(limit for limit in limits if limit is not None),
        )

    def uses_journal(self, lists: WordLists) -> bool:
        return lists.name == "nyt" and self.past is None and self.saved_past is not False

    def build_boards(self, count: int) -> boards.Game:
        refuse_together(boards=True, hard=self.hard, ultra_hard=self.ultra_hard)
        return boards.Game(self.build().words, count, max_guesses=self.max_guesses)

    def _lists(self, tree: Tree, usual: str) -> WordLists:
        refuse_together(answers=self.answers, words=self.words)
        length, language, accents = self.length, self.language, self.accents
        if self.words is None and language in (None, tree.words, tree.language):
            accents = accents or tree.accents
        if self.answers is not None:
            return WordLists.from_files(
                self.answers,
                self.guesses,
                length=length,
                language=language or tree.language,
                accents=accents,
                **self.reading(is_main=True),
            )
        if self.guesses is not None:
            raise BadOption("--guesses needs --answers as well.")
        name = self.words
        if name is None and language is None and tree.words:
            if tree.words == WordLists.name:
                raise BadOption("The tree was made for your own lists: name them with --answers.")
            length = length or len(tree.plays[0][0].guess)
            name, language = (tree.words, None) if tree.words in NAMES else (None, tree.words)
        return choose_lists(name, language, length, accents, usual)


def with_saved_past(lists: WordLists, answers: Sequence[PastAnswer]) -> WordLists:
    if not answers:
        return lists
    notice(f"Using {summary(answers)}. --no-past leaves them out.")
    return lists.with_past(days_of(answers))


@dataclass
class KnownOptions:
    pattern: str | None
    has: tuple[str, ...]
    lacks: tuple[str, ...]

    @property
    def given(self) -> dict[str, object]:
        return vars(self)

    def add_to(self, game: Game) -> Game:
        return game.knowing(self.pattern or "", has="".join(self.has), lacks="".join(self.lacks))


game_options = group(
    "game",
    GameOptions,
    click.option(
        "--words",
        metavar="NAME",
        help="nyt (today's game, the default), classic, english or digits.",
    ),
    language_option,
    accents_option,
    input_option("--answers", "Your own answers, with optional weights."),
    input_option("--guesses", "Other legal words, with --answers."),
    input_option("--past", "Answers already used, which become less likely."),
    click.option(
        "--saved-past/--no-past",
        default=None,
        help="Use or ignore your saved past answers.  [default: solve, review and play use them]",
    ),
    *file_options,
    list_option("--reject", "WORD", "Words that your game refuses."),
    number("--length", "The length of the words; in files, others are skipped.", least=2),
    click.option("--hard", is_flag=True, help="Greens and yellows must be used again."),
    click.option("--ultra-hard", is_flag=True, help="Each guess must fit every clue."),
    number("--max-guesses", "The guess limit; 0 for none.  [default: 6]", least=0),
)
known_options = group(
    "known",
    KnownOptions,
    click.option("--pattern", metavar="_o_en", help="Letters whose places you know."),
    click.option("--has", metavar="LETTERS", multiple=True, help="Letters in the answer."),
    click.option("--lacks", metavar="LETTERS", multiple=True, help="Letters not in the answer."),
)
