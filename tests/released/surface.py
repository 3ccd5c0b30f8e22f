"""What a program can rely on, as lines of text: names, arguments, flags, JSON keys and routes.

surface.txt holds the lines of the last release. At a new release, run this file to write it again.
"""

import contextlib
import dataclasses
import inspect
import io
import json
import tempfile
import threading
from pathlib import Path
from unittest import mock

import httpx

import wordsieve
from wordsieve.cli.main import commands, main
from wordsieve.web.server import address_of, listen, make_server

RECORD = Path(__file__).with_name("surface.txt")
GRID = "⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n"
KEYED_BY_DATA = {"probabilities", "distribution", "candidates", "letters", "guesses", "words"}

COMMANDS = """
score crane foody
solve crane:bbyby --words classic
solve crane:bbyby --hint
solve crane:ggggg
solve crane:ggggy
solve crane:bbyby --strategy random --seed 1
solve crane:bbyby --words classic --host adversarial
solve crane:bbyby,gbbbb --words classic --boards 2
solve crane:ggggy,gbbbb --words classic --boards 2
run vivid --words classic
run vivid crane --words classic
run vivid crane --words classic --boards 2
play --answers words --seed 1
play --answers words --seed 1 --boards 2
review light might --answers words
review --answer vivid --share grid
evaluate --answers words --csv table
experiment --answers words --count 3 --seed 1
evaluate --answers words --compare entropy,minimax --csv table
evaluate --answers words --boards 2 --seed 1
rank --answers words --csv table
explain light --answers words --csv table
letters --answers words --csv table
review light might --answers words --csv table
review --answer vivid --share grid --csv table
optimize --answers words --top 2 --tree tree.json --csv table
optimize --answers words --max-guesses 1
verify tree.json --answers words
verify tree.json --words classic
hangman solve _i___ --dictionary words
hangman run --dictionary words --seed 1
hangman play --dictionary words --seed 1
hangman evaluate --dictionary words --count 2 --seed 1 --csv table
hangman evaluate --dictionary words --host hard
hangman evaluate --dictionary words --compare entropy,likeliest
"""

CLUE = {"guess": "crane", "feedback": "bbyby"}
REQUESTS = [
    ("GET status", None),
    ("POST solve", {"words": "classic", "clues": [CLUE]}),
    ("POST solve", {"clues": [CLUE | {"feedback": "ggggy"}]}),
    ("POST solve", {"boards": 2, "clues": [CLUE | {"feedback": "bbyby,gbbbb"}]}),
    ("POST solve", {"boards": 2, "clues": [CLUE | {"feedback": "ggggy,gbbbb"}]}),
    ("POST rank", {"clues": [CLUE]}),
    ("POST explain", {"clues": [CLUE], "guess": "petal"}),
    ("POST review", {"words": "classic", "guesses": ["salet", "vivid"]}),
    ("POST review", {"answer": "vivid", "share": GRID}),
    ("POST games", {}),
    ("POST games/ID/guesses", {"guess": "qajaq"}),
    ("GET games/ID", None),
    ("GET games/ID/hints", None),
    ("POST games/ID/resignation", None),
    ("POST hangman/solve", {"pattern": "hang___"}),
    ("POST hangman/games", {"goal": "hangout"}),
    ("POST hangman/games/ID/guesses", {"guess": "z"}),
    ("GET hangman/games/ID", None),
    ("GET hangman/games/ID/hints", None),
]


def python_lines():
    for package in (wordsieve, wordsieve.boards, wordsieve.hangman):
        for name in package.__all__:
            yield from _described(f"python {package.__name__}.{name}", getattr(package, name))


def _described(name, thing):
    yield name
    if inspect.isclass(thing):
        yield from (f"{name} is a {base.__name__}" for base in thing.__mro__[1:])
        fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
        yield from (f"{name}.{field.name}" for field in fields)
        if issubclass(thing, Exception):
            yield from (f"{name}.{member}" for member in vars(thing) if member[0] != "_")
            return
        for member in dir(thing):
            if member[0] != "_" or member == "_repr_html_":
                yield from _described(f"{name}.{member}", getattr(thing, member))
    if inspect.isclass(thing) or inspect.isfunction(
        inspect.unwrap(getattr(thing, "__func__", thing))
    ):
        yield from _arguments(name, inspect.signature(thing).parameters.values())


