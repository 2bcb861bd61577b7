"""An erratum's new text, read whole or as a revision of the old one."""

from __future__ import annotations

from copy import deepcopy
from typing import Any

from judge.compiler.reading import Passage, Reading
from judge.compiler.riftbound import labels, normal_form, wordings
from judge.compiler.riftbound.facts import Facts
from judge.compiler.riftbound.passages import Reader
from judge.compiler.riftbound.revision import Revision, kind_of
from judge.games.protocol import Card
from judge.library.encode import encode

TEXTS = ("abilities", "effect_text")


def read_erratum(card: Card, old: str, new: str) -> Reading:
    fields = encode(card)
    facts = Facts.of(str(card.name), fields)
    ours = {key: fields.get(key, []) for key in TEXTS}
    reader = Reader(facts, bool(ours["effect_text"]))
    old = old if old.strip() else wordings.earlier_text(new, facts) or ""
    after = reader.passages(new)
    found = _anew(ours, after)
    if old and card.supported and (found.fields or found.unread):
        before = reader.passages(old)
        # Some sources leave out effect text, so one that appears may be no addition.
        compared = {"abilities", *(one.field for one in before)}
        mine = {key: ours[key] for key in compared}
        revision = Revision(facts, mine, before, is_whole=wordings.is_known(old, facts))
        revised = revision.to([one for one in after if one.field in compared])
        rest = _anew(ours, [one for one in after if one.field not in compared])
        lent = {key: some for key, some in rest.fields.items() if key not in compared}
        found = Reading({**revised.fields, **lent}, revised.unread + rest.unread)
    changed = deepcopy(dict(found.fields))
    if not card.supported:
        changed.setdefault("abilities", ours["abilities"])
    labels.label([one for some in changed.values() for one in some])
    stated = {key: value for one in after for key, value in one.facts.items()}
    changed |= {key: value for key, value in stated.items() if fields.get(key) != value}
    return Reading(changed, found.unread)


def _anew(ours: dict[str, list[Any]], passages: list[Passage]) -> Reading:
    """All of a text, keeping our own spelling of each ability that it still has."""
    fields: dict[str, list[Any]] = {"abilities": []}
    for passage in passages:
        for ability in passage.abilities:
            earlier = [one for one in ours[passage.field] if kind_of(one) == kind_of(ability)]
            same = [one for one in earlier if normal_form.is_same([one], [ability])]
            kept = same[:1] or labels.named_like([ability], earlier)
            fields.setdefault(passage.field, []).extend(kept)
    changed = {
        key: some for key, some in fields.items() if not normal_form.is_same(some, ours[key])
    }
    return Reading(changed, tuple(one for passage in passages for one in passage.unread))
