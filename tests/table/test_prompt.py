"""The real prompt, through a pseudo-terminal."""

import os
import re
import select
import subprocess
import sys

import pytest

from judge import Judge

pty = pytest.importorskip("pty")

TAB, UP, CTRL_C, CTRL_D = "\t", "\x1b[A", "\x03", "\x04"
CONTROL = re.compile(r"\x1b\[[?\d;]*[A-Za-z]|\s")
# prompt_toolkit switches bracketed paste on once it is reading keys.
READING = "\x1b[?2004h"


class Terminal:
    def __init__(self, root):
        self.keys, screen = pty.openpty()
        settings = {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "PYTHONPATH": str(root)}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), screen)
        command = [sys.executable, "-m", "judge", "table"]
        self.process = subprocess.Popen(command, env=os.environ | settings, **streams)
        os.close(screen)

    def type(self, keys, expected, *, until_prompt=True):
        """Press keys, and wait until some text shows. The screen may skip over spaces."""
        os.write(self.keys, keys.encode())
        seen, wanted = "", expected.replace(" ", "")
        while wanted not in CONTROL.sub("", seen) or (until_prompt and READING not in seen):
            assert select.select([self.keys], [], [], 60)[0], f"No {expected!r} in {seen!r}"
            seen += os.read(self.keys, 65536).decode(errors="replace")


@pytest.fixture
def terminal(pytestconfig):
    terminal = Terminal(pytestconfig.rootpath)
    yield terminal
    terminal.process.kill()
    terminal.process.wait()
    os.close(terminal.keys)


def test_a_sitting_from_an_empty_board_to_a_saved_ruling(terminal, desk):
    (desk / "ray.yaml").write_text("mine")
    terminal.type("", "table>")
    terminal.type(f"A hand: Hextech R{TAB}", "ay", until_prompt=False)
    terminal.type("\r", "1. A ends the turn")
    terminal.type("B left: Shipyard Skulker as one, Shipyard Skulker as two\r", "1. A plays")
    terminal.type("1\r", "answer>")
    terminal.type(CTRL_C, "Took back")
    terminal.type("A plays Hextech Ray\r", "2. A chooses two")
    terminal.type("2\r", "targets Shipyard Skulker (two)")
    for key in (CTRL_D, CTRL_C):
        terminal.type(key, "Leave anyway?")
        terminal.type("\r", "table>")
    terminal.type("save ray.yaml\r", "Replace it?")
    terminal.type("n\r", "Nothing was saved.")
    assert (desk / "ray.yaml").read_text() == "mine"
    terminal.type(UP, "save ray.yaml", until_prompt=False)
    terminal.type("\r", "Replace it?")
    terminal.type("y\r", "A replay confirms it")
    terminal.type(CTRL_D, "", until_prompt=False)
    assert terminal.process.wait(60) == 0
    assert Judge().check("ray.yaml").results[0].verdict == "confirmed"
    assert "A plays Hextech Ray" in (desk / "home" / "table-history").read_text()