def _arguments(name, parameters):
    yield f"{name} needs ({', '.join(p.name for p in parameters if p.default is p.empty)})"
    for place, parameter in enumerate(parameters):
        yield f"{name} takes {parameter.name}"
        if parameter.kind is not parameter.KEYWORD_ONLY:
            yield f"{name} takes {parameter.name} in place {place}"
        if isinstance(parameter.default, str | int | float | tuple | None):
            yield f"{name} takes {parameter.name}={parameter.default!r}"


def flag_lines(command=commands, name="flag wordsieve"):
    yield name
    for parameter in command.params:
        takes_value = not getattr(parameter, "is_flag", False)
        yield from (f"{name} {flag}{' VALUE' * takes_value}" for flag in parameter.opts)
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from flag_lines(subcommand, f"{name} {word}")


def json_lines():
    with tempfile.TemporaryDirectory() as folder:
        files = {name: Path(folder, name) for name in ("words", "grid", "tree.json", "table")}
        files["words"].write_text("fight 2\nlight 1\nmight 1\ncrane 1\n")
        files["grid"].write_text(GRID, "utf-8")
        for line in COMMANDS.strip().splitlines():
            typed, printed = io.StringIO("light\nfight\nmight\ncrane\n"), io.StringIO()
            with mock.patch("sys.stdin", typed), contextlib.redirect_stdout(printed):
                status = main([*(str(files.get(word, word)) for word in line.split()), "--json"])
            yield f"json {line}: status {status}"
            yield from _keys(f"json {line}: ", json.loads(printed.getvalue()))
            if "--csv" in line:
                header = files["table"].read_text().splitlines()[0].split(",")
                yield from (f"json {line}: CSV column {n} is {c}" for n, c in enumerate(header))


def _keys(path, value):
    """The path to every value, with its type."""
    if value is not None:
        yield f"{path} {'number' if type(value) in (int, float) else type(value).__name__}"
    if isinstance(value, list):
        for item in value:
            yield from _keys(f"{path}[]", item)
    elif isinstance(value, dict):
        by_data = path.rpartition(".")[2].rstrip("[]") in KEYED_BY_DATA and (
            len(set(map(type, value.values())) - {int}) < 2 and not {"word", "guess"} & set(value)
        )
        for key, item in value.items():
            yield f"{path}.{'*' if by_data else key}"
            yield from _keys(f"{path}.{'*' if by_data else key}", item)


def route_lines(client):
    schema = client.get(str(client.base_url.join("/openapi.json"))).json()
    for path, methods in schema["paths"].items():
        for method, route in methods.items():
            yield f"route {method.upper()} {path}"
            if body := route.get("requestBody"):
                model = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
                model = schema["components"]["schemas"][model]
                yield f"route {path} needs {model.get('required', [])}"
                yield from (f"route {path} takes {field}" for field in model["properties"])
    game = ""
    for number, (route, body) in enumerate(REQUESTS):
        method, path = route.split()
        reply = client.request(method, path.replace("ID", game), json=body)
        game = reply.json()["id"] if path.endswith("games") else game
        yield f"route {route} ({number}): status {reply.status_code}"
        yield from _keys(f"route {route} ({number}): ", reply.json())


if __name__ == "__main__":
    with listen("127.0.0.1", 0) as listener:
        threading.Thread(
            target=make_server("127.0.0.1").run, args=[[listener]], daemon=True
        ).start()
        api = httpx.Client(base_url=f"{address_of(listener)}api/", timeout=120, trust_env=False)
        lines = {*python_lines(), *flag_lines(), *json_lines(), *route_lines(api)}
    RECORD.write_text("\n".join(sorted(lines)) + "\n", "utf-8", newline="\n")
