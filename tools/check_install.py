"""Install Wordsieve as its users do, outside the checkout, and try its main jobs.

By default: the wheel, with pip, on this Python. The git URL installs the last commit.
"""

import argparse
import itertools
import os
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
JOBS = {"run vivid": "Won: vivid", "hangman run puzzle": "puzzle, with"}
PAGES = {"": "<title>Wordsieve", "views/solve.js": "export default", "openapi.json": "/api/solve"}


def run(*command: object, folder: Path, **variables: str) -> str:
    words, environment = list(map(str, command)), os.environ | variables
    return subprocess.check_output(words, cwd=folder, env=environment, text=True)


def install(source: object, installer: str, python: str, folder: Path) -> Path:
    scripts = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    if installer == "pip":
        run(python, "-m", "venv", "venv", folder=folder)
        run(scripts / "python", "-m", "pip", "install", "--quiet", source, folder=folder)
    else:
        places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(scripts)}
        run("uv", "tool", "install", "--quiet", "--python", python, source, folder=folder, **places)
    return scripts / "wordsieve"


def check(command: Path, folder: Path) -> None:
    for job, expected in JOBS.items():
        if expected not in run(command, *job.split(), folder=folder):
            sys.exit(f"wordsieve {job} did not print {expected!r}.")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    serve = [command, "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            for page, expected in PAGES.items():
                if expected not in direct.open(address + page, timeout=60).read().decode():
                    sys.exit(f"The page /{page} does not hold {expected!r}.")
        finally:
            server.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", nargs="+", default=[sys.executable], help="interpreters")
    parser.add_argument("--all", action="store_true", help="also the git URL, and uv tool")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", ROOT, folder=Path(scratch))
        sources = {"wheel": next(Path(scratch).glob("*.whl")), "git": f"git+{ROOT.as_uri()}"}
        ways = list(itertools.product(sources, ["pip", "uv"]))[: None if given.all else 1]
        for python, (source, installer) in itertools.product(given.python, ways):
            folder = Path(tempfile.mkdtemp(dir=scratch))
            check(install(sources[source], installer, python, folder), folder)
            print(f"{source} with {installer} on {python}: works", flush=True)


if __name__ == "__main__":
    main()
