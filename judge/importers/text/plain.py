"""Text as people type and paste it, made the same however it was saved."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

from judge.faults import fault
from judge.importers import limits
from judge.library.text import plain_spacing
from judge.names import series

# SQLite and UTF-8 cannot hold these. Other control characters stay, as text.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
TYPESET = {
    **dict.fromkeys("‘’ʼ‚", "'"),
    **dict.fromkeys("“”„", '"'),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄ"},
    "\u00ad": "",
}
TYPESET_MARK = re.compile(f"[{''.join(TYPESET)}]")
PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
BULLETS = "-*•◦▪‣●○■·–—\uf0b7"
# What starts an item of a list, at the start of a line.
BULLET = re.compile(rf"(?:[{BULLETS}+]|\(?\d{{1,2}}[.)]|[a-z]\))(?:[ \t]+|$)|[•◦▪‣●○■\uf0b7]")
FENCE = re.compile(r"(\s*+)```[\w-]*[ \t]*(?=[\r\n])")
# Colour that a terminal put before a label, a heading or a bullet, where it would hide them.
TINTED = re.compile(r"^(?:\x1b\[[\d;]*m){1,9}(?=[#*-]|\w{1,9}(?::| ?[-–—]))", re.MULTILINE)
# Markdown's and Discord's mark, the tags that forums allow, and a stroke over each letter.
STRUCK = re.compile(
    r"(?P<before> ?)(?:(?<!~)~~(?=[^\s~])(?:(?!~~|\n\n).){1,2000}~~"
    r"|<(del|s|strike)>(?:(?!</?\2>).){0,2000}</\2>|(?:.[\u0335\u0336] ?)+(?<! ))(?P<after> ?)",
    re.S,
)
RULE_NUMBER = re.compile(r"(?<![\w.])\d{3}(?:\.\d{1,3}[a-z]?|\.[a-z])*(?!\w)")


def unfenced(text: str) -> str:
    """A file copied from a chat message, without the code fence that came along."""
    if (fence := FENCE.match(text)) and (inside := text[fence.end() :].rstrip()).endswith("```"):
        return fence[1] + inside.removesuffix("```")
    return text


def untinted(text: str) -> str:
    return TINTED.sub("", text) if "\x1b" in text else text


def tidied(text: str) -> str:
    """A whole document with plain line ends and spaces, and nothing that cannot be stored."""
    return UNSTORABLE.sub("\ufffd", plain_spacing(text.rstrip("\x00")))


def plain(text: str) -> str:
    """The same, with straight quotes, one character for each letter, and nothing struck out."""
    text = without_struck(text)
    if text.isascii() and not ("\r" in text or "\x00" in text or "\x1a" in text):
        return text
    text = TYPESET_MARK.sub(lambda mark: TYPESET[mark[0]], tidied(text))
    return unicodedata.normalize("NFC", text)


def without_struck(text: str) -> str:
    """The text without what is struck out in it. Each line keeps its place."""

    def gap(struck: re.Match[str]) -> str:
        at_edge = text[struck.start() - 1 : struck.start()] in ("", "\n")
        space = (
            struck["after"] or struck["before"] * text[struck.end() : struck.end() + 1].isalnum()
        )
        return "\n" * struck[0].count("\n") or ("" if at_edge else space)

    may_be = "~~" in text or "</" in text or "\u0336" in text or "\u0335" in text
    return STRUCK.sub(gap, text) if may_be else text


def one_line(text: str) -> str:
    return text.strip() if "  " not in text and text.isprintable() else " ".join(text.split())


def paragraphs(text: str) -> str:
    """Wrapped lines joined up. Paragraphs stay apart, and list items keep their own lines."""
    if "\n" not in (text := text.strip()):
        return one_line(text)
    return "\n\n".join(map(_unwrapped, PARAGRAPH_BREAK.split(text)))


def _unwrapped(paragraph: str) -> str:
    lines: list[list[str]] = []
    for line in map(one_line, paragraph.split("\n")):
        bullet = BULLET.match(line)
        if bullet and line[0] in BULLETS:
            lines.append(["-", line[bullet.end() :]])
        elif bullet or not lines:
            lines.append([line])
        else:
            lines[-1].append(line)
    return "\n".join(" ".join(line).rstrip() for line in lines)


def check_length(text: str, line: int | None) -> None:
    if len(text) > limits.MAX_FIELD:
        cause = f"A text here is over the limit of {limits.MAX_FIELD:,} characters."
        raise fault(cause, "Split it into several rulings.", at=line)


def listed(things: Sequence[str], most: int = 10) -> str:
    """Things as a list in a note, which stays short."""
    return series([*things[:most], f"{len(things) - most:,} more"] if things[most:] else things)
