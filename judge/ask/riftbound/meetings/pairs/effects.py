"""What one card's effect does to the other card, or to the other's effect."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.meetings.outcomes import DECISIVE, Outcome, deciding, with_runes
from judge.ask.riftbound.meetings.pairs.case import LEAVING, Case
from judge.ask.riftbound.meetings.pairs.plans import How
from judge.ask.riftbound.staging import Piece, UseKind
from judge.ask.riftbound.telling import wording
from judge.ask.riftbound.telling.passages import among, of_kind, subject
from judge.ask.situations import play
from judge.games.riftbound.english.grammar import phrase, sentence
from judge.games.riftbound.language.abilities.passives import Grant
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.terms import KeywordName
from judge.games.riftbound.model.events import E, Event

FOR_REMOVING_IT_ONESELF = 3
OF_ANY_COMBAT = ("combat.damage", "cleanup.lethal-damage", "combat.recall-attackers")
OF_ANY_CARD = (E.CARD_DISCARDED, E.CARD_REVEALED, E.CARD_LOOKED_AT)
# Two cards can change these without touching: by changing one combat, or one hand.
INDIRECT = (
    *(E.COST_PAID, E.COMBAT_WON, E.COMBAT_UNDECIDED, E.BATTLEFIELD_CONQUERED, E.UNIT_HEALED),
    *(E.BATTLEFIELD_HELD, *OF_ANY_CARD),
)


def countered(case: Case) -> Iterator[Finding]:
    for piece, partner in case.pairs:
        events = (event for one in case.deeds(piece) for event in one.of(E.ITEM_COUNTERED))
        if partner.source.label in map(subject, events):
            question = f"Does {piece.label} counter {partner.label}?"
            yield case.found("counter", 9.5, question, "Yes.", "action.counter")


def target_lost(case: Case) -> Iterator[Finding]:
    for piece, partner in case.pairs:
        lost = [one for one in case.deeds(piece) if one.of(E.TARGET_ILLEGAL)]
        # If the item resolves twice, "no" may be true of only one of them.
        items = [one.item for one in case.outcome.resolutions(piece.source.label)]
        for passage in (one for one in lost if items.count(one.item) == 1):
            for event in among(passage.of(E.TARGET_ILLEGAL), case.joint):
                target = event.text.partition(" is no longer")[0]
                question = f"Does {passage.item} still affect {target}?"
                why = _still_needs(case, piece, target).replace(", it ", f", {passage.item} ", 1)
                account = phrase(case.told(), case.outcome.names.say(why))
                weight = (
                    9.5 if why else 8.5 - FOR_REMOVING_IT_ONESELF * (piece.seat == partner.seat)
                )
                yield case.found("target lost", weight, question, "No.", event.rule, account)


def _still_needs(case: Case, piece: Piece, target: str) -> str:
    """Why a target that is still on the board is no longer legal."""
    act = case.meeting.act_of(piece)
    aims = [one.wanted for one in act.slots if one.is_target] if act else []
    if not act or len(aims) != 1 or case.outcome.of(*LEAVING, label=target):
        return ""
    return wording.still_needs(act.use.card, aims[0])


def competing(case: Case) -> Iterator[Finding]:
    for decision in case.outcome.trace.decisions:
        offered = " ".join(decision.options)
        if decision.rule == "replacement.order" and all(
            one.label in offered for one, _ in case.pairs
        ):
            question = f"Which applies: {case.one.label} or {case.other.label}?"
            verdict = f"{decision.player} chooses which is applied first. For example:"
            yield case.found("replaced", 9.5, question, verdict, decision.rule, case.outcome.told())


def replaced(case: Case) -> Iterator[Finding]:
    for piece, partner in case.pairs:
        applied = case.outcome.of(E.REPLACEMENT_APPLIED)
        for event in (one for one in applied if piece.label in one.text.partition(" replaces ")[0]):
            is_joint = bool(among([event], case.joint))
            if among([event], case.own(piece)) and (is_joint or partner.label in event.text):
                question = f"Does the effect of {piece.label} apply?"
                yield case.found("replaced", 8.5 if is_joint else 6, question, "Yes.", event.rule)


def kept(case: Case) -> Iterator[Finding]:
    """One card changes a unit's Might, and then the other saves that unit."""
    saves = [one for one in case.outcome.of(E.REPLACEMENT_APPLIED) if case.other.label in one.text]
    changes = (event for one in case.deeds(case.one) for event in one.of(E.MIGHT_CHANGED))
    for unit in (subject(one) for one in changes if saves and subject(one) == subject(saves[0])):
        traces = (one.trace for one in (case.outcome, case.lacking(case.one)))
        now, usual = (play(one.situation, one.setting).end.get(unit, {}) for one in traces)
        if now.get("at") == usual.get("at") == "base" and now["might"] != usual["might"]:
            question = f"Once {unit} is saved, does the change to its Might still apply?"
            account = phrase(case.told(), f"It has {now['might']} Might.")
            yield case.found("kept", 8, question, "Yes.", "recall.not-a-move", account)


