"""Writing to a terminal, a pipe or a file, whatever its width and encoding."""

from __future__ import annotations

import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import TextIO

from judge.faults import fault
from judge.search.text.analysis import straighten

NARROWEST, USUAL, WIDEST = 20, 80, 100
BAR = 24
STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
ESCAPE = re.compile(r"\x1b\[\d+m")
SPACE = re.compile(r"[\t-\r\x85\u2028\u2029]+")
# Control characters, the marks that reverse the direction of text, undecodable bytes, and the two
# code points that XML forbids.
UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def harmless(text: str) -> str:
    """Text on one line, with whatever a terminal would obey spelt out instead."""
    if text.isprintable():
        return text
    return UNSAFE.sub(lambda found: ascii(found[0])[1:-1], SPACE.sub(" ", text))


def style(text: object, name: str) -> str:
    return f"\x1b[{STYLES[name]}m{text}\x1b[0m"


def columns() -> int:
    return min(max(shutil.get_terminal_size().columns, NARROWEST), WIDEST)


def width(text: str) -> int:
    """How many columns the text takes."""
    text = ESCAPE.sub("", text)
    if text.isascii():
        return len(text)
    seen = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in seen)


def wrap(line: str, room: int) -> Iterator[str]:
    """A paragraph as lines that keep its indentation. What precedes a tab hangs to their left.

    A word is never broken, so that an id or a path can be copied: it gives up its margin instead.
    """
    label, tab, body = line.partition("\t")
    if not tab:
        body = line.lstrip(" ")
        label = line[: len(line) - len(body)]
    if width(label + body) <= room:
        yield (label + body).rstrip()
        return
    margin = min(width(label), room // 3)
    current, gap = label, ""
    for word in body.split():
        if width(current + gap + word) > room:
            if current.strip():
                yield current.rstrip()
            current, gap = " " * min(margin, room - width(word)), ""
        current, gap = current + gap + word, " "
    yield current


def show(text: str) -> None:
    """Print paragraphs, one to a line of `text`, wrapped and in colour where that is welcome."""
    if not _has_colour(sys.stdout):
        text = ESCAPE.sub("", text)
    write(_wrapped(_encodable(text, sys.stdout), columns()))


def plain(text: str) -> str:
    """Paragraphs as `show` would print them to a file."""
    return _wrapped(ESCAPE.sub("", text), USUAL)


def _wrapped(text: str, room: int) -> str:
    paragraphs = text.strip("\n").split("\n")
    return "\n".join(line for paragraph in paragraphs for line in wrap(paragraph, room))


def write(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        _abandon(sys.stdout)
        # A reader that has seen enough, such as `head`, is no fault.
        if not isinstance(error, BrokenPipeError):
            raise fault(f"Cannot write the output: {error.strerror}.") from None


def complain(*messages: str) -> None:
    """Print on stderr, a message to a line and unwrapped, as editors expect of "file:line:"."""
    if sys.stderr:
        try:
            print(_encodable("\n".join(map(harmless, messages)), sys.stderr), file=sys.stderr)
        except OSError:
            _abandon(sys.stderr)


def progress(message: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        complain(message)


def progress_bar(label: str, done: float) -> None:
    """A bar that is redrawn in place, and wiped when `done` reaches 1. Only a person sees it."""
    if sys.stderr and sys.stderr.isatty():
        filled = round(done * BAR)
        line = f"{label} [{'#' * filled:-<{BAR}}] {done:4.0%}"[-(columns() - 1) :]
        with suppress(OSError):
            print(line if done < 1 else " " * len(line), end="\r", file=sys.stderr, flush=True)


def _has_colour(stream: TextIO | None) -> bool:
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    # The old Windows console shows escape codes as they are; Windows Terminal names itself.
    able = os.name != "nt" or "WT_SESSION" in os.environ or "TERM" in os.environ
    return bool(stream and stream.isatty() and able and not refused)


def _encodable(text: str, stream: TextIO | None) -> str:
    """The text with a plain likeness of each letter that the stream's encoding lacks."""
    encoding = getattr(stream, "encoding", None) or "utf-8"

    def likeness(found: re.Match[str]) -> str:
        if found[0].encode(encoding, "ignore"):
            return found[0]
        return straighten(found[0].replace("—", "-")).encode("ascii", "replace").decode()

    return re.sub(r"[^\x00-\x7f]", likeness, text)


def _abandon(stream: TextIO) -> None:
    """Python flushes its streams again at exit, and would report the same fault."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
