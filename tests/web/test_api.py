import json
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, given, settings, strategies as st

from wordsieve import Game, Player
from wordsieve.web import limits

CLUE = {"guess": "crane", "feedback": "bbyby"}


def test_solve_agrees_with_the_library(client):
    reply = client.post("solve", json={"words": "classic", "clues": [CLUE]}).json()
    advice = Player().advise(Game("classic").start().after("crane", "bbyby"))
    assert reply["suggestions"] == advice.to_dict()["suggestions"]
    assert (reply["boards"][0]["remaining"], reply["proven"]) == (46, True)


def test_a_first_look_says_that_it_is_not_final(client):
    first, final = (
        client.post("solve", json={"clues": [CLUE], "thorough": each}).json()
        for each in (False, True)
    )
    advice = Player().advise(Game().start().after("crane", "bbyby"))
    assert (first["final"], first["proven"], final["final"]) == (False, False, True)
    assert final["suggestions"] == advice.to_dict()["suggestions"]


def test_the_schema_has_every_route(client, address):
    paths = client.get(f"{address}openapi.json").json()["paths"]
    assert {"/api/solve", "/api/games/{name}/guesses", "/api/hangman/solve"} <= paths.keys()


@pytest.mark.parametrize(
    ("path", "request_", "status", "cause"),
    [
        ("solve", {"json": {"words": "/etc/passwd"}}, 422, "words"),
        ("solve", {"json": {"answers": "words.txt"}}, 422, "answers"),
        ("solve", {"json": {"clues": [CLUE] * 41}}, 422, "40"),
        ("solve", {"json": {"clues": [CLUE | {"feedback": "ggggy"}]}}, 409, "No word fits"),
        ("solve", {"json": {"clues": [CLUE | {"guess": "cat"}]}}, 400, "3 letters"),
        ("solve", {"json": {"strategy": "mine.py"}}, 422, "strategy"),
        ("solve", {"json": {"accents": "fold"}}, 400, "Accents"),
        ("solve", {"json": {"boards": 2, "mode": "hard"}}, 400, "Hard"),
        ("solve", {"content": "{", "headers": {"content-type": "application/json"}}, 422, "JSON"),
        ("solve", {"content": " " * 20_000}, 413, "bytes"),
        ("solve", {"content": iter([b"{}"])}, 411, "Content-Length"),
        ("solve", {"json": {}, "headers": {"host": "elsewhere.example"}}, 400, "Host"),
        ("solve", {"json": {}, "headers": {"origin": "http://elsewhere.example"}}, 403, "sites"),
        ("games/none/guesses", {"json": {"guess": "crane"}}, 404, "start a new one"),
        ("review", {"json": {}}, 400, "Give the guesses"),
    ],
)
def test_bad_requests(client, path, request_, status, cause):
    reply = client.post(path, **request_)
    assert reply.status_code == status
    assert cause in reply.json()["error"]


TEXT = st.text(st.characters(categories=["L", "M", "N", "P", "Z", "Cc", "Cs"]), max_size=6)
TEXT |= st.sampled_from(["crane", "ggggg", "bbyby,", "_a_", "__ ß_", "⬛" * 5])
CLUES = st.lists(st.fixed_dictionaries({"guess": TEXT, "feedback": TEXT}), max_size=2)
BODIES = {
    "solve": {"clues": CLUES, "boards": st.integers(0, 2), "length": st.integers(4, 5)},
    "explain": {"clues": CLUES, "guess": TEXT},
    "rank": {"sort": TEXT, "prefix": TEXT},
    "review": {"guesses": st.lists(TEXT, max_size=2), "answer": TEXT, "share": TEXT},
    "hangman/solve": {"pattern": TEXT, "wrong": TEXT},
    "hangman/games": {"goal": TEXT, "length": st.integers(0, 64)},
}


@pytest.mark.parametrize("path", BODIES)
@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_nothing_gets_a_500(client, path, data):
    body = json.dumps(data.draw(st.fixed_dictionaries({}, optional=BODIES[path])))
    reply = client.post(path, content=body, headers={"content-type": "application/json"})
    assert reply.status_code == 200 or (reply.status_code < 500 and reply.json()["error"])


@pytest.mark.parametrize(
    ("games", "guesses", "last"),
    [("games", ["qajaq", "moist", "livid"], "vivid"), ("hangman/games", ["i", "v"], "d")],
)
def test_the_answer_stays_on_the_server(client, monkeypatch, games, guesses, last):
    """Even in the hints, and even once no other word fits."""
    for host in ("wordle", "hangman"):
        monkeypatch.setattr(f"wordsieve.{host}.host.draw_goals", lambda *_: ["vivid"])
    replies = [client.post(games, json={})]
    game = f"{games}/{replies[0].json()['id']}"
    for guess in guesses:
        replies.append(client.post(f"{game}/guesses", json={"guess": guess}))
        replies += [client.get(game), client.get(f"{game}/hints")]
    assert [(r.status_code, "vivid" in r.text.lower()) for r in replies] == [(200, False)] * len(
        replies
    )
    assert client.post(f"{game}/guesses", json={"guess": last}).json()["answer"] == "vivid"


def test_a_game_that_was_given_up_is_over(client):
    game = f"games/{client.post('games', json={}).json()['id']}"
    answer = client.post(f"{game}/resignation").json()["answer"]
    assert client.post(f"{game}/guesses", json={"guess": answer}).status_code == 400


def test_accents_count_without_a_language(client):
    def candidates(accents):
        clue = {"guess": "cafe", "feedback": "gggb"}
        body = {"words": "english", "length": 4, "accents": accents, "clues": [clue]}
        return client.post("solve", json=body).json().get("boards", [{}])[0].get("candidates", [])

    assert "café" in candidates("keep")
    assert "café" not in candidates("fold")


def test_a_word_is_found_without_its_accents(client):
    body = {"words": "english", "length": 4, "prefix": "CAFÉ"}
    assert client.post("rank", json=body).json()["total"] == 1


def test_the_idlest_game_makes_room(monkeypatch):
    games = limits.Games()
    monkeypatch.setattr(limits, "STORED_GAMES", 2)
    for name in ("first", "second", "first", "third"):
        games[name] = {}
    assert list(games) == ["first", "third"]


def test_slow_searches_do_not_hold_up_quick_ones(client):
    with limits.taking_turns(None), limits.taking_turns(None):
        clue = {"guess": "moist", "feedback": "bbggg"}
        assert client.post("solve", json={"clues": [clue]}).json()["suggestions"]


def test_a_port_in_use(cli, address):
    ran = cli(f"serve --no-open --port {urlsplit(address).port}")
    assert ran.status == 2
    assert "is in use" in ran.err
