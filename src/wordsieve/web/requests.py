"""The parts that requests share: which game, and which position."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

import wordsieve
from wordsieve import BadOption, Game, HostKind, Position, WordLists
from wordsieve.web import limits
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

    def lists(self, usual: str = "nyt") -> WordLists:
        if self.words == "digits" and (self.length or 0) > 4:
            raise BadOption("The server takes four digits at most.")
        return choose_lists(self.words, self.language, self.length, self.accents, usual)

    def game(self, host: HostKind = "random") -> Game:
        lists, limit = USUAL_GAMES[host]
        return Game(self.lists(lists), mode=self.mode, max_guesses=limit)


class Row(Request):
    guess: Text
    feedback: Text = Field(description="Such as BBYBY; for several boards, with commas between.")


class At(GameRequest):
    clues: tuple[Row, ...] = Field(default=(), max_length=limits.CLUES)

    def position(self) -> Position:
        return wordsieve.replay(self.game(), self.pairs())

    def pairs(self) -> list[tuple[str, str]]:
        return [(row.guess, row.feedback) for row in self.clues]


class Guess(Request):
    guess: Text