def cost_changed(case: Case) -> Iterator[Finding]:
    """A cost that a player chose to pay is not what the card costs."""
    if any(one.rule == "cost.optional" for one in case.outcome.trace.decisions):
        return
    for piece, partner in case.pairs:
        played = [subject(e) for one in case.deeds(partner) for e in one.of(E.PLAY_BEGAN)]
        for label in dict.fromkeys((partner.source.label, *played)):
            if label != piece.label:
                yield from _bills_changed(case, piece, partner.seat, label)


def _bills_changed(case: Case, piece: Piece, payer: str, label: str) -> Iterator[Finding]:
    paid = case.outcome.bills(label)
    usual = case.lacking(piece).bills(label) if paid and case.lacking(piece).is_whole else []
    bills = zip(paid, usual, strict=True) if len(paid) == len(usual) else ()
    for number, (more, less) in enumerate(bills):
        if more == less:
            continue
        is_the_card = number == 0 and case.outcome.of(E.PLAY_BEGAN, label=label)
        question = (
            f"What does {payer} pay for {label if is_the_card else f'the ability of {label}'}"
        )
        if piece.has("deflect") and not is_the_card:
            question += f", if it targets {piece.label}"
        account = f"Without {case.text_of(piece)} it would be {less}."
        rule = "keyword.deflect" if _deflects(piece) else "cost.discount"
        weight = 6.5 if piece.has("deflect") else 8.5
        found = case.found("cost", weight, f"{question}?", sentence(more), rule, account)
        paying = with_runes(case.meeting.scene, payer)
        if Outcome(paying).bills(label) == paid:
            yield replace(found, trace=paying)


def _deflects(piece: Piece) -> bool:
    words = piece.card.words() if piece.card else ()
    return any(getattr(word, "keyword", None) is KeywordName.DEFLECT for word in words)


def changed(case: Case) -> Iterator[Finding]:
    """Something happens, or does not, that takes both cards."""
    joint = [one for one in case.joint if _is_direct(one, case)]
    losses = {
        piece: [one for one in case.prevented_by(piece) if _is_direct(one, case)]
        for piece in (case.other, case.one)
        if piece is case.other or case.lacking(case.other) is not case.outcome
    }
    piece, lost = next(((one, lost) for one, lost in losses.items() if lost), (case.other, []))
    if not (joint or lost):
        return
    question, verdict, weight = "What happens?", "", 7.0
    spared = of_kind(lost, E.UNIT_DIED)
    saved = [one for one in spared if not case.outcome.of(*LEAVING, label=subject(one))]
    if dying := of_kind(joint, E.UNIT_DIED) or saved:
        question, weight = f"Does {subject(dying[0])} die?", 7.5
        verdict = "No." if dying is saved else "Yes."
    rule = deciding([*joint, *case.own(piece), *lost], (joint or lost)[0].rule)
    weight += 1.5 * (rule in DECISIVE[: DECISIVE.index("might.snapshot")])
    rules = {one.rule for one in (*joint, *lost)}
    is_only_combat = "combat.damage" in rules and rules.issubset(OF_ANY_COMBAT)
    is_too_late = not joint and bool(case.outcome.of(*LEAVING)) and case.meeting.has(How.FOLLOWS)
    weight -= 2 * is_only_combat + 2.5 * is_too_late
    yield case.found(
        "changed", weight, question, verdict, rule, phrase(case.told(), case.contrast(piece))
    )


