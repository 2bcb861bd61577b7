#!/usr/bin/env python3
"""Run judge from this checkout, setting up .venv first if need be. It needs only Python.

python3 run.py search zhonya keep buff    any judge command
python3 run.py test                       the tests; further arguments go to pytest
"""

# Older Pythons must be able to read this file, so that it can tell them that they are too old.

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# A file stays with one worker, so that its store and its browser are set up once.
# tests/conftest.py groups the tests and puts them in order.
WHOLE_SUITE = ["-q", "-nauto", "--maxprocesses=4", "--dist=loadgroup", "--no-loadscope-reorder"]
OLDEST = (3, 11)


def succeeds(*command: object) -> bool:
    """Run a step of the setup, keeping stdout for the command that was asked for."""
    try:
        return subprocess.call([str(part) for part in command], stdout=sys.stderr) == 0
    except OSError:
        return False


def make_venv() -> None:
    if not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit(
            f"Python could not make a virtual environment in {VENV}. Check that the folder is "
            "writable. On Debian or Ubuntu, first run: sudo apt install python3-venv"
        )


def install(*, tests: bool) -> None:
    """Install the checkout, unless that was done for this place and this pyproject.toml."""
    state = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / "judge-installed"
    done = stamp.read_text().split() if stamp.is_file() and PYTHON.exists() else []
    if state in done and ("test" in done or not tests):
        return
    print(f"Installing judge into {VENV} ...", file=sys.stderr, flush=True)
    if not done:
        make_venv()
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not succeeds(*pip, "--editable", f"{ROOT}[test]" if tests else ROOT):
        sys.exit(f"pip failed, as shown above. Check the network, or delete {VENV} and try again.")
    # pip compiles only what it copies, and Python may have been told not to cache bytecode.
    succeeds(PYTHON, "-m", "compileall", "-q", ROOT / "judge")
    stamp.write_text(f"{state} test" if tests else state)


def main() -> int:
    if sys.version_info < OLDEST:
        sys.exit(
            f"judge needs Python {OLDEST[0]}.{OLDEST[1]} or later, and this is "
            f"{sys.version.split()[0]}. Get it from https://www.python.org/downloads/"
        )
    arguments = sys.argv[1:]
    tests = arguments[:1] == ["test"]
    install(tests=tests)
    if tests:
        options = arguments[1:] or WHOLE_SUITE
        return subprocess.call([str(PYTHON), "-m", "pytest", *options], cwd=ROOT)
    # -P keeps files in the user's folder from being imported in place of ours.
    return subprocess.call([str(PYTHON), "-P", "-m", "judge", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
