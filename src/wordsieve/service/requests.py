"""The parts that requests share: which game, and which position."""

import functools
from collections.abc import Sequence
from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

import wordsieve
from wordsieve import BadOption, Game, HostKind, Position, WordLists
from wordsieve.daily.entries import PastAnswer
from wordsieve.daily.past import days_of
from wordsieve.web import limits
from wordsieve.web.access import own_journal
from wordsieve.wordle.host import USUAL_GAMES
from wordsieve.words.choice import choose_lists

Text = Annotated[str, Field(max_length=600)]
Accents = Literal["fold", "keep"]
Language = Annotated[str, Field(pattern="^[a-z]{2,3}$", description="Such as de or es.")]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class GameRequest(Request):
    """A bundled list, or with `language`, a frequency list."""

    words: Literal["nyt", "classic", "english", "digits"] | None = None
    language: Language | None = None
    accents: Accents | None = None
    length: int | None = Field(default=None, ge=2, le=12)
    mode: Literal["normal", "hard", "ultra-hard"] = "normal"
    reject: tuple[Text, ...] = Field(default=(), max_length=50, description="Words to leave out.")
    past: bool = Field(default=False, description="On today's game, use the journal's answers.")

    def past_answers(self) -> list[PastAnswer]:
        return own_journal().answers() if self.past and self.lists().name == "nyt" else []

    def lists(self, usual: str = "nyt") -> WordLists:
        if self.words == "digits" and (self.length or 0) > 4:
            raise BadOption("The server takes four digits at most.")
        return choose_lists(self.words, self.language, self.length, self.accents, usual)

    def game(self, host: HostKind = "random", past: Sequence[PastAnswer] = ()) -> Game:
        usual, limit = USUAL_GAMES[host]
        lists, used = self.lists(usual), frozenset(days_of(past).items())
        if used or self.reject:
            lists = _changed(lists, used, self.reject)
        return Game(lists, mode=self.mode, max_guesses=limit)


@functools.lru_cache(2)
def _changed(
    lists: WordLists, used: frozenset[tuple[str, date | None]], rejected: tuple[str, ...]
) -> WordLists:
    """The same object each time, so that what was worked out for it is found again."""
    return (lists.with_past(dict(used)) if used else lists).without(rejected)


class Row(Request):
    guess: Text
    feedback: Text = Field(description="Such as BBYBY; for several boards, with commas between.")


class At(GameRequest):
    clues: tuple[Row, ...] = Field(default=(), max_length=limits.CLUES)
    pattern: Text = Field(default="", description="Letters whose places are known, as _o_en.")
    has: Text = ""
    lacks: Text = ""

    def position(self, past: Sequence[PastAnswer] | None = None) -> Position:
        game = self.game(past=self.past_answers() if past is None else past)
        known = game.knowing(self.pattern, has=self.has, lacks=self.lacks)
        return wordsieve.replay(known, self.pairs())

    def pairs(self) -> list[tuple[str, str]]:
        return [(row.guess, row.feedback) for row in self.clues]


class Guess(Request):
    guess: Text
