"""Questions that no yes or no answers: what happens, in what order, and how much."""

from __future__ import annotations

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.records.seen import Seen, doings
from judge.ask.riftbound.staging import CannotStage, Piece
from judge.ask.situations import Trace
from judge.games.riftbound.model.events import E

# The question and its answer, for each verb that can be counted.
COUNTS = {
    "damage": ("How much damage is dealt{to}{by}?", "{} in all."),
    "draw": ("How many cards does {who} draw?", "{}."),
    "score": ("How many points does {who} gain?", "{}."),
    "trigger": ("How often does {it} trigger?", "{} in all."),
}


def account(trace: Trace, clause: Features, piece: Piece | None, by: Piece | None) -> Seen:
    verb = clause.get("verb")
    if trace.refusal:
        return Seen(None, "What happens?", (), trace.refusal.text, (trace.refusal.rule,))
    if verb in COUNTS:
        return _count(trace, clause, piece, by)
    if verb == "might" and piece:
        return _might(trace, piece)
    if verb == "sequence":
        return _sequence(trace)
    if verb == "cost":
        why = _texts(trace, E.COST_PAID) or "Nothing is paid."
        return Seen(None, "What is paid?", (), why, ("cost.pay",))
    if verb == "roles":
        why = _texts(trace, E.PLAYER_ATTACKED, E.PLAYER_DEFENDED) or "There is no combat."
        return Seen(None, "Who attacks, and who defends?", (), why, ("combat.attacker",))
    question = f"What happens{f' to {piece.label}' if piece else ''}?"
    return Seen(None, question, doings(trace, piece, piece))


def _texts(trace: Trace, *kinds: E) -> str:
    return " ".join(one.event.text for one in entries.of(trace, kinds))


def _count(trace: Trace, clause: Features, piece: Piece | None, by: Piece | None) -> Seen:
    found = entries.signs(trace, clause, piece, by, clause.get("who"))
    question, answer = COUNTS[clause["verb"]]
    question = question.format(
        it=piece and piece.label,
        to=f" to {piece.label}" if piece else "",
        by=f" by {by.label}" if by else "",
        who=clause.get("who"),
    )
    total = answer.format(sum(one.amount for one in found)) if found else "None."
    return Seen(None, question, found or doings(trace, by, piece), total)


def _might(trace: Trace, piece: Piece) -> Seen:
    might = trace.step(entries.CHAIN_OVER).state.get(piece.label, {}).get("might")
    if might is None:
        raise CannotStage("It has left the board.")
    question, why = f"What is the Might of {piece.label}?", f"It has {might} Might."
    return Seen(None, question, entries.of(trace, E.MIGHT_CHANGED, piece), why, ("might.change",))


def _sequence(trace: Trace) -> Seen:
    resolved = entries.of(trace, E.ITEM_RESOLVED)
    if not resolved[1:]:
        raise CannotStage("There is nothing to put in order.")
    items = ", then ".join(one.event.text.removesuffix(" resolves.") for one in resolved)
    question = "In what order does it all resolve?"
    return Seen(None, question, doings(trace), f"First {items}.", ("chain.resolve",))
