"""The steps that every kind of library file shares."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from judge.faults import Faults, Written, fault, quoted, reading
from judge.games import MAIN_GAME, find_game
from judge.library.decode import Decoder
from judge.library.document import KEYS_FIRST, Document, Keyed, parse
from judge.library.text import read_text

FORMAT = 1
SUFFIXES = (".yaml", ".yml")
RULING, CARDS, ERRATA = "a ruling", "a card file", "an errata file"
# A key that only one kind of file has.
MARKS = {RULING: ("answer", "id"), CARDS: ("set",), ERRATA: ("effective",)}


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files in and below a folder, leaving out hidden ones."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in SUFFIXES
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and not path.is_dir()
    ]


class Parsed(str):
    """A file's text with its tree, for a caller who must look at that before having it read."""

    def __init__(self, text: str) -> None:
        self.faults = Faults()
        self.document = parse(text, self.faults)

    @classmethod
    def of(cls, text: str) -> Parsed:
        return text if isinstance(text, cls) else cls(text)


@contextmanager
def opened(path: Path, text: str | None = None) -> Iterator[tuple[Document, Faults]]:
    """A file's tree, once its format is known to be one that this version reads."""
    with reading(str(path)) as faults:
        if isinstance(text, Parsed):
            document = text.document
            vars(faults).update(vars(text.faults))
        else:
            document = parse(read_text(path) if text is None else text, faults)
        if not isinstance(document.root, Keyed):
            raise fault("The file does not hold keys with values.", KEYS_FIRST, at=document.root)
        version = document.root.value("format")
        if isinstance(version, Written) and version.isdecimal() and float(version) > FORMAT:
            cause = (
                f"This file is in format {version[:20]}; this judge reads up to format {FORMAT}."
            )
            raise fault(cause, "Upgrade judge.", at=version)
        yield document, faults


def read_data(path: Path, shape: Any) -> Any:
    """A whole file, decoded as one type."""
    with opened(path) as (document, faults):
        return Decoder(faults).value(document.root, shape, "the file")


def kinds_of(root: Keyed) -> list[str]:
    """The kinds of file whose marks a tree has."""
    return [kind for kind, marks in MARKS.items() if any(map(root.value, marks))]


def expect_kind(document: Document, kind: str) -> None:
    """Say that a file is of another kind, which is clearer than a fault for each of its keys."""
    root = document.root
    assert isinstance(root, Keyed)
    kinds = kinds_of(root)
    if kinds and kind not in kinds:
        raise fault(f"This is {kinds[0]}, not {kind}.", f"Name {kind} in its place.", at=root)


def game_of(document: Document, faults: Faults) -> str:
    """The file's game. If that is at fault, the first game, so that the rest is still checked."""
    assert isinstance(document.root, Keyed)
    name = document.root.value("game")
    if isinstance(name, Written) and name:
        with faults.catching():
            return find_game(name)
    return MAIN_GAME


def already_used(what: str, name: str, first: Path) -> str:
    return f"Duplicate {what} {quoted(name)}: {first} has it too."
