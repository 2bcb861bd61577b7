"""What one card has to do with the other's trigger."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.meetings.outcomes import deciding
from judge.ask.riftbound.meetings.pairs.case import LEAVING, Case
from judge.ask.riftbound.meetings.pairs.plans import How
from judge.ask.riftbound.staging import Piece
from judge.ask.riftbound.staging.fitting import Reading, is_of_kind, is_such_a_card
from judge.ask.riftbound.telling import wording
from judge.ask.riftbound.telling.narration import times
from judge.ask.riftbound.telling.passages import among, of_kind, subject
from judge.games.riftbound.english.grammar import phrase
from judge.games.riftbound.language.abilities.kinds import Triggered
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.selectors import Filter
from judge.games.riftbound.language.terms import Occasion, Reference
from judge.games.riftbound.model.events import E, Event
from judge.games.riftbound.queries.occasions import OCCASIONS

# The rules of the events with which a player's own move begins.
MOVES = ("play.to-chain", "move.standard", "ability.activate", "turn.ending")
AS_COMBAT_OPENS = frozenset((Occasion.ATTACK, Occasion.DEFEND))
NOT_DYING = {E.CARD_RETURNED: "action.kill", E.CARD_BANISHED: "action.banish"}
# What is often mistaken for an occasion, with the rule that tells them apart.
MISTAKEN: dict[Occasion, dict[E, str]] = {
    Occasion.TAKE_DAMAGE: {E.MIGHT_CHANGED: "might.change", E.DAMAGE_PREVENTED: "damage.prevent"},
    Occasion.DIE: NOT_DYING,
    Occasion.DEATHKNELL: NOT_DYING,
    Occasion.MOVE: {E.UNIT_RECALLED: "recall.not-a-move", E.CARD_RETURNED: "zones.new-object"},
    Occasion.BUFF: {E.MIGHT_CHANGED: "buff.place"},
    Occasion.DRAW: {E.CARD_RETURNED: "action.draw"},
    Occasion.DISCARD: {E.CARD_BURNED: "action.discard", E.CARD_TRASHED: "action.discard"},
    Occasion.CHOOSE: dict.fromkeys(
        (E.DAMAGE_DEALT, E.MIGHT_CHANGED, E.UNIT_DIED, E.READIED, E.EXHAUSTED, E.UNIT_BUFFED),
        "targeting.what-is-targeted",
    ),
}


def prevented(case: Case) -> Iterator[Finding]:
    """That a card does not trigger once it is gone is no news."""
    for piece, partner in case.pairs:
        label = partner.source.label
        is_gone = case.outcome.of(*LEAVING, label=label) or case.meeting.has(How.FOLLOWS)
        if not _texts(partner) or case.outcome.of(E.ABILITY_TRIGGERED, label=label):
            continue
        lost = of_kind(case.prevented_by(piece), E.ABILITY_TRIGGERED)
        if label in map(subject, lost) and (case.outcome.of(E.REPLACEMENT_APPLIED) or not is_gone):
            rule = deciding(case.own(piece), "trigger.condition")
            weight = 9.5 if rule in ("replacement.apply", "action.counter") else 6
            if rule == "action.counter" and any(Occasion.PLAY in it.when for it in _texts(partner)):
                rule = "play.countered-triggers-nothing"
            yield _does_not(case, partner, weight, rule)


def in_order(case: Case) -> Iterator[Finding]:
    """Both trigger, with no move of a player's in between."""
    pieces, outcome = (case.one, case.other), case.outcome
    if case.one.source is case.other.source or not all(map(case.triggers, pieces)):
        return
    items = [one for one in outcome.of(E.ITEM_RESOLVED) if "'s trigger " in one.text]
    events = outcome.trace.events
    place = {one: list(map(id, events)).index(id(case.triggers(one)[0])) for one in pieces}
    first, second = sorted(pieces, key=place.__getitem__)
    between = events[place[first] : place[second]]
    resolved = [one for label in map(subject, items) for one in pieces if one.source.label == label]
    if any(one.rule in MOVES for one in between) or len(set(resolved)) < len(pieces):
        return
    verdict, rule = f"{resolved[0].label}.", "chain.resolve"
    if not of_kind(between, E.ITEM_FINALIZED, E.PRIORITY_PASSED):
        orders = [one.taken for one in outcome.trace.decisions if one.rule == "trigger.order"]
        is_named = any(all(_handle(one) in order for one in pieces) for order in orders)
        if is_named or (orders and first.seat == second.seat):
            verdict = f"One player controls both, and chooses. Here {resolved[0].label} is first."
            rule = "trigger.order"
        elif first.seat != second.seat:
            in_combat = all(one.card and one.card.occasions & AS_COMBAT_OPENS for one in pieces)
            rule = "combat.trigger-order" if in_combat else "trigger.order"
    elif resolved[0] is first and of_kind(between, E.ITEM_RESOLVED):
        verdict, rule = f"{first.label}, before {second.label} has triggered.", "trigger.condition"
    question = f"Whose trigger resolves first: {case.one.label} or {case.other.label}?"
    found = case.found("order", 8.5, question, verdict, rule)
    # It is the same meeting with the seats exchanged.
    yield replace(found, likeness=("order", found.verdict))


