"""The lines of a Grand Archive scenario."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from judge.games import lines
from judge.games.grand_archive.cards import Card, CardType
from judge.games.reader import Reader
from judge.games.stage import Stage


class Verb(lines.Verb):
    ATTACKS = "A attacks [T] with U [wielding W]"
    PLAYS = "A plays X [ability 2] [on T] [with U] [wielding W] [paying with Y and Z]"
    WIELDS = "A wields W"
    INTERCEPTS = "B intercepts with U"
    RETALIATES = "B retaliates with U [and V]"
    MATERIALIZES = "A materializes X"
    PASSES = "A passes"
    ENDS = "A ends the turn"
    RESOLVE = "resolve"
    SETTLE = "settle"


DECLINES = {"does not intercept": Verb.INTERCEPTS, "does not retaliate": Verb.RETALIATES}
SYNONYMS = {"activates": Verb.PLAYS, **DECLINES}

Handles = tuple[str, ...]


@dataclass
class Line:
    """A line with its names checked. None marks a clause that it leaves out."""

    verb: Verb
    player: str = ""
    card: str = ""
    units: Handles = ()
    targets: Handles | None = None
    weapons: Handles | None = None
    payment: Handles | None = None
    ability: int | None = None


class LineReader:
    def __init__(self, reader: Reader, stage: Stage[Any, Any, Card, Any]) -> None:
        self.reader = reader
        self.stage = stage
        self.labels = stage.labels

    def read(self) -> Line:
        line = Line(*Verb.read(self.reader, self.stage.players, SYNONYMS))
        if not self.reader.is_after(*DECLINES):
            self._clauses(line)
        self.reader.finish(line.verb.form)
        return line

    def _clauses(self, line: Line) -> None:
        reader = self.reader
        match line.verb:
            case Verb.ATTACKS:
                self._attack(line)
            case Verb.PLAYS:
                self._play(line)
            case Verb.WIELDS:
                line.weapons = self.reader.some(self.labels.read_object)
            case Verb.INTERCEPTS:
                reader.need("with")
                line.units = (self._object(),)
            case Verb.RETALIATES:
                reader.need("with")
                self._armed_units(line)
            case Verb.MATERIALIZES:
                line.card = self._object()
            case Verb.PASSES:
                reader.take("opportunity", "priority")
            case Verb.ENDS:
                reader.need(*lines.THE_TURN)

    def _attack(self, line: Line) -> None:
        if not self.reader.take("with"):
            line.targets = self.reader.some(self.labels.read)
            self.reader.need("with")
        self._armed_units(line)
        for handle in line.units:
            if self._is(handle, CardType.ATTACK):
                hint = f"Write: {line.player} plays {handle} on T [wielding W]"
                raise self.reader.fault("an attack card is played.", hint)
        if len(line.units) > 1:
            raise self.reader.fault("units attack one at a time.", "Give each its own line.")

    def _play(self, line: Line) -> None:
        line.card = self._object()
        if self.reader.take("ability"):
            if not (number := self.reader.number()):
                raise self.reader.fault("the ability's number is missing.", "Count from 1.")
            line.ability = number
        of_attack = ("with", "wielding") if self._is(line.card, CardType.ATTACK) else ()
        for clause in self.reader.clauses("on", "paying with", *of_attack):
            if clause == "on":
                line.targets = self.reader.some(self.labels.read)
            elif clause == "paying with":
                line.payment = self.reader.some(self.labels.read)
            elif clause == "with":
                self._armed_units(line)
            else:
                line.weapons = self.reader.some(self.labels.read_object)
        if len(line.units) > 1:
            raise self.reader.fault("one unit performs an attack card.", "Name only one.")

    def _armed_units(self, line: Line) -> None:
        """Units and weapons, in one list or with the weapons after "wielding"."""
        named = self.reader.several(self._object)
        weapons = tuple(one for one in named if self._is(one, CardType.WEAPON))
        line.units = tuple(one for one in named if one not in weapons)
        if self.reader.take("wielding"):
            line.weapons = weapons + self.reader.some(self.labels.read_object)
        elif weapons:
            line.weapons = weapons

    def _object(self) -> str:
        return self.labels.read_object(self.reader)

    def _is(self, handle: str, card_type: CardType) -> bool:
        card = self.stage.card_of(handle)
        return card is not None and card.type is card_type
