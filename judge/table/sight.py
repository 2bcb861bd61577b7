"""Which object some words point at, as play stands: "their Skulker at left", "my hidden Block"."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from judge.games.position import Position
from judge.games.short_names import short_names
from judge.table import observing, persons
from judge.table.board import staged
from judge.table.conditions import Conditions
from judge.table.describing import LONGEST_NAME
from judge.table.placing import PREPOSITIONS
from judge.table.state import State
from judge.table.words import Words

HIDDEN = ("hidden", "facedown", "face down")


class Sight:
    def __init__(self, state: State, position: Position, conditions: Conditions) -> None:
        self.state, self.stage = state, state.stage
        self.position, self.conditions = position, conditions
        self.slots = {slot.handle: slot for slot in self.stage.slots}
        self._names = short_names(
            (one.printed or one.handle, one.handle) for one in self.stage.slots
        )

    @cached_property
    def _facts(self) -> observing.Facts:
        return observing.facts(self.position, staged(self.state.board, self.conditions))

    def fact(self, subject: str, name: str) -> Any:
        return self._facts.get(subject, {}).get(name)

    def sides(self, seat: str) -> dict[str, str]:
        return persons.sides(seat, getattr(self.stage.board, "mode", None))

    def seat_of(self, handle: str) -> str:
        return str(self.fact(handle, "controller") or self.slots[handle].seat)

    def card(self, handle: str) -> object:
        return self.conditions.setting.cards.get(self.slots[handle].printed or "")

    def named(self, words: Words) -> list[str]:
        """Step over a name or a part of one, and return all the objects that have it."""
        for end, text in words.runs(LONGEST_NAME):
            whole = [one for one in self.stage.labels.objects.meanings(text) if one in self.slots]
            if meant := whole or self._names.meanings(text):
                words.at = end
                return list(meant)
        return []

    def hidden(self, handles: Sequence[str]) -> list[str]:
        return [one for one in handles if self.fact(one, "facedown")]

    def at_place(self, words: Words, handles: list[str]) -> list[str]:
        """Step over a place, if just one of several objects is there."""
        start = words.at
        if handles[1:] and words.take(*PREPOSITIONS):
            words.take("the")
            if len(there := [one for one in handles if self.fact(one, "at") == words.next]) == 1:
                words.at += 1
                return there
        words.at = start
        return handles

    def playable(self, handles: list[str], seat: str, said: Sequence[str]) -> list[str]:
        """Of the copies of a card that is played, those in the zone that is said, or the hand."""
        own = [one for one in handles if self.seat_of(one) == seat]
        if any(one == "from" and zone in ("hiding", *HIDDEN) for one, zone in pairwise(said)):
            return self.hidden(own)
        zone = "trash" if {"trash", "graveyard", "flow"} & {*said} else "hand"
        there = [one for one in own if self.fact(one, "at") == zone]
        # Copies in one hand or pile are alike, but a hidden one would be played otherwise.
        return own if zone == "hand" and self.hidden(own) else there[:1] or own

    def battlefield(self, seats: str) -> str | None:
        """The only one that some players control."""
        sites = (handle for handle, slot in self.slots.items() if slot.area == "battlefield")
        held = [one for one in sites if (self.fact(one, "controller") or "-") in seats]
        return held[0] if len(held) == 1 else None