def _handle(piece: Piece) -> str:
    """What an answer calls the source of a piece's triggers."""
    return piece.at if piece.at and piece.is_a(CardType.BATTLEFIELD) else piece.source.label


def set_off(case: Case) -> Iterator[Finding]:
    for piece, partner in case.pairs:
        fired = case.triggers(piece)
        is_joint = bool(fired and among(fired, case.joint))
        if is_joint or any(_is_set_off_by(partner, one, case) for one in fired):
            is_one_text = len(_texts(piece)) == 1 and len({one.rule for one in fired}) == 1
            verdict = "Yes." if len(fired) == 1 or not is_one_text else f"Yes, {times(len(fired))}."
            waits = {one for text in _texts(piece) for one in text.when}
            is_play = partner.is_a(CardType.SPELL) and waits == {Occasion.PLAY}
            rule = "play.complete" if is_play else fired[0].rule
            question = f"Does {piece.label} trigger?"
            yield case.found("trigger", 8.5 if is_joint else 6.5, question, verdict, rule)


def _is_set_off_by(piece: Piece, trigger: Event, case: Case) -> bool:
    if trigger.text.endswith(f" for {piece.label}."):
        return True
    passage = next(one for one in case.outcome.passages if among([trigger], one.events))
    return passage.doer == piece.label and subject(trigger) != piece.label


def mistaken(case: Case) -> Iterator[Finding]:
    """One card does something that looks like what the other waits for."""
    happened = {OCCASIONS.get(event.what) for event in case.outcome.trace.events}
    happened |= {Occasion.DEATHKNELL} if Occasion.DIE in happened else set()
    for piece, partner, text in _silent(case):
        near = {kind: rule for one in text.when for kind, rule in MISTAKEN.get(one, {}).items()}
        done = [event for one in case.deeds(partner) for event in one.of(*near)]
        if text.of is Reference.ME or Occasion.DEATHKNELL in text.when:
            done = [one for one in done if subject(one) == piece.source.label]
        elif Occasion.CHOOSE in text.when:
            done = [one for one in done if subject(one) != partner.label]
        if done and happened.isdisjoint(text.when):
            yield _does_not(case, piece, 7.5, near[done[0].what], _waits(case, piece, text))


def misdescribed(case: Case) -> Iterator[Finding]:
    """The occasion comes, but the card that it happens to is not such as the trigger says."""
    for piece, partner, text in _silent(case):
        card, reading = partner.card, Reading(case.meeting.scene, piece.seat, piece)
        if not (card and isinstance(text.of, Filter) and is_of_kind(card, text.of.kinds)):
            continue
        kinds = [kind for kind, occasion in OCCASIONS.items() if occasion in text.when]
        is_theirs = partner.seat == reading.seat(text.of.side or text.by, partner.seat)
        is_subject = case.outcome.of(*kinds, label=partner.label)
        if is_theirs and is_subject and not is_such_a_card(reading, card, text.of):
            lack = case.outcome.names.say(f"{partner.label} {wording.printed(card, text.of)}.")
            yield _does_not(case, piece, 6.5, "trigger.condition", _waits(case, piece, text), lack)


def _silent(case: Case) -> Iterator[tuple[Piece, Piece, Triggered]]:
    """The triggers that were there to fire and did not."""
    is_later = case.meeting.part_of(case.other).how in (How.FOLLOWS, How.UNDERGOES)
    for piece, partner in case.pairs:
        has_begun = piece is case.one and is_later
        is_there = has_begun if piece.is_a(CardType.SPELL) else piece.at not in ("hand", "deck")
        if is_there and not case.outcome.of(E.ABILITY_TRIGGERED, label=piece.source.label):
            yield from ((piece, partner, text) for text in _texts(piece))


def _texts(piece: Piece) -> list[Triggered]:
    words = piece.card.words() if piece.card else ()
    return [one for one in words if isinstance(one, Triggered)]


def _waits(case: Case, piece: Piece, text: Triggered) -> str:
    assert piece.card
    name, occasion = case.outcome.names[piece.label], wording.occasion(piece.card, text)
    return f"{name} would trigger {occasion}, and that has not happened."


def _does_not(case: Case, piece: Piece, weight: float, rule: str, *why: str) -> Finding:
    question, account = f"Does {piece.label} trigger?", phrase(case.told(), *why)
    found = case.found("no trigger", weight, question, "No.", rule, account)
    return replace(found, counting=(E.ABILITY_TRIGGERED,))
