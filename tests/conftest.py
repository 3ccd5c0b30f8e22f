import io
import json
import threading
from typing import NamedTuple

import httpx
import pytest
from hypothesis import settings

from wordsieve.cli.main import main
from wordsieve.web.access import Access
from wordsieve.web.server import address_of, listen, make_server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(scope="session", autouse=True)
def no_real_journal_or_publisher(tmp_path_factory):
    """For what outlives one test, such as the server. Nothing listens on port 1."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDSIEVE_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        patch.setenv("WORDSIEVE_PAST_URL", "http://127.0.0.1:1/{date}.json")
        yield


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDSIEVE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "120")
    for forcing in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(forcing, raising=False)

    def run(line, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        status = main(line.split() if isinstance(line, str) else line)
        out, err = capsys.readouterr()
        lines = err.splitlines(keepends=True)
        return Ran(status, out, "".join(x for x in lines if not x.startswith("Compiling")))

    return run


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture(scope="session")
def address():
    with listen("127.0.0.1", 0) as listener:
        server = make_server(Access("127.0.0.1"))
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        yield address_of(listener)
        server.should_exit = True
        thread.join()


@pytest.fixture
def client(address):
    with httpx.Client(base_url=f"{address}api/", timeout=120, trust_env=False) as connected:
        yield connected
