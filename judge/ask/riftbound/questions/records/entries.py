"""Finding, in the record of a play, whether something happened and what did it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from judge.ask.grammar import Features
from judge.ask.riftbound.staging import CannotStage, Piece
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.situations import Move, Trace
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.model.events import E, Event
from judge.games.riftbound.model.objects import GameObject
from judge.games.riftbound.queries.occasions import OCCASIONS
from judge.names import fold

# The tags of the line that is asked about, and of the moment before a showdown would close.
ASKED, CHAIN_OVER = "asked", "chain over"
LEAVING = (E.UNIT_DIED, E.GEAR_KILLED, E.CARD_RETURNED, E.CARD_BANISHED, E.CARD_PUT_IN_DECK)
CHANGES = (
    *LEAVING,
    *(E.DAMAGE_DEALT, E.UNIT_STUNNED, E.UNIT_BUFFED, E.MIGHT_CHANGED, E.UNIT_MOVED, E.READIED),
    *(E.UNIT_RECALLED, E.EXHAUSTED, E.KEYWORD_GRANTED, E.ATTACHED, E.DETACHED, E.CONTROL_TAKEN),
    *(E.ITEM_COUNTERED, E.EMPOWERED, E.DISEMPOWERED, E.UNIT_HEALED, E.COPY_MADE, E.CARD_RECYCLED),
    *(E.REPLACEMENT_APPLIED, E.UNIT_ENTERED, E.GEAR_ENTERED, E.CARD_DISCARDED, E.BUFF_SPENT),
)
GAINS = (E.CARD_DRAWN, E.RUNE_CHANNELED, E.POINT_GAINED, E.XP_GAINED, E.RESOURCES_ADDED)
EFFECTS = (*CHANGES, *GAINS, E.EFFECT_CREATED, E.CARD_LOOKED_AT, E.CARD_REVEALED, E.PLAY_BEGAN)
FAILURES = (E.TARGET_ILLEGAL, E.INSTRUCTION_IGNORED, E.INSTRUCTION_NEGATED, E.ITEM_REMOVED)
HINDRANCES = (
    *FAILURES,
    E.ITEM_COUNTERED,
    E.REPLACEMENT_APPLIED,
    E.DAMAGE_PREVENTED,
    E.POINT_WITHHELD,
)
# The events that show each verb.
SIGNS: dict[str, tuple[E, ...]] = {
    "kill": (E.UNIT_DIED, E.GEAR_KILLED),
    "remove": (*LEAVING, E.UNIT_MOVED),
    "damage": (E.DAMAGE_DEALT,),
    "affect": CHANGES,
    "stun": (E.UNIT_STUNNED,),
    "buff": (E.UNIT_BUFFED,),
    "bounce": (E.CARD_RETURNED,),
    "counter": (E.ITEM_COUNTERED,),
    "ready": (E.READIED,),
    "exhaust": (E.EXHAUSTED,),
    "banish": (E.CARD_BANISHED,),
    "heal": (E.UNIT_HEALED,),
    "empower": (E.EMPOWERED,),
    "choose": (E.TARGET_CHOSEN,),
    "recall": (E.UNIT_RECALLED, E.GEAR_RECALLED),
    "move": (E.UNIT_MOVED, E.GEAR_MOVED),
    "pump": (E.MIGHT_CHANGED,),
    "shrink": (E.MIGHT_CHANGED,),
    "save": (E.REPLACEMENT_APPLIED,),
    "detach": (E.DETACHED,),
    "trigger": (E.ABILITY_TRIGGERED,),
    "resolve": (E.ITEM_RESOLVED,),
    "fetch": (E.PLAY_BEGAN, E.UNIT_ENTERED, E.GEAR_ENTERED, E.CARD_RETURNED),
    "steal": (E.CONTROL_TAKEN,),
    "copy": (E.COPY_MADE,),
    "become_mighty": (E.BECAME_MIGHTY,),
    "attacker": (E.PLAYER_ATTACKED,),
    "defender": (E.PLAYER_DEFENDED,),
    "combat_damage": (E.DAMAGE_ASSIGNED,),
    "showdown_end": (E.SHOWDOWN_ENDED,),
    "attack": (E.UNIT_ATTACKED,),
    "defend": (E.UNIT_DEFENDED,),
    "discard": (E.CARD_DISCARDED,),
    "recycle": (E.CARD_RECYCLED,),
    "draw": (E.CARD_DRAWN,),
    "channel": (E.RUNE_CHANNELED,),
    "score": (E.POINT_GAINED,),
    "xp": (E.XP_GAINED,),
    "token": (E.TOKEN_PLAYED,),
    "win": (E.GAME_WON,),
    "win_combat": (E.COMBAT_WON,),
    "conquer": (E.BATTLEFIELD_CONQUERED,),
    "hold": (E.BATTLEFIELD_HELD,),
    "lose_control": (E.CONTROL_LOST,),
    "showdown": (E.SHOWDOWN_BEGAN,),
    "combat": (E.COMBAT_BEGAN,),
}
OF_PLAYERS = (
    *("draw", "channel", "score", "xp", "token", "win", "win_combat", "conquer", "hold"),
    *("attacker", "defender"),
)
ABOUT_ITEMS = ("trigger", "resolve", "work", "be", "have", "pending", "affect", "choose", "keep")
# What is going on from each of these events to the next.
DURING = {
    E.SHOWDOWN_BEGAN: "noncombat",
    E.COMBAT_BEGAN: "combat",
    E.COMBAT_ENDED: "calm",
    E.MAIN_PHASE_BEGAN: "calm",
    E.BEGINNING_PHASE_BEGAN: "beginning",
    E.ENDING_PHASE_BEGAN: "ending",
}
INCLUDES = {"showdown": ("noncombat", "combat"), "calm": ("calm", "beginning", "ending")}
# What ends the doings of the item that was resolving.
BREAKS = (E.PRIORITY_PASSED, E.FOCUS_PASSED, E.MAIN_PHASE_BEGAN, E.BATTLEFIELD_HELD, E.TURN_BEGAN)
ROUTINE = ("turn.draw", "turn.channel", "turn.awaken", "move.cost")


@dataclass(frozen=True)
class Entry:
    """An event with its `place` in the record, and the source of what was resolving."""

    place: int
    event: Event
    source: GameObject | None
    tag: str | None
    during: str
    turn: str

    def is_by(self, piece: Piece) -> bool:
        event = self.event
        if event.what is E.REPLACEMENT_APPLIED:
            return piece.card is not None and event.text.startswith(piece.card.name)
        if event.what is E.TARGET_CHOSEN:
            return is_piece(event.chooser, piece)
        is_own = event.what is E.DAMAGE_DEALT and str(event.player) == piece.seat
        is_dealer = is_own and (not self.source or event.text.endswith(f" by {piece.label}."))
        is_dealer = is_dealer and piece.holds_ground
        return is_dealer or is_piece(self.source, piece) or is_piece(self.source, piece.source)

    def is_about(self, piece: Piece) -> bool:
        return any(is_piece(one, piece) for one in self.event.objects)


def is_piece(obj: GameObject | None, piece: Piece) -> bool:
    if obj and piece.card and piece.is_a(CardType.BATTLEFIELD):
        return obj.piece.card.name == piece.card.name
    return obj is not None and fold(obj.piece.handle) == fold(piece.label)


def entries(trace: Trace) -> Iterator[Entry]:
    place, during, turn = 0, "calm", trace.start["game"]["turn"]
    for step in trace.steps:
        source = None
        for event in step.events:
            if event.what in BREAKS:
                source = None
            elif event.what is E.ITEM_RESOLVED:
                source = event.objects[0]
            is_over = event.what is E.SHOWDOWN_ENDED and during == "noncombat"
            during = "calm" if is_over else DURING.get(event.what, during)
            turn = str(event.player) if event.what is E.TURN_BEGAN else turn
            yield Entry(place := place + 1, event, source, step.move.tag, during, turn)


def of(trace: Trace, kinds: E | Sequence[E], piece: Piece | None = None) -> list[Entry]:
    kinds = (kinds,) if isinstance(kinds, E) else kinds
    found = (one for one in entries(trace) if one.event.what in kinds)
    return [one for one in found if piece is None or one.is_about(piece)]


def signs(
    trace: Trace,
    clause: Features,
    target: Piece | None,
    by: Piece | None,
    who: str | None,
    *,
    would: bool = False,
) -> list[Entry]:
    """The events that show a clause. With `would`, a death that was replaced counts too."""
    verb = clause["verb"]
    kinds = SIGNS[verb] + ((E.REPLACEMENT_APPLIED,) if would and verb == "kill" else ())
    found = [one for one in of(trace, kinds) if one.event.rule not in ROUTINE]
    found = [one for one in found if _is_as_said(one, clause)]
    if verb in OF_PLAYERS or (verb == "discard" and not target):
        found = [one for one in found if who in (None, "anybody", str(one.event.player or who))]
    elif verb == "lose_control":
        found = [one for one in found if was_held(trace, who)]
    elif target:
        bearer = target.source if verb == "trigger" else target
        found = [one for one in found if one.is_about(target) or one.is_about(bearer)]
    if verb == "trigger" and (occasion := clause.get("object", {}).get("occasion")):
        found = [one for one in found if _is_on(trace, one, occasion)]
    if verb in ("pump", "shrink"):
        found = [
            one
            for one in found
            if ("-" in one.event.text.split(" gets ")[-1]) == (verb == "shrink")
        ]
    if verb in ("damage", "pump", "shrink"):
        found = [one for one in found if _is_of_size(one.event, clause)]
    is_anybodys = by is None or verb in ("trigger", "fetch")
    return [one for one in found if is_anybodys or (by and one.is_by(by))]


def _is_as_said(entry: Entry, clause: Features) -> bool:
    """Whether an event has the time and the place that a clause gives it."""
    when = clause.get("phase") or clause.get("during")
    if when and entry.during not in INCLUDES.get(when, (when,)):
        return False
    if clause.get("turn", entry.turn) != entry.turn:
        return False
    tokens = clause.get("token", {}).get("cards")
    if tokens and not any(one.card.name in tokens for one in entry.event.objects):
        return False
    said = clause.get("to") or clause.get("at")
    if not said or said["area"] not in ("base", "battlefield") or clause["verb"] == "trigger":
        return True
    place = str(entry.event.location)
    if entry.event.location is None:
        return bool(clause["verb"] != "fetch")
    is_in_area = (place in BATTLEFIELDS) == (said["area"] != "base")
    return bool(is_in_area and clause.get("place", place) == place)


def _is_of_size(event: Event, clause: Features) -> bool:
    amount = re.search(r"(?:dealt |gets [-+])(\d+)", event.text)
    size = re.search(r"from -?\d+ to (\d+)", event.text)
    numbers = (("amount", amount), ("size", size))
    return all(key not in clause or (one and int(one[1]) == clause[key]) for key, one in numbers)


def is_sized(trace: Trace, clause: Features, piece: Piece, verb: str) -> bool:
    """Whether a piece was changed by as much as a clause says, in one go or in several."""
    found = of(trace, SIGNS.get(verb, ()), piece)
    total = sum(int(n) for one in found for n in re.findall(r"dealt (\d+)", one.event.text))
    return total == clause.get("amount") or any(_is_of_size(one.event, clause) for one in found)


def arrives(trace: Trace, piece: Piece, place: str) -> bool:
    return any(str(one.event.location) == place for one in of(trace, E.UNIT_MOVED, piece))


def is_ever_alone(trace: Trace, piece: Piece) -> bool:
    for state in (trace.start, *(step.state for step in trace.steps)):
        own = state.get(piece.label, {})
        units = (one for one in state.values() if one.get("might") is not None)
        there = (one for one in units if one["at"] == own.get("at") and not one["facedown"])
        if (
            own.get("at") in BATTLEFIELDS
            and [one["controller"] for one in there].count(piece.seat) == 1
        ):
            return True
    return False


def before(trace: Trace, tag: str) -> Mapping[str, Any]:
    """The state of the game before the line with a tag."""
    states = [trace.start, *(one.state for one in trace.steps)]
    tagged = [
        n for n, one in enumerate(trace.steps) if one.move.tag == tag and isinstance(one.move, Move)
    ]
    if not tagged:
        raise CannotStage("Nothing was attempted.")
    return states[tagged[-1]]["game"]


def was_held(trace: Trace, who: str | None) -> bool:
    return any(trace.start[place]["controller"] == who for place in BATTLEFIELDS)


def _is_on(trace: Trace, triggered: Entry, occasion: str) -> bool:
    """Whether a trigger came of an occasion: a keyword's says so, and others follow their event."""
    rule = triggered.event.rule
    if rule.startswith("keyword.") or occasion in ("deathknell", "temporary"):
        return rule == f"keyword.{occasion}"
    for entry in reversed([one for one in entries(trace) if one.place < triggered.place]):
        if OCCASIONS.get(entry.event.what) == occasion:
            return True
        if entry.event.what in (E.PRIORITY_PASSED, E.FOCUS_PASSED):
            break
    return False


