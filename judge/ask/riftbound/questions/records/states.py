"""Questions about how things stand when a play is over."""

from __future__ import annotations

from typing import Any

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.records.seen import Seen, doings, refused
from judge.ask.riftbound.staging import CannotStage, Piece
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.situations import Trace
from judge.games.riftbound.model.events import E

STATES_SAID = {
    **{
        key: key
        for key in (
            "buffed",
            "damaged",
            "stunned",
            "empowered",
            "exhausted",
            "ready",
            "hidden",
            "mighty",
            "equipped",
        )
    },
    "attacking": "an attacker",
    "defending": "a defender",
    "might": "at {} Might",
    "standing": "on the board",
    "unmoved": "where it was",
    "at": "",
}


def is_so(trace: Trace, clause: Features, piece: Piece) -> Seen:
    said = {key: clause[key] for key in STATES_SAID if key in clause}
    words = [STATES_SAID[key].format(value) for key, value in said.items() if key != "at"]
    words += (
        [f"at {'a ' * (clause['at']['area'] == 'battlefield')}{clause['at']['area']}"]
        if "at" in said
        else []
    )
    question = f"Is {piece.label} then {' and '.join(words)}?"
    if "entering" in clause and not entries.of(trace, (E.UNIT_ENTERED, E.GEAR_ENTERED), piece):
        raise CannotStage("It does not enter.")
    is_now = entries.is_so(
        trace, piece, said | {key: True for key in ("entering",) if key in clause}
    )
    return refused(trace, question) or Seen(is_now, question, doings(trace, about=piece))


def kept(trace: Trace, clause: Features, piece: Piece) -> Seen:
    what = clause["kept"]
    states: list[Any] = [trace.start, *(one.state for one in trace.steps)]
    values: list[int]
    if what == "gear":
        values = [
            any(one.get("attached_to") == piece.label for one in state.values()) for state in states
        ]
        had, has = any(values), values[-1]
    else:
        base = piece.might if what == "might" else 0
        values = [(state.get(piece.label, {}).get(what) or 0) - base for state in states]
        had = any(values)
        has = bool(values[-1]) and states[-1][piece.label]["at"] in ("base", *BATTLEFIELDS)
    if not had or trace.refusal:
        raise CannotStage("It had none to keep.")
    question, opposite = (f"Does {piece.label} {word} its {what}?" for word in ("keep", "lose"))
    return Seen(bool(has), question, doings(trace, about=piece), opposite=opposite)


def has_keyword(trace: Trace, clause: Features, piece: Piece) -> Seen:
    keyword = clause["keyword"]
    states = [trace.start, trace.step(entries.CHAIN_OVER).state]
    had, has = (keyword in str(one[piece.label]["keywords"]).lower() for one in states)
    if trace.refusal or ("negated" in clause and not had):
        raise CannotStage("It never had it.")
    name = keyword.replace("_", "-").title()
    if "value" in clause:
        has, name = (
            states[1][piece.label].get(keyword) == clause["value"],
            f"{name} {clause['value']}",
        )
    question, opposite = (f"Does {piece.label} {word} {name}?" for word in ("have", "lose"))
    why = f"It then has {'' if has else 'no '}{name}."
    return Seen(has, question, doings(trace, about=piece), why, ("keyword.granted",), opposite)


def survived(trace: Trace, clause: Features, piece: Piece) -> Seen:
    question = f"Does {piece.label} survive?"
    died = entries.of(trace, entries.SIGNS["kill"], piece)
    return refused(trace, question) or Seen(not died, question, died or doings(trace, about=piece))


def all_that_happened(trace: Trace, piece: Piece | None, verb: str | None) -> Seen:
    if trace.refusal:
        return Seen(None, "What happens?", (), trace.refusal.text, (trace.refusal.rule,))
    if verb == "might" and piece:
        might = trace.step(entries.CHAIN_OVER).state[piece.label]["might"]
        question, why = f"What is the Might of {piece.label}?", f"It has {might} Might."
        return Seen(
            None, question, entries.of(trace, E.MIGHT_CHANGED, piece), why, ("might.change",)
        )
    if verb == "sequence":
        resolved = [
            one.event.text.removesuffix(" resolves.") for one in entries.of(trace, E.ITEM_RESOLVED)
        ]
        if len(resolved) < 2:
            raise CannotStage("There is nothing to put in order.")
        why = f"First {', then '.join(resolved)}."
        return Seen(
            None, "In what order does it all resolve?", doings(trace), why, ("chain.resolve",)
        )
    if verb == "cost":
        why = (
            " ".join(one.event.text for one in entries.of(trace, E.COST_PAID)) or "Nothing is paid."
        )
        return Seen(None, "What is paid?", (), why, ("cost.pay",))
    if verb == "roles":
        roles = entries.of(trace, (E.PLAYER_ATTACKED, E.PLAYER_DEFENDED))
        why = " ".join(one.event.text for one in roles) or "There is no combat, so nobody does."
        return Seen(None, "Who attacks, and who defends?", (), why, ("combat.attacker",))
    question = f"What happens{f' to {piece.label}' if piece else ''}?"
    return Seen(None, question, doings(trace, piece, piece))


TESTS = {"be": is_so, "keep": kept, "survive": survived, "save": survived}
