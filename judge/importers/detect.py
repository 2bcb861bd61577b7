"""Which format a file is in, told by its content."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import chain, islice

from judge.faults import Fault, Faults, InputError, reading
from judge.games import MAIN_GAME
from judge.importers import jsontext, labelled, questions, tables
from judge.importers.packing import unpacked
from judge.importers.records import Reading
from judge.importers.sources import Brought
from judge.importers.typed import plain
from judge.library.text import decode, library_text

OWN_KEY = re.compile(r"^(id|board|effective|set):", re.M | re.I)


@dataclass(frozen=True)
class OwnFile:
    """A file in one of this project's own formats, which the library reads."""

    text: str


class UnknownFormat(InputError):
    """The file is in no format that can be imported."""


def read(brought: Brought, game: str | None = None) -> Reading | OwnFile:
    """All that a file holds, or an `InputError` with all that is wrong with it."""
    with reading(brought.place) as faults:
        found = _read(brought, game, faults)
    if found is None:
        raise UnknownFormat(Fault("This is in no format that judge reads.", file=brought.place))
    return found


def _read(brought: Brought, game: str | None, faults: Faults) -> Reading | OwnFile | None:
    data = unpacked(brought.data)
    try:
        text = decode(data)
    except InputError:
        return None
    game = game or MAIN_GAME
    if jsontext.is_json(text):
        values = jsontext.values(jsontext.storable_escapes(text), faults)
        first = list(islice(values, 2))
        if not first:
            return None
        root = first[0][1]
        if isinstance(root, dict) and ("judge_export" in root or "board" in root):
            return OwnFile(text)
        if isinstance(root, list):
            placed = zip(jsontext.item_lines(text, None), root, strict=False)
            return questions.read_questions("Questions and answers in JSON", placed, game, faults)
        if questions.is_question(root):
            name = "Questions and answers in JSON Lines"
            return questions.read_questions(name, chain(first, values), game, faults)
        return None
    text = plain(text)
    if OWN_KEY.search(text):
        return OwnFile(library_text(data))
    if header := tables.find_header(text):
        return tables.read_table(text, header, game, faults)
    if labelled.is_labelled(text):
        return labelled.read_labelled(text, game, faults)
    return None
