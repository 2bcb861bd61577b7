"""Imported card English, compiled into definitions that the engine plays.

Readings follow from the user's records, so the store keeps them and nothing else does. A text is
compiled once, and after that only its reading is decoded, when its card is wanted.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import date
from hashlib import blake2b
from itertools import groupby
from pathlib import Path
from typing import Any

from judge import compiler
from judge.faults import InputError
from judge.frozen import frozen_keyed
from judge.games.protocol import Card
from judge.importers.fingerprints import fingerprint
from judge.library.cards import Pool, read_card_file
from judge.library.encode import encode
from judge.library.errata import RESTATES, Errata, read_errata
from judge.store.own_texts import OwnText

PLACE = Path("the reading")
BEHAVIOUR = ("abilities", "effect_text")


@frozen_keyed
class CompiledText:
    """Our reading of one `official` text: of an erratum from its day, or else of a new card.

    `fields` is JSON in the card language. With anything `unread` it is only a draft. `source` names
    the announcement, or a new card's set. `key` is a digest of all that was compiled.
    """

    game: str
    card: str
    source: str
    effective: date | None
    official: str
    fields: str
    unread: str
    names: tuple[str, ...] = ()
    key: str

    @property
    def problem(self) -> str:
        return f"These words were not understood: {self.unread}"


class TextCompiler:
    """`known` gives earlier readings by their keys."""

    def __init__(self, game: str, known: Callable[[], Mapping[str, CompiledText]]) -> None:
        self.game = game
        self._known = known

    def new_card(self, text: OwnText, pool: Pool) -> CompiledText | None:
        """None if not even its type and numbers make a card."""
        body, name = text.body, text.body["name"]
        key = _key(body)
        if known := self._known().get(key):
            return known
        facts = body.get("facts", ())
        reading = compiler.read_card(self.game, name, body.get("type", ""), facts, text.wording)
        names = {"codes": body.get("codes", []), "aliases": body.get("other_names", [])}
        found = CompiledText(
            game=self.game,
            card=name,
            source=body.get("set") or "Imported",
            effective=None,
            official=text.wording,
            fields=json.dumps(
                {**{key: names[key] for key in names if names[key]}, **reading.fields}
            ),
            names=(*names["aliases"], *names["codes"]),
            unread=" ".join(map(str, reading.unread)),
            key=key,
        )
        found = replace(found, unread=found.unread or _fault(lambda: definition(found, pool)))
        return None if _fault(lambda: definition(found, pool)) else found

    def erratum(
        self,
        text: OwnText,
        card: Card,
        pool: Pool,
        numbers: Mapping[str, int],
        start: tuple[Card, str] | None,
    ) -> CompiledText:
        """A card's new `numbers` and, given a definition and wording to `start` from, its text."""
        base, old = start or (card, None)
        ours, theirs = encode(card), encode(base)
        key = _key([text.body, str(text.applies), ours, theirs, numbers, old])
        if known := self._known().get(key):
            return known
        reading = compiler.Reading({})
        if old is not None:
            reading = compiler.read_erratum(self.game, base, old, text.wording)
        undone = {one: theirs.get(one, []) for one in BEHAVIOUR if theirs.get(one) != ours.get(one)}
        found = CompiledText(
            game=self.game,
            card=str(card.name),
            source=text.source,
            effective=text.applies,
            official=text.wording if start else "",
            fields=json.dumps({**undone, **reading.fields, **numbers}),
            unread=" ".join(map(str, reading.unread)),
            key=key,
        )
        return replace(found, unread=found.unread or _fault(lambda: as_errata([found], pool)))


def definition(text: CompiledText, pool: Pool) -> Card:
    """A new card. One that was not read whole is known, and unsupported."""
    fields = json.loads(text.fields)
    if text.unread:
        fields = {key: fields[key] for key in fields if key not in BEHAVIOUR}
        fields["unsupported"] = text.problem
    file = {"game": text.game, "set": text.source, "cards": {text.card: fields}}
    [card] = read_card_file(PLACE, _yaml(file), lambda _: pool)[1]
    return card


def with_new_cards(pool: Pool, texts: Iterable[CompiledText]) -> Pool:
    new = {one.card: one for one in texts if one.effective is None}
    tokens = (name for name in new if json.loads(new[name].fields).get("supertype") == "token")
    whole: Pool = pool.extended(
        {name: one.names for name, one in new.items()},
        lambda name: definition(new[name], whole),
        tokens,
    )
    return whole


def as_errata(texts: Iterable[CompiledText], pool: Pool) -> list[Errata]:
    """The errata that were read whole, gathered by announcement."""
    found = []
    read = (one for one in texts if one.effective and not one.unread)
    for (game, name, day), group in groupby(
        read, lambda one: (one.game, one.source, one.effective)
    ):
        cards: dict[str, dict[str, Any]] = {}
        for one in group:
            fields = cards.setdefault(one.card, {})
            fields.update(json.loads(one.fields))
            if one.official:
                fields.setdefault(RESTATES, []).append(fingerprint(one.official))
        file = {"game": game, "name": name, "effective": str(day), "cards": cards}
        found.append(read_errata(PLACE, _yaml(file), lambda _: pool, is_compiled=True))
    return found


def restating(text: CompiledText) -> dict[str, str]:
    """What an errata file says to show that it carries out a text."""
    return {RESTATES: fingerprint(text.official)} if text.official else {}


def _yaml(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=1)


def _fault(decode: Callable[[], object]) -> str:
    try:
        decode()
    except InputError as error:
        return error.faults[0].cause
    return ""


def _key(facts: Any) -> str:
    return blake2b(json.dumps(facts).encode(), digest_size=12).hexdigest()
