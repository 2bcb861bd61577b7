"""The lines of a Monster Duel scenario."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from judge.games.monster_duel.scenario.board import Seat
from judge.games.monster_duel.scenario.roster import Roster
from judge.games.reader import Reader


class Verb(StrEnum):
    DEAL = auto()
    SUMMONS = auto()
    TRADES = auto()
    ATTACKS = auto()
    USES = auto()
    ENDS = auto()


FORMS = {
    Verb.DEAL: "deal",
    Verb.SUMMONS: "A summons X [and Y]",
    Verb.TRADES: "A trades [X and Y]",
    Verb.ATTACKS: "A attacks [T] with X [using ATTACK]",
    Verb.USES: "A uses X [on T and U] [with ATTACK]",
    Verb.ENDS: "A ends the turn",
}


@dataclass
class Line:
    """A line with each name reduced to its handle. In an attack, `cards` is its one user."""

    verb: Verb
    player: str = ""
    cards: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    attack: str | None = None


def read_line(reader: Reader, roster: Roster) -> Line:
    first = reader.need(*Seat, Verb.DEAL)
    if first == Verb.DEAL:
        line = Line(Verb.DEAL)
    elif reader.take("plays"):
        line = Line(Verb.SUMMONS, first)
    else:
        line = Line(Verb(reader.need(*(verb for verb in Verb if verb is not Verb.DEAL))), first)
    if line.verb is Verb.ENDS:
        reader.need("the turn", "their turn", "turn")
    elif line.verb is Verb.SUMMONS or (line.verb is Verb.TRADES and not reader.finished):
        line.cards = _each_once(reader, roster.read_monster)
    elif line.verb in (Verb.ATTACKS, Verb.USES):
        _read_attack(reader, roster, line)
    reader.finish(FORMS[line.verb])
    return line


def _read_attack(reader: Reader, roster: Roster, line: Line) -> None:
    if line.verb is Verb.ATTACKS and not reader.take("with"):
        line.targets = _each_once(reader, roster.read_target)
        reader.need("with")
    user = roster.read_monster(reader)
    line.cards = (user,)
    while not reader.finished:
        if not line.targets and reader.take("on"):
            line.targets = _each_once(reader, roster.read_target)
        elif not line.attack and reader.take("using", "with"):
            line.attack = reader.name(roster.attacks_of(user))
        else:
            break


def _each_once(reader: Reader, read: Callable[[Reader], str]) -> tuple[str, ...]:
    names = reader.several(lambda: read(reader))
    if len(set(names)) < len(names):
        raise reader.fault("something is named twice.", "Name each once.")
    return names
