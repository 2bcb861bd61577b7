"""An erratum as the least change to a definition: only the passages that differ are read anew."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

from judge.compiler.reading import Passage, Reading, Unread
from judge.compiler.riftbound.carrying import carried
from judge.compiler.riftbound.facts import Facts
from judge.compiler.riftbound.labels import named_like
from judge.compiler.riftbound.normal_form import is_same, normal_form
from judge.compiler.riftbound.sentences import WITH_A_COST
from judge.compiler.riftbound.spelling import KEYWORDS

Place = tuple[str, int]
LEAST_LIKENESS = 0.4
NO_PLACE = "It is not clear which of the card's abilities these words were."
KINDS = {"when": "when", "activate": "activate", "spell": "spell", "empower_cost": "empower"}
KINDS |= {"equip": "equip", "repeat": "repeat", "flow": "flow"}
OPENS_A_TRIGGER = {"when", "whenever", "at", "deathknell", "time"}


class Revision:
    """`is_whole` says that `old` is known to be all of the text that `ours` was written from."""

    def __init__(
        self, facts: Facts, ours: Mapping[str, list[Any]], old: Sequence[Passage], *, is_whole: bool
    ) -> None:
        self._facts, self._ours, self._old, self._is_whole = facts, ours, old, is_whole
        self._free = [(key, index) for key, some in ours.items() for index in range(len(some))]
        self._exact = {one: places for one in old if (places := self._claim(one))}
        self._places = self._exact | self._shared_out(
            [one for one in old if one not in self._exact and (one.unread or one.abilities)]
        )

    def to(self, new: Sequence[Passage]) -> Reading:
        """The fields that change, and what could not be read."""
        slots = {key: [[one] for one in some] for key, some in self._ours.items()}
        starts: dict[str, list[Any]] = {key: [] for key in slots}
        unread: list[Unread] = []
        latest: dict[str, list[Any]] = dict(starts)
        for before, after in _paired(self._old, new, self._exact):
            places = self._places.get(before, []) if before else []
            mine = [self._ours[key][index] for key, index in places]
            abilities, faults = self._revised(before, after, mine)
            unread += faults
            for key, index in places:
                latest[key] = slots[key][index]
                if abilities != mine:
                    latest[key].clear()
            if after and abilities != mine:
                latest[after.field] += abilities
        fields = {
            key: [*starts[key], *(one for slot in slots[key] for one in slot)] for key in slots
        }
        changed = {key: some for key, some in fields.items() if some != self._ours[key]}
        return Reading(changed, tuple(unread))

    def _revised(
        self, old: Passage | None, new: Passage | None, mine: list[Any]
    ) -> tuple[list[Any], Sequence[Unread]]:
        if old is None:
            assert new
            is_there = not new.unread and self._claim(new)
            return [] if is_there else new.abilities, new.unread
        is_empty = not old.unread and not old.abilities
        is_certain = is_empty or old in self._exact or (bool(mine) and self._is_whole)
        if new is None:
            return ([], ()) if is_certain else (mine, [Unread(old.text, NO_PLACE)])
        if not (self._is_whole or is_certain or old.unread or self._is_quoted_from(old, mine)):
            return self._after_another_wording(old, new, mine)
        if _is_unchanged(old, new) or (not old.unread and self._is_read_as(new, old.abilities)):
            return mine, ()
        if self._is_read_as(new, mine):
            return mine, ()
        # Where the grammar read the old words, its doubt about the new ones is to be believed.
        if old not in self._exact:
            facts = replace(self._facts, lent=new.field == "effect_text")
            if mine and (found := carried(old, new, mine, facts)) is not None:
                return found, ()
        if new.unread:
            return mine, new.unread
        if is_certain:
            return named_like(new.abilities, mine), ()
        return mine, [Unread(old.text, NO_PLACE)]

    def _is_quoted_from(self, passage: Passage, mine: list[Any]) -> bool:
        """Whether a passage is our ability with some of its instructions left out."""
        said, ours = (_outline(one) for one in (passage.abilities, mine))
        return bool(mine) and all(part in ours for part in said)

    def _after_another_wording(
        self, old: Passage, new: Passage, mine: list[Any]
    ) -> tuple[list[Any], Sequence[Unread]]:
        """The old words are not those that we had, as when an erratum has been missed."""
        said, ours = (_outline(one) for one in (old.abilities, mine))
        if new.unread or not mine or len(said) < len(ours):
            return mine, new.unread or [Unread(old.text, NO_PLACE)]
        return named_like(new.abilities, mine), ()

    def _is_read_as(self, passage: Passage, abilities: list[Any]) -> bool:
        return not passage.unread and is_same(passage.abilities, abilities)

    def _claim(self, passage: Passage) -> list[Place]:
        """Take the abilities that are exactly what a passage reads as, if all are there."""
        wanted, found = Counter(normal_form(passage.abilities)), []
        for key, index in self._free if not passage.unread else ():
            form = Counter(normal_form([self._ours[key][index]]))
            if key == passage.field and form <= wanted:
                wanted -= form
                found.append((key, index))
        if wanted:
            return []
        self._free = [place for place in self._free if place not in found]
        return found

    def _shared_out(self, passages: list[Passage]) -> dict[Passage, list[Place]]:
        """The abilities of each passage that reads otherwise or not at all, where that is sure."""
        if self._is_whole and len(passages) == 1:
            return {passages[0]: [one for one in self._free if one[0] == passages[0].field]}
        rivals: dict[tuple[Passage, ...], list[Place]] = {}
        for key, index in self._free:
            could = (
                one for one in passages if _could_say(one, self._ours[key][index], self._facts)
            )
            rivals.setdefault(tuple(one for one in could if one.field == key), []).append(
                (key, index)
            )
        if () in rivals and self._is_whole:
            return {}
        found: dict[Passage, list[Place]] = {}
        doubtful: set[Passage] = set()
        for some, places in rivals.items():
            if len(some) == 1 and (self._is_whole or len(places) == 1):
                found.setdefault(some[0], []).extend(places)
            elif len(some) == len(places) and self._is_whole:
                for one, place in zip(some, places, strict=True):
                    found.setdefault(one, []).append(place)
            else:
                doubtful.update(some)
        return {one: places for one, places in found.items() if one not in doubtful}


def _is_unchanged(old: Passage, new: Passage) -> bool:
    return (old.field, old.words, old.abilities) == (new.field, new.words, new.abilities)


def _paired(
    old: Sequence[Passage], new: Sequence[Passage], exact: Container[Passage]
) -> list[tuple[Passage | None, Passage | None]]:
    """Each new passage with the old one that is most like it, and then those that have gone."""
    likenesses = sorted(
        (
            (SequenceMatcher(None, before.words, after.words, autojunk=False).ratio(), i, j)
            for i, before in enumerate(old)
            for j, after in enumerate(new)
            if before.field == after.field
        ),
        key=lambda one: (-one[0], abs(one[1] - one[2])),
    )
    earlier: dict[int, int] = {}
    for likeness, i, j in likenesses:
        is_unrelated = likeness < LEAST_LIKENESS and old[i] in exact
        if not is_unrelated and j not in earlier and i not in earlier.values():
            earlier[j] = i
    gone = [(one, None) for i, one in enumerate(old) if i not in earlier.values()]
    return [*gone, *((old[earlier[j]] if j in earlier else None, one) for j, one in enumerate(new))]


def kind_of(ability: Any) -> str:
    if isinstance(ability, str):
        return ability.split()[0]
    return KINDS.get(next(iter(ability)), "passive")


def _outline(abilities: list[Any]) -> list[Any]:
    """Each instruction of some abilities, and all the rest of each, in a form to compare."""
    parts = []
    for ability in map(json.loads, normal_form(abilities)):
        if isinstance(ability, dict):
            parts += [
                *ability.pop("targets"),
                *ability.pop("spell", ()),
                *ability.pop("do", ()),
            ]
        parts.append(ability)
    return parts


def _could_say(passage: Passage, ability: Any, facts: Facts) -> bool:
    """Whether an ability is of the kind that a passage gives, even one that is unread."""
    if not passage.unread:
        return kind_of(ability) in map(kind_of, passage.abilities)
    words = list(passage.words[: passage.words.index(".")] if passage.words else ".")
    if words[0] in ("level", "legion", "empowered") and ">" in words[:-1]:
        words = words[words.index(">") + 1 :]
    if words[0] in WITH_A_COST or (words[0].split()[0] in KEYWORDS and len(words) == 1):
        return kind_of(ability) == words[0].split()[0]
    if facts.type == "spell":
        return kind_of(ability) in ("spell", "when", "passive")
    if not OPENS_A_TRIGGER.isdisjoint((words[0], *words[2:3])) and "would" not in words:
        return kind_of(ability) == "when"
    is_activated = ":" in words and '"' not in words[: words.index(":")]
    return kind_of(ability) in (("activate",) if is_activated else ("passive", "when"))
