"""Questions about how things stand when a play is over."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import is_spell
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.records.seen import Seen, doings, refused
from judge.ask.riftbound.questions.records.signs import ENTERING, LEAVING, SIGNS
from judge.ask.riftbound.staging import CannotStage, Piece
from judge.ask.riftbound.staging.fitting import MIGHTY
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.situations import State, Trace
from judge.games.riftbound.model.events import E

Values = Mapping[str, Any]

ON_THE_BOARD = ("base", *BATTLEFIELDS)
# These are asked about as they are while a combat is still going on.
FLEETING = ("entering", "attacking", "defending", "might", "mighty", "by_then")
ROLES = {"assault": ("attack", "an attacker"), "shield": ("defend", "a defender")}
ZONES = {"battlefield": "at a battlefield", "champion": "in the Champion Zone"}


class Status(NamedTuple):
    words: str
    holds: Callable[[Values], object]


STATUSES = {
    "buffed": Status("buffed", lambda it: it.get("buffs")),
    "damaged": Status("damaged", lambda it: it.get("damage")),
    "stunned": Status("stunned", lambda it: it.get("stunned")),
    "empowered": Status("Empowered", lambda it: it.get("empowered")),
    "exhausted": Status("exhausted", lambda it: it.get("exhausted")),
    "ready": Status("ready", lambda it: it.get("at") in ON_THE_BOARD and not it["exhausted"]),
    "hidden": Status("facedown", lambda it: it.get("facedown")),
    "equipped": Status("attached", lambda it: it.get("attached_to") not in (None, "none")),
    "attacking": Status("an attacker", lambda it: it.get("role") == "attacker"),
    "defending": Status("a defender", lambda it: it.get("role") == "defender"),
    "mighty": Status("Mighty", lambda it: (it.get("might") or 0) >= MIGHTY),
    "standing": Status("on the board", lambda it: it.get("at") in ON_THE_BOARD),
}


def _statuses(trace: Trace, piece: Piece, said: Features) -> list[Status]:
    found = [status for key, status in STATUSES.items() if key in said]
    if "might" in said:
        found.append(
            Status(f"at {said['might']} Might", lambda it: it.get("might") == said["might"])
        )
    if "damage" in said:
        found.append(
            Status(f"with {said['damage']} damage", lambda it: it.get("damage") == said["damage"])
        )
    if "unmoved" in said:
        start = trace.start.get(piece.label, {}).get("at")
        found.append(Status("where it was", lambda it: it.get("at") == start))
    if area := said.get("at", {}).get("area"):
        places = (
            (said["place"],)
            if "place" in said
            else BATTLEFIELDS
            if area == "battlefield"
            else (area,)
        )
        words = f"at {said['place']}" if "place" in said else ZONES.get(area, f"in {area}")
        found.append(Status(words, lambda it: it.get("at") in places))
    if not found or not {"alone", "pending", "wearing"}.isdisjoint(said):
        raise CannotStage("There is no telling whether that is so.")
    return found


def is_ever_so(piece: Piece, said: Features, trace: Trace) -> bool:
    statuses = _statuses(trace, piece, said)
    moments = (state.get(piece.label, {}) for state in entries.states(trace))
    return any(all(status.holds(values) for status in statuses) for values in moments)


def _when_asked(trace: Trace, clause: Features) -> State:
    is_early = "during" in clause or not clause.keys().isdisjoint(FLEETING)
    is_late = "after_combat" in clause or "next_turn" in clause or "phase" in clause
    return trace.step(entries.CHAIN_OVER).state if is_early and not is_late else trace.end


def _check_it_is_clear_when(trace: Trace, clause: Features, piece: Piece) -> None:
    """Damage heals as a combat ends, so it matters whether the asker means before that or after."""
    states = (trace.step(entries.CHAIN_OVER).state, trace.end)
    early, late = (bool(one.get(piece.label, {}).get("damage")) for one in states)
    if early != late and clause.keys().isdisjoint(
        ("during", "after_combat", "by_then", "next_turn")
    ):
        raise CannotStage("It is not clear when.")


def changes(status: str, piece: Piece, trace: Trace) -> bool:
    return not all(
        STATUSES[status].holds(one.get(piece.label, {})) for one in entries.states(trace)
    )


def is_so(trace: Trace, clause: Features, piece: Piece) -> Seen:
    if "equipped" in clause and piece.holds_ground:
        return kept(trace, {**clause, "kept": "gear"}, piece)
    statuses = _statuses(trace, piece, clause)
    question = f"Is {piece.label} then {' and '.join(one.words for one in statuses)}?"
    if refusal := refused(trace, question):
        return refusal
    if "entering" in clause and not entries.of(trace, ENTERING, piece):
        raise CannotStage("It does not enter.")
    if "damaged" in clause:
        _check_it_is_clear_when(trace, clause, piece)
    values = _when_asked(trace, clause).get(piece.label, {})
    holds = all(one.holds(values) for one in statuses)
    if not holds and {"attacking", "defending"} & clause.keys() and not values.get("role"):
        # A combat may have been waiting for a showdown to close.
        holds = bool(
            entries.of(trace, SIGNS["attack" if "attacking" in clause else "defend"], piece)
        )
    why = f"It has {values['might']} Might." if "might" in clause and values.get("might") else ""
    return Seen(holds, question, doings(trace, about=piece), why)


def is_controlled(trace: Trace, piece: Piece, who: str) -> Seen:
    values = trace.end.get(piece.label, {})
    if trace.refusal or values.get("at") not in ON_THE_BOARD:
        raise CannotStage("It is not on the board.")
    question = f"Does {who} then control {piece.label}?"
    return Seen(values["controller"] == who, question, doings(trace, about=piece))


def kept(trace: Trace, clause: Features, piece: Piece) -> Seen:
    what, states = clause["kept"], entries.states(trace)
    last = _when_asked(trace, clause)
    if last.get(piece.label, {}).get("at") == "trash" and what != "buffs":
        raise CannotStage("It has died.")

    def has(state: State) -> bool:
        if what == "gear":
            return any(one.get("attached_to") == piece.label for one in state.values())
        own = state.get(piece.label, {})
        usual = piece.might + (own.get("buffs") or 0) if what == "might" else 0
        return own.get("at") in ON_THE_BOARD and (own.get(what) or 0) != usual

    signs = {"damage": E.DAMAGE_DEALT, "might": E.MIGHT_CHANGED}.get(what, ())
    if trace.refusal or not (any(map(has, states)) or entries.of(trace, signs, piece)):
        raise CannotStage("It had none to keep.")
    if what == "gear" and entries.of(trace, E.GEAR_KILLED):
        raise CannotStage("It is not clear which gear is meant.")
    if what == "damage":
        _check_it_is_clear_when(trace, clause, piece)
    if what == "might" and len({one.event.text for one in entries.of(trace, signs, piece)}) > 1:
        raise CannotStage("It is not clear which change is meant.")
    noun = "changed Might" if what == "might" else what
    question, opposite = (f"Does {piece.label} {word} its {noun}?" for word in ("keep", "lose"))
    return Seen(has(last), question, doings(trace, about=piece), opposite=opposite)


def has_keyword(trace: Trace, clause: Features, piece: Piece) -> Seen:
    keyword = clause["keyword"]
    states = [state.get(piece.label, {}) for state in entries.states(trace)]
    now = _when_asked(trace, {**clause, "by_then": True}).get(piece.label, {})
    *had, has = (keyword in str(one.get("keywords")).lower() for one in (*states, now))
    if trace.refusal or ("negated" in clause and not any(had)):
        raise CannotStage("It never had it.")
    name = keyword.replace("_", "-").title()
    if "value" in clause:
        has, name = now.get(keyword) == clause["value"], f"{name} {clause['value']}"
    question, opposite = (f"Does {piece.label} {word} {name}?" for word in ("have", "lose"))
    why = f"It then has {'' if has else 'no '}{name}."
    return Seen(has, question, doings(trace, about=piece), why, ("keyword.granted",), opposite)


def gains_by_its_role(trace: Trace, clause: Features, piece: Piece) -> Seen:
    """Assault and Shield add Might only to a unit that has their role in a combat."""
    keyword = clause["keyword"]
    verb, role = ROLES[keyword]
    states = (state.get(piece.label, {}) for state in entries.states(trace))
    if trace.refusal or not any(keyword in str(one.get("keywords")).lower() for one in states):
        raise CannotStage("It never had it.")
    found = entries.of(trace, SIGNS[verb], piece)
    if found and entries.of(trace, E.DESIGNATION_CHANGED, piece):
        raise CannotStage("It is not clear when.")
    question = f"Does {keyword.title()} add to the Might of {piece.label}?"
    why = f"{piece.label} is {'' if found else 'never '}{role}."
    return Seen(bool(found), question, (), why, (f"keyword.{keyword}",))


def survived(trace: Trace, clause: Features, piece: Piece, threat: Piece | None = None) -> Seen:
    """To be saved from a `threat` is not to be removed by it in any way."""
    died = entries.of(trace, (*SIGNS["kill"], E.CARD_TRASHED), piece)
    said = clause.get("threat" if clause["verb"] == "save" else "by", {})
    if ("part" in said or is_spell(said)) and any(not one.source for one in died):
        raise CannotStage("It dies of something else.")
    removed = [one for one in entries.of(trace, LEAVING, piece) if threat and one.is_by(threat)]
    question = f"Does {piece.label} {'stay on the board' if removed and not died else 'survive'}?"
    died = died or removed
    return refused(trace, question) or Seen(not died, question, died or doings(trace, about=piece))


TESTS = {"be": is_so, "keep": kept, "survive": survived, "save": survived}
