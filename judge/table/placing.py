"""Where things go on a board: a place that is said, or else the first in which they can be."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass
from itertools import count

from judge.faults import Fault, InputError, fault, quoted
from judge.names import series
from judge.table import persons
from judge.table.board import staged
from judge.table.conditions import Conditions
from judge.table.describing import Ambiguous, Described, Describer
from judge.table.pieces import Area, Draft, Facts
from judge.table.words import Words

PLACE_NOUNS = ("battlefield", "zone", "pile")
PREPOSITIONS = ("at", "in", "on")
STAND_IN = "stand-in"
REST_OF_DECK = {"card": "blank", "count": 19}


@dataclass
class Mention:
    """Objects that a player is said to have. A place that `is_shared` was said of a later one."""

    seat: str
    found: Described
    area: Area | None = None
    is_shared: bool = False


class Places:
    """`notes` say what was done unasked."""

    def __init__(self, draft: Draft, conditions: Conditions) -> None:
        self.draft, self.conditions = draft, conditions
        self.notes: list[str] = []
        self.last: str | None = None
        # What a sentence has told of so far. Its last words may yet say more of these.
        self.mentions: list[Mention] = []

    def of(self, seat: str) -> dict[str, Area]:
        """A player's areas, by name."""
        theirs = (area for area in self.draft.areas.values() if area.keys[0] == seat)
        return {area.keys[-1].replace("_", " "): area for area in theirs}

    def battlefields(self, seat: str) -> list[Area]:
        """A player's side of each that the mode starts with."""
        sites = [area for name, area in self.of(seat).items() if name in self.of("battlefields")]
        return sites[: 2 if self.draft.get(("mode",)) in (None, "1v1") else 3]

    def home(self, seat: str) -> Area:
        """Where a player's things are in play, if no more is said."""
        return next(one for one in self.of(seat).values() if one.is_list and one.keys[-1] != "hand")

    def after_preposition(self, words: Words, seat: str, *, leads: bool = False) -> Area | None:
        """Only a place that `leads` its sentence can follow a full stop."""
        start = words.at
        if self.last and words.take("there"):
            return self.of(seat).get(self.last)
        is_said = (leads or not words.after_stop) and words.take(*PREPOSITIONS, "as")
        if is_said and (area := self.named(words, seat)):
            return area
        words.at = start
        return None

    def named(self, words: Words, seat: str) -> Area | None:
        """An area by its name, or a battlefield by its card. It may be said to be another's."""
        start = words.at
        if not (area := self._by_card(words, seat)):
            owner = words.meaning(persons.owners(one for one in "ABCD" if self.of(one))) or seat
            words.take("the", "its", *persons.THEIRS)
            area = words.meaning(self.of(owner))
            if not area and self.battlefields(seat) and words.take("a battlefield", "battlefield"):
                area = self.likeliest(owner)
            others = [one for one in self.battlefields(seat) if one.keys[-1] != self.last]
            if not area and len(others) == 1 and words.take("other battlefield", "other one"):
                [area] = others
            if area and area.keys[-1] in self.of("battlefields"):
                area = self.of(seat)[area.keys[-1]]
        if not area:
            words.at = start
            return None
        words.take(*PLACE_NOUNS)
        self.last = area.keys[-1].replace("_", " ")
        return area

    def _by_card(self, words: Words, seat: str) -> Area | None:
        """A battlefield that is new to the board takes the first place that has no card."""
        start, sites = words.at, self.of("battlefields")
        if not sites or words.next in self.of(seat) or words.next in PLACE_NOUNS:
            return None
        words.take("the")
        describer = Describer(words, sites["left"].entry, self.conditions, ("battlefields",))
        if not (card := describer.of_type("battlefield")):
            words.at = start
            return None
        held = {name: self.draft.entries(area) for name, area in sites.items()}
        for name, entries in held.items():
            if any(one.get("card") == card for one in entries):
                return self.of(seat)[name]
        free = [area for area in self.battlefields(seat) if not held[area.keys[-1]]]
        if not free:
            raise fault(f"No battlefield is left for {card}.", f'Say "left is {card}".')
        used = [*filter(self.units, free), *(one.area for one in self.mentions)]
        area = min(free, key=lambda one: (one not in self._open_to(seat), one in used))
        self.draft.put(sites[area.keys[-1]], [{"card": card}])
        self.notes.append(f"{card} is {quoted(area.keys[-1])}.")
        return area

    def likeliest(self, seat: str) -> Area:
        """A battlefield that a player has units at, or else one that nobody else has."""
        free = self._open_to(seat) or self.battlefields(seat)
        told = [one.area for one in self.mentions]
        return next((area for area in free if self.units(area) or area in told), free[0])

    def _open_to(self, seat: str) -> list[Area]:
        others = (area for area in self.draft.areas.values() if area.keys[0] != seat)
        taken = {area.keys[-1] for area in others if area.is_list and self.draft.entries(area)}
        taken |= {one.area.keys[-1] for one in self.mentions if one.area and one.seat != seat}
        return [area for area in self.battlefields(seat) if area.keys[-1] not in taken]

    def units(self, area: Area) -> list[Facts]:
        faceup = (one for one in self.draft.entries(area) if not _is_hidden(one))
        return [one for one in faceup if "might" in one or self.type_of(one) == "unit"]

    def put_mentions(self) -> None:
        """A shared place takes only what can be there."""
        for one in self.mentions:
            if one.area and (not one.is_shared or self._fits(one.area, one.found)):
                self.draft.add(one.area, one.found.entries())
            else:
                self._put_unasked(one.seat, one.found)
        self.mentions.clear()

    def check_no_combat(self) -> None:
        for name in self.of("battlefields"):
            there = [at for at in self.draft.areas.values() if at.is_list and at.keys[-1] == name]
            if (seats := [area.keys[0] for area in there if self.units(area)])[1:]:
                cause = f"{series(seats)} have units at {name}, and we cannot tell who attacks."
                said = f"{seats[0]} is attacking {name} with X and {seats[1]} is defending with Y"
                raise Ambiguous(Fault(cause, f'Say "{said}".'))

    def put_on_top(self, area: Area, entries: list[Facts]) -> None:
        """A deck that nobody has listed still has cards under these."""
        self.draft.put(area, [*entries, *(self.draft.entries(area) or [REST_OF_DECK])])

    def _put_unasked(self, seat: str, found: Described) -> None:
        """It goes to its type's own place, into play, or into the hand."""
        areas = list(self.of(seat).values())
        kind = self.type_of(found.facts)
        order = [area for area in areas if area.keys[-1].removesuffix("s") == kind]
        if found.facts.get("facedown") and self.battlefields(seat):
            order += [self.likeliest(seat), *self._open_to(seat)]
        else:
            order += areas if kind == "blank" else [self.home(seat), *areas]
        area = next((one for one in order if self._fits(one, found)), order[0])
        self.draft.add(area, found.entries())
        name = found.facts.get("card", "It")
        self.notes.append(f"{name} is under {quoted(' '.join(area.keys))}.")

    def type_of(self, facts: Facts) -> str:
        name = str(facts.get("card", ""))
        return str(getattr(self.conditions.setting.cards.get(name), "type", name)).lower()

    def _fits(self, area: Area, found: Described) -> bool:
        trial = Places(copy(self.draft), self.conditions)
        trial.draft.add(area, found.entries())
        trial.settle_stand_ins()
        try:
            staged(trial.draft.finished(), self.conditions)
        except InputError:
            return False
        return True

    def hold(self, area: Area) -> None:
        """Control of a battlefield needs a unit there, so one stands in until another comes."""
        seat, place = area.keys
        if place not in self.of("battlefields"):
            raise fault(f"{quoted(place)} is not a battlefield.")
        if not self.units(area):
            taken = {piece.label for piece in self.draft.pieces()}
            labels = (f"{STAND_IN} {n}" if n > 1 else STAND_IN for n in count(1))
            label = next(one for one in labels if one not in taken)
            self.draft.add(area, [{"might": 1, "as": label}])
            self.notes.append(f"{seat} needs a unit at {place}, and has {quoted(label)} for now.")

    def settle_stand_ins(self) -> None:
        """A hidden card gets the unit that it needs, and a stand-in gives way to a real one."""
        for area in self.draft.areas.values():
            if area.is_list and area.keys[-1] in self.of("battlefields"):
                entries = self.draft.entries(area)
                if any(map(_is_hidden, entries)):
                    self.hold(area)
                if len(self.units(area)) > 1 and any(map(_stands_in, entries)):
                    self.draft.put(area, [one for one in entries if not _stands_in(one)])


def _stands_in(facts: Facts) -> bool:
    return facts.keys() == {"might", "as"} and str(facts["as"]).startswith(STAND_IN)


def _is_hidden(facts: Facts) -> bool:
    return str(facts.get("facedown")).lower() == "true"
