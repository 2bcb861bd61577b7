"""Errata files: dated changes to cards and to rule switches."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Annotated, Any

from judge.faults import Written, fault, quoted, reading
from judge.frozen import frozen, frozen_keyed
from judge.games import engine
from judge.games.protocol import Card
from judge.library import compiled, shipped
from judge.library.cards import Pool, pool, read_card_file
from judge.library.decode import Decoder
from judge.library.document import Keyed, Node
from judge.library.encode import encode
from judge.library.files import (
    CARDS,
    ERRATA,
    Parsed,
    expect_kind,
    game_of,
    kinds_of,
    opened,
    yaml_files,
)
from judge.library.rulebook import first_days
from judge.library.shapes import keys
from judge.library.text import read_text
from judge.names import Names, fold

NOTE, RESTATES, UNSUPPORTED = "note", "restates", "unsupported"


@frozen_keyed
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
    edition: Annotated[str | None, "An imported edition of the rules that this carries out."] = None


@frozen
class Erratum:
    """The fields of one card that change, and a sentence on the difference.

    `restates` has the official wordings that it carries out, or their fingerprints.
    """

    fields: Mapping[str, Any]
    note: str = ""
    restates: tuple[str, ...] = ()

    @property
    def written(self) -> dict[str, Any]:
        """The fields as plain data. That compares by content, as a card's words do not."""
        return {name: encode(value) for name, value in self.fields.items()}


@dataclass(frozen=True, eq=False)
class Errata:
    """A card file counts as errata that bring `new` cards. `is_compiled` marks our own reading."""

    game: str
    name: str
    effective: date
    cards: Mapping[str, Erratum]
    rules: Mapping[str, bool]
    edition: str | None = None
    new: Mapping[str, Card] = field(default_factory=dict)
    is_compiled: bool = False


def is_card_file(text: str) -> bool:
    root = Parsed.of(text).document.root
    return isinstance(root, Keyed) and kinds_of(root) == [CARDS]


def read_errata(
    path: Path,
    text: str | None = None,
    pools: Callable[[str], Pool] | None = pool,
    *,
    is_compiled: bool = False,
) -> Errata:
    """With no `pools`, a card that does not ship is taken on trust."""
    with reading(str(path)):
        text = Parsed.of(read_text(path) if text is None else text)
    if is_card_file(text):
        return _new_cards(*read_card_file(path, text, pools or pool), path)
    with opened(path, text) as (document, faults):
        expect_kind(document, ERRATA)
        game = game_of(document, faults)
        rules, printed, decoder = engine(game), (pools or pool)(game), Decoder(faults)
        _date_named_edition(document.root, game)
        file = decoder.record(document.root, ErrataFile, "the file")
        cards: dict[str, Erratum] = {}
        for written, node in file.cards.items():
            with faults.catching():
                before = len(faults.found)
                erratum = _erratum(written, node, rules.card, decoder)
                if not (pools or written in printed.names):
                    cards[written] = erratum
                    continue
                name = printed.names.find(written)
                if name in cards:
                    faults.add(f"{quoted(name)} is changed twice.", "Merge the two.", at=written)
                card: Any = printed.cards[name]
                cards[name] = erratum
                if len(faults.found) == before:
                    changed = replace(card, **erratum.fields, name=Written.on(node.line, name))
                    rules.check_card(changed, printed.names, faults)
        switches = Names("rule switch", ((name, name) for name in rules.switches))
        turned = {}
        for written, on in file.rules.items():
            with faults.catching():
                turned[switches.find(written)] = on
    return Errata(game, file.name, file.effective, cards, turned, file.edition, {}, is_compiled)


def _new_cards(game: str, cards: list[Card], path: Path) -> Errata:
    """A card that has come to ship since the file was imported is played as it ships."""
    if not cards:
        raise fault('The file has no "cards".', file=path)
    name = f"{cards[0].set}: {cards[0].name}" + f" and {len(cards) - 1} more" * (len(cards) > 1)
    new = {str(one.name): one for one in cards if one.name not in pool(game).names}
    return Errata(game, name, date.min, {}, {}, new=new)


def _date_named_edition(root: Node, game: str) -> None:
    """Where `effective` names an edition, put that edition's first day in its place."""
    assert isinstance(root, Keyed)
    days = first_days([game])
    for key, value in root.items():
        if fold(key) == "effective" and isinstance(value, Written) and value in days:
            root[key] = Written.on(value.line, days.find(value).isoformat())


def _erratum(name: str, node: Node, card: type, decoder: Decoder) -> Erratum:
    what, remarks = f"the card {quoted(name)}", Keyed()
    if node in ("", {}):
        decoder.faults.add(f"Nothing changes in {what}.", "Give it a field or a note.", at=name)
    if isinstance(node, Keyed):
        # An alias can give two cards one node, so it must not be changed.
        node = copy(node)
        remarks.update({key: node.pop(key) for key in [*node] if fold(key) in (NOTE, RESTATES)})
        for key in (key for key in node if node[key] == "" and fold(key) in keys(card)):
            hint = "Write 0 or [] to take it away, or leave the key out to keep it."
            decoder.faults.add(f"{quoted(key)} has no value.", hint, at=key)
    fields = decoder.fields(node, card, what)
    if "abilities" in fields and UNSUPPORTED in keys(card):
        fields.setdefault(UNSUPPORTED, None)  # the reason has gone with the gap
    return Erratum(fields, **decoder.fields(remarks, Erratum, what))


@compiled.for_each_game("errata")
def shipped_errata(game: str) -> tuple[Errata, ...]:
    files = map(read_errata, yaml_files(shipped.RULINGS / game / "errata"))
    return tuple(replace(one, cards=compiled.Packed(one.cards)) for one in files)
