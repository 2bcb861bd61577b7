"""A game's penalty guide in the order of its sections, so that each reference leads somewhere."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from judge.site import addresses
from judge.site.books import Books, in_order
from judge.store.penalties import Penalty
from judge.store.rulebooks import TOURNAMENT


class Passage(NamedTuple):
    """`infraction` is None for one that several share."""

    text: str
    penalty: str | None
    infraction: Penalty | None


class Guide:
    def __init__(self, penalties: Sequence[Penalty], books: Books) -> None:
        self._penalties, self._books = penalties, books
        found: dict[str, dict[str, Passage]] = {}
        for it in penalties:
            found.setdefault(it.section, {})[it.definition] = Passage(it.definition, None, it)
            for one in (*it.cases, *it.upgrades, *it.remedy, *it.exceptions, *it.notes):
                passage = Passage(one.text, one.penalty, None if one.general else it)
                found.setdefault(one.section, {}).setdefault(one.text, passage)
        self.sections = {one: list(found[one].values()) for one in sorted(found, key=in_order)}

    def address(self, section: str, here: Penalty | None = None) -> str | None:
        """The infraction that a section is part of, unless that is `here`, or else its passage."""
        for it in self._penalties:
            if _is_within(section, it.section) and it != here:
                return addresses.penalty(it.game, it.id)
        edition = str(self._penalties[0].document_date)
        if address := self._books.address(TOURNAMENT, edition, section):
            return address
        held = self.sections
        nearest = [
            *(one for one in held if _is_within(one, section)),
            *(one for one in reversed(held) if _is_within(section, one)),
            *(one for one in held if any(section in it.text for it in held[one])),
        ]
        return addresses.at(addresses.guide(self._books.game), nearest[0]) if nearest else None


def _is_within(section: str, other: str) -> bool:
    return f"{section}.".startswith(f"{other}.")
