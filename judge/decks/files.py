"""The lists in a file, a workbook or a folder."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from judge.decks.catalogue import Catalogue
from judge.decks.lists import DeckList
from judge.decks.reading import codes, lists_in_rows, lists_in_text
from judge.faults import InputError, fault, reading
from judge.importers.sources import SourceFile, gather
from judge.library.text import decode

MAX_BYTES = 50_000_000
STDIN = "stdin"
UNREAD = {
    b"%PDF": "A PDF",
    b"{\\rtf": "Rich text",
    b"\x89PNG": "A picture",
    b"\xff\xd8": "A picture",
}
# What a folder holds beside its lists.
CLUTTER = ("thumbs.db", "desktop.ini", "~$", "readme")


def sources(target: str | bytes) -> Iterator[SourceFile]:
    """A target is a file's content, a file, a folder, or else a code itself."""
    if isinstance(target, bytes):
        yield SourceFile(STDIN, target)
    elif len(target) > 40 and codes.read(target):
        yield SourceFile("the code", target.encode())
    else:
        for source in gather(target):
            if not (source.in_folder and Path(source.place).name.lower().startswith(CLUTTER)):
                yield source


def lists_in(source: SourceFile, cards: Catalogue) -> list[DeckList]:
    """A bad file in a folder is one list that cannot be read, and spoils no other."""
    try:
        with reading(source.place):
            return _lists(source.data, cards) or [DeckList("table")]
    except InputError as error:
        if not source.in_folder:
            raise
        return [DeckList("file", error=error.faults[0].cause)]


def _lists(data: bytes, cards: Catalogue) -> list[DeckList]:
    if len(data) > MAX_BYTES:
        raise fault(f"The file is over the size limit of {MAX_BYTES:,} bytes.", "Split it.")
    for start, kind in UNREAD.items():
        if data.startswith(start):
            raise fault(f"{kind} cannot be read as a deck list.", "Copy its text into a file.")
    if not data.startswith(b"PK\x03\x04"):
        return lists_in_text(decode(data), cards)
    from judge.importers.containers import html, office

    content = office.opened(data)
    if content is None:
        raise fault("This is an archive.", "Unpack it, and name the folder.")
    if isinstance(content, str):
        return lists_in_text("\n".join(line.text for line in html.lines(content)), cards)
    found = []
    for sheet, rows in content.items():
        for one in lists_in_rows(rows, cards) if any(any(cells) for _, cells in rows) else ():
            one.name = one.name or (sheet if len(content) > 1 else "")
            found.append(one)
    return found
