"""The board, as a ruling file writes it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Annotated

from judge.faults import Written, line_of
from judge.games.labels import split_label
from judge.games.magic.keywords import NAMES, Keywords, Phrase
from judge.games.magic.language import Characteristics
from judge.games.magic.state import Step
from judge.games.magic.terms import Amount, Color, Count, Keyword, Mana, Type
from judge.games.reader import Reader
from judge.games.stage import Entry, Part, Seat

ADJECTIVES = (*Color, Type.ARTIFACT, Type.ENCHANTMENT)


@dataclass(frozen=True, kw_only=True)
class Placed(Entry, Characteristics):
    """An object: "Name as label", "3/3 with trample as label", or keys."""

    card: Annotated[str | None, "The card's name. Left out, the other keys describe it."] = None
    count: Annotated[int, range(1, 61), "How many copies there are."] = 1
    tapped: bool = False
    damage: Count = 0
    counters: Annotated[Amount | None, "Its +1/+1 counters, or if negative -1/-1 counters."] = None
    attached_to: Annotated[str | None, "What an Aura or Equipment is on."] = None
    summoning_sick: Annotated[bool, "It came under its controller's control this turn."] = False
    owner: Annotated[Seat | None, "Left out, its controller owns it."] = None
    protector: Annotated[Seat | None, "Of a battle: always its controller's opponent."] = None

    @classmethod
    def from_text(cls, text: str) -> Placed:
        name, label = split_label(text)
        line = line_of(text)
        body = re.fullmatch(r"([0-9]{1,3})/([0-9]{1,3})(\s.*)?", name, re.DOTALL)
        if not body:
            return cls(card=name, as_=label, line=line)
        reader = Reader(Written.on(line, (body[3] or "").strip()))
        adjectives = list(
            iter(lambda: reader.take(*ADJECTIVES, *(f"and {c}" for c in Color)), None)
        )
        reader.take("creature")
        return cls(
            power=int(body[1]),
            toughness=int(body[2]),
            colors=tuple(one for one in Color if {one, f"and {one}"}.intersection(adjectives)),
            type=tuple(one for one in Type if one in adjectives),
            keywords=_keywords(reader),
            as_=label,
            line=line,
        )


def _keywords(reader: Reader) -> Keywords:
    """Each runs up to the next, so "protection from red and from blue and toxic 1" is three."""
    found: list[Keyword | Phrase] = []
    while not reader.finished:
        reader.take("with", "and")
        name = "protection from" if found and reader.take("from") else reader.name(NAMES)
        if name in tuple(Keyword):
            found.append(Keyword(name))
            continue
        words = [name]
        while not (reader.finished or reader.after_comma() or reader.take("and")):
            if reader.span(NAMES) and words[-1].split()[-1] != "from":
                break
            words.append(reader.word().rstrip(","))
        found.append(Phrase.from_text(Written.on(line_of(reader.text), " ".join(words))))
    return tuple(found)


@dataclass(frozen=True, kw_only=True)
class Side:
    """What one player has."""

    battlefield: tuple[Placed, ...] = ()
    hand: tuple[Placed, ...] = ()
    graveyard: tuple[Placed, ...] = ()
    life: Annotated[int, range(1, 1000)] = 20
    poison: Annotated[int, range(10)] = 0
    land_plays: Annotated[Count, "How many lands they may play in a turn."] = 1
    library: Annotated[Count, "How many cards it holds. All are blank."] = 30
    mana: Annotated[
        Mana | None, "All they can make in a turn. Left out, they can pay anything."
    ] = None


@dataclass(frozen=True, kw_only=True)
class Board(Part):
    """A turn well into the game, with the stack empty and nothing done yet."""

    turn: Seat = Seat.A
    step: Step = Step.PRECOMBAT_MAIN
    A: Side = Side()
    B: Side = Side()
