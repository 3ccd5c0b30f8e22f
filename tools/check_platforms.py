"""Check that every dependency has a wheel on each system, and that the oldest Numba works.

It needs uv on the PATH.
"""

import itertools
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SYSTEMS = [
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
]
PYTHONS = ["3.10", "3.13"]
KERNEL_TESTS = [
    "tests/kernels",
    "tests/wordle/search/test_cores.py",
    "tests/hangman/test_hangman_search.py",
]


def run(*command: object) -> None:
    if subprocess.run(
        list(map(str, command)),
        cwd=ROOT,
        stdout=subprocess.DEVNULL if "compile" in command else None,
    ).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def check_wheels() -> None:
    """`make run` installs requirements.txt, and `pip install` what pyproject.toml allows."""
    sources = [["requirements.txt"], ["pyproject.toml", "--all-extras"]]
    for system, python, source in itertools.product(SYSTEMS, PYTHONS, sources):
        target = ["--python-platform", system, "--python-version", python]
        run("uv", "pip", "compile", "--quiet", "--only-binary", ":all:", *target, *source)
    print(f"Wheels resolve for {', '.join(SYSTEMS)}.", flush=True)


def check_oldest_numba() -> None:
    oldest = re.findall(r'"numba>=([\d.]+)', (ROOT / "pyproject.toml").read_text())[0]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as venv:
        python = Path(venv, "Scripts" if sys.platform == "win32" else "bin", "python")
        run("uv", "venv", "--quiet", "--python", sys.executable, venv)
        needs = [f"numba=={oldest}", "pytest", "hypothesis", "httpx", ROOT]
        run("uv", "pip", "install", "--quiet", "--python", python, *needs)
        run(python, "-m", "pytest", "-q", "-x", *KERNEL_TESTS)


if __name__ == "__main__":
    check_wheels()
    check_oldest_numba()
