"""Errata files: dated changes to cards and to rule switches."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from judge.faults import Written, quoted
from judge.games import engine
from judge.library import shipped
from judge.library.cards import pool
from judge.library.decode import Decoder
from judge.library.document import Keyed
from judge.library.files import game_of, opened, yaml_files
from judge.names import Names, fold

NOTE = "note"


@dataclass(frozen=True, kw_only=True)
class ErrataFile:
    """Changes to cards or rules that take effect on one day."""

    format: Annotated[int, range(1, 2), "The version of the file format."] = 1
    game: Annotated[str, "The game that is changed."]
    name: Annotated[str, "What reports call these changes."]
    effective: Annotated[date, "The day from which they apply."]
    cards: Annotated[Mapping[str, Any], "The fields to replace, under each card's name."] = field(
        default_factory=dict
    )
    rules: Annotated[Mapping[str, bool], "The rule switches to turn on or off."] = field(
        default_factory=dict
    )


@dataclass(frozen=True)
class Erratum:
    """The fields of one card that change, and a sentence on the difference."""

    fields: Mapping[str, Any]
    note: str = ""


@dataclass(frozen=True, eq=False)
class Errata:
    game: str
    name: str
    effective: date
    cards: Mapping[str, Erratum]
    rules: Mapping[str, bool]


def read_errata(path: Path, text: str | None = None) -> Errata:
    with opened(path, text) as (document, faults):
        game = game_of(document, faults)
        rules, printed, decoder = engine(game), pool(game), Decoder(faults)
        file = decoder.record(document.root, ErrataFile, "the file")
        cards: dict[str, Erratum] = {}
        for written, node in file.cards.items():
            with faults.catching():
                note = _take_note(node)
                fields = decoder.fields(node, rules.card, f"the card {quoted(written)}")
                name = printed.names.find(written)
                if name in cards:
                    faults.add(f"{quoted(name)} is changed twice.", "Merge the two.", at=written)
                card: Any = printed.cards[name]
                changed = replace(card, **fields, name=Written.on(node.line, name))
                rules.check_card(changed, printed.names, faults)
                cards[name] = Erratum(fields, note)
        switches = Names("rule switch", ((name, name) for name in rules.switches))
        turned = {}
        for written, on in file.rules.items():
            with faults.catching():
                turned[switches.find(written)] = on
    return Errata(game, file.name, file.effective, cards, turned)


def _take_note(node: object) -> str:
    notes = [key for key in node if fold(key) == NOTE] if isinstance(node, Keyed) else []
    return str(node.pop(notes[0])) if isinstance(node, Keyed) and notes else ""


@cache
def shipped_errata(game: str) -> tuple[Errata, ...]:
    return tuple(map(read_errata, yaml_files(shipped.RULINGS / game / "errata")))