def is_so(trace: Trace, piece: Piece, said: Features, *, ever: bool = False) -> bool:
    """Whether a piece ends as it is said to be, or `ever` was so."""
    states = [trace.start, *(step.state for step in trace.steps)] if ever else [trace.end]
    if not ever and not {"entering", "attacking", "defending", "might"}.isdisjoint(said):
        states = [trace.step(CHAIN_OVER).state]
    start = trace.start.get(piece.label, {})
    return any(all(_agreements(state.get(piece.label, {}), start, said)) for state in states)


def _agreements(values: Any, start: Any, said: Features) -> Iterator[bool]:
    tests: dict[str, Callable[[], object]] = {
        "buffed": lambda: bool(values.get("buffs")),
        "damaged": lambda: bool(values.get("damage")),
        "stunned": lambda: values.get("stunned"),
        "empowered": lambda: values.get("empowered"),
        "exhausted": lambda: values.get("exhausted"),
        "ready": lambda: not values.get("exhausted"),
        "hidden": lambda: values.get("facedown"),
        "equipped": lambda: values.get("attached_to") not in (None, "none"),
        "attacking": lambda: values.get("role") == "attacker",
        "defending": lambda: values.get("role") == "defender",
        "mighty": lambda: (values.get("might") or 0) >= 5,
        "might": lambda: values.get("might") == said["might"],
        "standing": lambda: values.get("at") in ("base", *BATTLEFIELDS),
        "at": lambda: (
            values.get("at")
            in (BATTLEFIELDS if said["at"]["area"] == "battlefield" else (said["at"]["area"],))
        ),
    }
    tests["unmoved"] = lambda: values.get("at") == start.get("at")
    if not (asked := [test for key, test in tests.items() if key in said]):
        raise CannotStage("There is no telling whether that is so.")
    return (bool(test()) for test in asked)
