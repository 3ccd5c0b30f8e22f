"""Make venv/ from requirements.txt, unless it is already right for this system.

Old Pythons must be able to parse this file, so that they reach the version check.
"""

import hashlib
import platform
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / "venv"
STAMP = VENV / "made-for.txt"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST = (3, 10)


def describe_system() -> str:
    """Everything that a working venv/ depends on."""
    pins = (ROOT / "requirements.txt").read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    facts = [sys.platform, platform.machine(), sys.version, sys.base_prefix, ROOT]
    return ascii([*facts, hashlib.sha256(pins).hexdigest()])


def main() -> None:
    if sys.version_info < OLDEST:
        sys.exit(f"Wordsieve needs Python 3.10 or newer, and this is {platform.python_version()}.")
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() == describe_system():
        return
    print("Setting up venv/, which takes about a minute.", file=sys.stderr)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for command in (
        [sys.executable, "-m", "venv", "--clear", str(VENV)],
        [str(PYTHON), *install, "-r", "requirements.txt", "-e", "."],
    ):
        if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
            sys.exit("Setting up venv/ failed; the lines above say why.")
    STAMP.write_text(describe_system())


if __name__ == "__main__":
    main()
