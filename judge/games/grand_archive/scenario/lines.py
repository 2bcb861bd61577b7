"""The lines of a Grand Archive scenario."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto

from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.scenario.roster import Roster
from judge.games.reader import Reader


class Verb(StrEnum):
    ATTACKS = auto()
    PLAYS = auto()
    WIELDS = auto()
    INTERCEPTS = auto()
    RETALIATES = auto()
    MATERIALIZES = auto()
    PASSES = auto()
    ENDS = auto()
    RESOLVE = auto()
    SETTLE = auto()


FORMS = {
    Verb.ATTACKS: "A attacks [T] with U [wielding W]",
    Verb.PLAYS: "A plays X [on T] [with U] [wielding W] [paying with Y and Z]",
    Verb.WIELDS: "A wields W",
    Verb.INTERCEPTS: "B intercepts with U",
    Verb.RETALIATES: "B retaliates with U [and V]",
    Verb.MATERIALIZES: "A materializes X",
    Verb.PASSES: "A passes",
    Verb.ENDS: "A ends the turn",
    Verb.RESOLVE: "resolve",
    Verb.SETTLE: "settle",
}
FOR_EVERYBODY = (Verb.RESOLVE, Verb.SETTLE)
SYNONYMS = {"activates": Verb.PLAYS}
DECLINES = {"does not intercept": Verb.INTERCEPTS, "does not retaliate": Verb.RETALIATES}
VERBS = {verb.value: verb for verb in Verb if verb not in FOR_EVERYBODY} | SYNONYMS | DECLINES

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


class LineReader:
    def __init__(self, reader: Reader, roster: Roster) -> None:
        self.reader = reader
        self.roster = roster

    def read(self) -> Line:
        first = self.reader.need(*self.roster.seats, *FOR_EVERYBODY)
        if first in FOR_EVERYBODY:
            line = Line(Verb(first))
        else:
            written = self.reader.need(*VERBS)
            line = Line(VERBS[written], first)
            if written not in DECLINES:
                self._clauses(line)
        self.reader.finish(FORMS[line.verb])
        return line

    def _clauses(self, line: Line) -> None:
        reader = self.reader
        match line.verb:
            case Verb.ATTACKS:
                self._attack(line)
            case Verb.PLAYS:
                self._play(line)
            case Verb.WIELDS:
                line.weapons = self._objects()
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
                reader.need("the turn", "turn", "their turn")

    def _attack(self, line: Line) -> None:
        if not self.reader.take("with"):
            line.targets = self._names()
            self.reader.need("with")
        self._armed_units(line)
        for handle in line.units:
            if self.roster.types[handle] is CardType.ATTACK:
                hint = f"Write: {line.player} plays {handle} on T [wielding W]"
                raise self.reader.fault("an attack card is played.", hint)
        if len(line.units) > 1:
            raise self.reader.fault("units attack one at a time.", "Give each its own line.")

    def _play(self, line: Line) -> None:
        line.card = self._object()
        clauses = ["on", "paying with"]
        if self.roster.types[line.card] is CardType.ATTACK:
            clauses += ["with", "wielding"]
        while clause := self.reader.take(*clauses):
            clauses.remove(clause)
            if clause == "on":
                line.targets = self._names()
            elif clause == "paying with":
                line.payment = self._names()
            elif clause == "with":
                self._armed_units(line)
            else:
                line.weapons = self._objects()
        if len(line.units) > 1:
            raise self.reader.fault("one unit performs an attack card.", "Name only one.")

    def _armed_units(self, line: Line) -> None:
        """Units and weapons, in one list or with the weapons after "wielding"."""
        named = self.reader.several(self._object)
        weapons = tuple(one for one in named if self.roster.types[one] is CardType.WEAPON)
        line.units = tuple(one for one in named if one not in weapons)
        if self.reader.take("wielding"):
            line.weapons = weapons + self._objects()
        elif weapons:
            line.weapons = weapons

    def _object(self) -> str:
        return self.roster.labels.read(self.reader, self.roster.labels.objects)

    def _objects(self) -> Handles:
        return () if self.reader.take("nothing", "none") else self.reader.several(self._object)

    def _names(self) -> Handles:
        """Objects, players or blank cards."""
        if self.reader.take("nothing", "none"):
            return ()
        return self.reader.several(lambda: self.roster.labels.read(self.reader))
