"""Finding, in the record of a play, whether something happened and what did it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records.signs import ENTERING, OF_PLAYERS, ROUTINE, SIGNS
from judge.ask.riftbound.staging import CannotStage, Piece
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.riftbound.telling.passages import OF_THE_GAME
from judge.ask.situations import Move, State, Trace
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.model.events import E, Event
from judge.games.riftbound.model.modes import Mode
from judge.games.riftbound.model.objects import GameObject
from judge.games.riftbound.queries.occasions import OCCASIONS
from judge.names import fold

# The tags of the line that is asked about, and of the moment before a showdown would close.
ASKED, CHAIN_OVER = "asked", "chain over"
# What is going on from each of these events to the next.
DURING = {
    E.SHOWDOWN_BEGAN: "noncombat",
    E.COMBAT_BEGAN: "combat",
    E.COMBAT_ENDED: "calm",
    E.MAIN_PHASE_BEGAN: "calm",
    E.TURN_BEGAN: "beginning",
    E.ENDING_PHASE_BEGAN: "ending",
}
INCLUDES = {"showdown": ("noncombat", "combat"), "calm": ("calm", "beginning", "ending")}
SHARED = (E.POINT_GAINED, E.GAME_WON)
PASSES = (E.PRIORITY_PASSED, E.FOCUS_PASSED)
# What ends the doings of the item that was resolving.
BREAKS = (*PASSES, *OF_THE_GAME, E.MAIN_PHASE_BEGAN)
AMOUNT = re.compile(r"(?:dealt |gets [-+]|draws |channels |gains )(\d+)")
NEW_MIGHT = re.compile(r"from -?\d+ to (\d+)")
UNCHANGED = re.compile(r"from (-?\d+) to \1\b")
ENTRY = re.compile(r" enters at (?:\w's )?(\w+)")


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

    @property
    def amount(self) -> int:
        number = AMOUNT.search(self.event.text)
        return int(number[1]) if number else 1

    @property
    def location(self) -> str | None:
        if entry := ENTRY.search(self.event.text):
            return entry[1]
        place = self.event.location
        return None if place is None else "base" if "base" in str(place) else str(place)


def is_piece(obj: GameObject | None, piece: Piece) -> bool:
    if obj and piece.card and piece.is_a(CardType.BATTLEFIELD):
        is_its_ability = obj.piece.handle == piece.at  # which goes by the name of the place
        return is_its_ability or obj.piece.card.name == piece.card.name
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


def start_of(trace: Trace, tag: str | None) -> int:
    """The place of the first event of the line with a tag."""
    return next((one.place for one in entries(trace) if tag and one.tag == tag), 0)


def has_resolved(trace: Trace, piece: Piece) -> bool:
    return any(of(trace, E.ITEM_RESOLVED, one) for one in (piece, piece.source))


def signs(
    trace: Trace,
    clause: Features,
    target: Piece | None = None,
    by: Piece | None = None,
    who: str | None = None,
    *,
    would: bool = False,
) -> list[Entry]:
    """The events that show a clause. With `would`, a death that was replaced counts too."""
    verb = clause["verb"]
    kinds = SIGNS[verb] + ((E.REPLACEMENT_APPLIED,) if would and verb == "kill" else ())
    found = (
        one for one in of(trace, kinds) if one.event.rule not in ROUTINE or clause.get("routine")
    )
    found = (one for one in found if _is_then(one, clause) and is_there(one, clause))
    found = (one for one in found if _is_such(trace, one, clause))
    if verb in OF_PLAYERS or (verb == "discard" and not target):
        found = (one for one in found if _is_for(trace, one, who))
    elif verb == "lose_control":
        found = (one for one in found if was_held(trace, who))
    elif target:
        bearer = target.source if verb == "trigger" else target
        found = (one for one in found if one.is_about(target) or one.is_about(bearer))
    is_by_text = "part" in clause.get("by", ()) or (
        by and verb in ("damage", "affect") and "during" not in clause
    )
    if is_by_text and verb not in ("save", "fetch"):
        found = (one for one in found if one.source or one.event.chooser)
    since = _since(trace, clause)
    # What a card plays enters only once the card has resolved.
    is_played_by = (
        verb == "fetch" and by and any(one.is_by(by) for one in of(trace, E.PLAY_BEGAN, target))
    )
    doer = None if verb == "trigger" or is_played_by else by
    return [one for one in found if one.place >= since and (not doer or one.is_by(doer))]


def _is_for(trace: Trace, entry: Entry, who: str | None) -> bool:
    """Teammates have one score, and win together."""
    seat = str(entry.event.player or who)
    is_shared = trace.situation.board.mode is Mode.TEAMS and entry.event.what in SHARED
    is_teams = is_shared and {seat, who} in ({"A", "C"}, {"B", "D"})
    return who in (None, "anybody", seat) or is_teams


def _since(trace: Trace, clause: Features) -> int:
    if "after_combat" in clause:
        return next((one.place for one in of(trace, E.SHOWDOWN_ENDED)), 0)
    return start_of(trace, clause["since"]) if "since" in clause else 0


def _is_then(entry: Entry, clause: Features) -> bool:
    when = clause.get("phase") or clause.get("during")
    is_in_time = not when or entry.during in INCLUDES.get(when, (when,))
    return is_in_time and clause.get("turn", entry.turn) == entry.turn


def is_there(entry: Entry, clause: Features) -> bool:
    # In "after a combat at a battlefield" the place is the combat's.
    said = clause.get("to") or (None if "after_combat" in clause else clause.get("at"))
    if not said or said["area"] not in ("base", "battlefield") or clause["verb"] == "trigger":
        return True
    if entry.location is None:
        return bool(clause["verb"] != "fetch")
    is_in_area = (entry.location == "base") == (said["area"] == "base")
    return bool(is_in_area and clause.get("place", entry.location) == entry.location)


def _is_such(trace: Trace, entry: Entry, clause: Features) -> bool:
    """Whether an event is of the very kind that a verb means."""
    verb, event = clause["verb"], entry.event
    if tokens := clause.get("token", {}).get("cards"):
        return any(one.card.name in tokens for one in event.objects)
    if verb == "fetch":
        is_undone = event.objects[0].card.type is not CardType.SPELL and of(trace, E.ITEM_REMOVED)
        return event.what is not E.PLAY_BEGAN or (entry.source is not None and not is_undone)
    if verb == "affect" and UNCHANGED.search(event.text):
        return False
    if verb == "affect" and "by" in clause:
        return event.what not in (*ENTERING, E.ATTACHED)
    if verb == "ready_runes":
        return event.objects[0].card.type is CardType.RUNE
    if verb == "trigger" and (occasion := clause.get("object", {}).get("occasion")):
        return _is_on(trace, entry, occasion)
    if verb in ("pump", "shrink"):
        return ("-" in event.text.split(" gets ")[-1]) is (verb == "shrink")
    return True


def is_as_much(found: Sequence[Entry], clause: Features) -> bool:
    """Whether a change is as big as a clause says, in one go or in all."""
    if "size" in clause:
        mights = (NEW_MIGHT.search(one.event.text) for one in found)
        return any(one and int(one[1]) == clause["size"] for one in mights)
    amounts = [one.amount for one in found]
    parts = () if "only" in clause and "amount" in clause else amounts
    return bool(found) and clause.get("amount", amounts[0]) in (*parts, sum(amounts))


def states(trace: Trace) -> list[State]:
    return [trace.start, *(step.state for step in trace.steps)]


def before(trace: Trace, tag: str) -> Mapping[str, Any]:
    """How everything stood before the last line with a tag."""
    steps = enumerate(trace.steps)
    tagged = [n for n, one in steps if one.move.tag == tag and isinstance(one.move, Move)]
    if not tagged:
        raise CannotStage("Nothing was attempted.")
    return states(trace)[tagged[-1]]


def was_held(trace: Trace, who: str | None) -> bool:
    return any(trace.start[place]["controller"] == who for place in BATTLEFIELDS)


def leading_up_to(trace: Trace, triggered: Entry) -> Iterator[Entry]:
    """What may have set off a trigger, the latest first."""
    for entry in reversed([one for one in entries(trace) if one.place < triggered.place]):
        if entry.event.what in PASSES:
            return
        if entry.event.what in OCCASIONS:
            yield entry


def _is_on(trace: Trace, triggered: Entry, occasion: str) -> bool:
    """Whether a trigger came of an occasion: a keyword's says so, and others follow their event."""
    rule = triggered.event.rule
    if rule.startswith("keyword.") or occasion in ("deathknell", "temporary"):
        return rule == f"keyword.{occasion}"
    return any(OCCASIONS[one.event.what] == occasion for one in leading_up_to(trace, triggered))
