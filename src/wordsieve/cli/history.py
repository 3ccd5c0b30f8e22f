"""What a dialogue can undo."""

from collections.abc import Callable
from typing import Generic, TypeVar

from wordsieve.errors import BadOption

State = TypeVar("State")


class History(Generic[State]):
    """The states that a game has been in. `present` shows one, or raises an error to refuse it."""

    def __init__(self, first: State, present: Callable[[State], None]) -> None:
        self._states, self._present = [first], present

    @property
    def now(self) -> State:
        return self._states[-1]

    def move(self, state: State) -> None:
        self._present(state)
        self._states.append(state)

    def undo(self) -> None:
        if len(self._states) == 1:
            raise BadOption("There is nothing to undo.")
        self._states.pop()
        self._present(self.now)