def _is_direct(event: Event, case: Case) -> bool:
    if event.rule in OF_ANY_COMBAT:
        pieces = (case.one, case.other)
        is_of_both = all(subject(event) in case.affected(one) | {one.label} for one in pieces)
        return is_of_both and not case.meeting.has(How.JOINS)
    return event.what not in INDIRECT and event.rule not in ("score.point", "cleanup.facedown")


def granted(case: Case) -> Iterator[Finding]:
    """A passive of one card's is about the other, which shows only in what that then does."""
    act = case.meeting.act_of(case.one)
    if not act or act.use.kind is not UseKind.PASSIVE or isinstance(act.use.ability, Keyword):
        return
    if case.other in act.about and (contrast := case.contrast(case.one)):
        is_grant = isinstance(act.use.ability, Grant)
        rule = "might.change" if is_grant else deciding(case.own(case.one))
        yield case.found("granted", 6.5, "What happens?", "", rule, phrase(case.told(), contrast))


def undergone(case: Case) -> Iterator[Finding]:
    """What one card has set up comes to work on the other, or is what allows it."""
    if case.other in case.meeting.followed:
        late = among(case.outcome.late_events, case.own(case.one))
        if late or not case.lacking(case.one).is_whole:
            yield case.found("granted", 6.5, "What happens?", "", deciding(late, "ability.delayed"))


def answered(case: Case) -> Iterator[Finding]:
    """A response acts on what an item is about, and the item still resolves."""
    label, outcome = case.one.source.label, case.outcome
    if case.meeting.part_of(case.other).how is not How.ANSWERS or not outcome.resolutions(label):
        return
    spells = (one for one in case.meeting.scene.pieces if one.is_a(CardType.SPELL))
    pieces = [one for one in spells if one is not case.other]
    pieces += [one for act in case.meeting.acts if act.piece is case.one for one in act.about]
    is_as_before = outcome.done_by(label) == case.lacking(case.other).done_by(label)
    answer = case.meeting.act_of(case.other)
    if answer and case.one in answer.targets and case.one.is_a(CardType.SPELL):
        account = outcome.told([label, case.other.label], costs=True)
        yield case.found("answered", 7, "What happens?", "", "chain.resolve", account)
    elif case.affected(case.other).isdisjoint({label, *(one.label for one in pieces)}):
        if case.other.seat != case.one.seat:
            found = case.found("answer", 0.5, "Is that allowed?", "Yes.", "keyword.reaction")
            yield replace(found, cards=(case.other.label,))
    elif is_as_before and not outcome.of(E.CONTROL_TAKEN):
        question = f"Does {outcome.resolutions(label)[0].item} still resolve as it would have?"
        yield case.found("answered", 7, question, "Yes.", "chain.resolve")
    else:
        yield case.found(
            "answered", 6.5, "What happens?", "", deciding(outcome.results, "chain.resolve")
        )


def acted_on(case: Case) -> Iterator[Finding]:
    """One card is to the other only a unit, a gear or a card like any other."""
    for piece, partner in case.pairs:
        done = case.own(piece) if case.deeds(piece) else ()
        own = [one for one in done if one.what not in OF_ANY_CARD]
        if touching := [one for one in own if partner.label in map(str, one.objects)]:
            question, verdict = "What happens?", ""
            if case.outcome.has_targeted(piece, partner.label):
                question, verdict = f"Can {piece.label} target {partner.label}?", "Yes."
            yield case.found("acted on", 5, question, verdict, deciding(own, touching[0].rule))


def both_act(case: Case) -> Iterator[Finding]:
    if (shared := case.affected(case.other)) and (shared := shared & case.affected(case.one)):
        events = [one for one in case.outcome.results if subject(one) in shared]
        yield case.found("both act", 4, "What happens?", "", deciding(events, events[-1].rule))


def fought(case: Case) -> Iterator[Finding]:
    """Any two units can fight. They touch only if a text comes into it."""
    if case.meeting.has(How.ATTACKS):
        found = case.found("combat", 3.5, "What happens?", "", "combat.assign", case.outcome.told())
        yield found if case.own(case.one) or case.own(case.other) else replace(found, cards=())
