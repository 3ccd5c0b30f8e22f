"""Naming the mistake when a program gives one of our functions the wrong kind of thing."""

import functools
import inspect
import reprlib
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from wordsieve.errors import BadOption, printable

Arguments = ParamSpec("Arguments")
Output = TypeVar("Output")

_ADVICE = {
    ("Position", "Game"): ": use game.start()",
    ("Game", "Position"): ": use position.game",
    ("Game", "str"): ": use Game(name)",
    ("Player", "str"): ": use Player(name)",
    ("Player", "function"): ": use Player(function)",
    ("Tree", "str"): ": use load_tree(path)",
}


def checked(function: Callable[Arguments, Output]) -> Callable[Arguments, Output]:
    """Check each argument that is annotated with one of our own classes."""
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    kinds = {
        name: kind
        for name, kind in function.__annotations__.items()
        if inspect.isclass(kind) and kind.__module__.startswith("wordsieve")
    }

    @functools.wraps(function)
    def checking(*positional: Arguments.args, **named: Arguments.kwargs) -> Output:
        for name, value in (*zip(names, positional, strict=False), *named.items()):
            if name in kinds and not isinstance(value, kinds[name]):
                raise _mistake(function.__qualname__, kinds[name], value)
        return function(*positional, **named)

    return checking


def _mistake(function: str, wanted: type, value: Any) -> BadOption:
    given = type(value)
    is_ours = given.__module__.startswith("wordsieve")
    shown = f"a {_name(given)}" if is_ours else printable(reprlib.repr(value))
    advice = _ADVICE.get((wanted.__name__, given.__name__), "")
    return BadOption(f"{function} needs a {_name(wanted)}, not {shown}{advice}.")


def _name(kind: type) -> str:
    package = kind.__module__.split(".")[1]
    return f"{package}.{kind.__name__}" if package in ("boards", "hangman") else kind.__name__
