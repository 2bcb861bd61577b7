"""What a response can do to a card: counter it, or take away its target or its source."""

from __future__ import annotations

from judge.ask.riftbound.meetings.facts.trial import ON_THE_CHAIN, Trial
from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.staging import Job, Piece, UseKind
from judge.ask.riftbound.staging.fitting import Reading, is_such_a_card
from judge.ask.riftbound.staging.helpers import counterspells
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS, require
from judge.ask.riftbound.telling import tell, wording
from judge.ask.riftbound.telling.narration import is_choice, is_told
from judge.ask.riftbound.telling.passages import of_kind, subject
from judge.games.protocol import Reason
from judge.games.riftbound.english.grammar import phrase
from judge.games.riftbound.language.selectors import Choice
from judge.games.riftbound.model.events import E
from judge.names import series

IDLE = (E.TARGET_ILLEGAL, E.INSTRUCTION_IGNORED, E.INSTRUCTION_NEGATED)
SOURCE_GONE = {
    E.CARD_RETURNED: 'Once its source has left the board, "me", "here" and its Might mean nothing.',
    E.UNIT_MOVED: '"Here" is where its source is as it resolves.',
}


def counters(trial: Trial) -> Finding:
    """Every counterspell that asks only about the spell itself is aimed at it, on one chain."""
    require(trial.use.kind is UseKind.SPELL, "It is not a spell.")
    trial.act()
    trial.scene.chain = []
    every = [card.name for card in counterspells(trial.scene.setting)]
    names = [name for name in every if name != trial.name]
    for name in names:
        trial.scene.add(name, "B", "hand")
        trial.scene.do(f"B plays {name} on {trial.name}", attempt=True, tag=name)
    outcome = trial.outcome(refusing=(Reason.TARGET,))
    require(outcome.bills(trial.name), "It was not played.")
    question = f"What can counter {trial.name}?"
    if not outcome.of(E.ITEM_COUNTERED, label=trial.name):
        require(outcome.cites("golden.cannot-beats-can"), "Nothing tried.")
        account = "It can be targeted, but cannot be countered."
        return trial.found("counter", 8, question, "Nothing.", account, "golden.cannot-beats-can")
    cannot = [name for name in names if outcome.trace.step(name).refusal]
    can = series(name for name in names if name not in cannot)
    account = phrase(
        cannot and f"Its printed cost of {wording.cost(trial.card)} rules out {series(cannot)}.",
        every != names and _another_copy(trial),
        "Counters with further conditions are not listed.",
    )
    return trial.found("counter", 6, question, f"{can} can.", account, "targeting.valid")


def _another_copy(trial: Trial) -> str:
    """Two copies on one chain cannot be told apart, so this is read from the card."""
    fits = is_such_a_card(Reading(trial.scene, "B", trial.piece), trial.card, trial.slots[0].wanted)
    return f"Another {trial.name} {'can too' if fits else 'cannot'}."


def countered(trial: Trial) -> Finding:
    require(trial.use.kind is UseKind.SPELL, "It is not a spell.")
    trial.scene.count_runes("A")
    trial.act()
    trial.play_helper(Job.COUNTER, "B", trial.piece)
    outcome = trial.outcome()
    require(outcome.of(E.ITEM_COUNTERED, label=trial.name), "It was not countered.")
    costs = [one for one in outcome.passages if one.doer == trial.name]
    paid = outcome.telling_only(event for one in costs for event in one.events)
    account = phrase(
        f"None of its instructions happen, and the {outcome.bills(trial.name)[0]} stays paid.", paid
    )
    question = f"Does anything still happen if {trial.name} is countered? Are its costs refunded?"
    return trial.found(
        "countered", 6.5 if paid else 3.5, question, "No.", account, "action.counter"
    )


def not_a_spell(trial: Trial) -> Finding:
    require(trial.use.kind in (UseKind.TRIGGER, UseKind.ACTIVATED), "It is not an ability.")
    trial.act()
    counter = trial.play_helper(Job.COUNTER, "B", trial.piece)
    outcome = trial.outcome(refusing=(Reason.TARGET,))
    require(outcome.trace.step(counter.label).refusal, "It was countered.")
    question = f"Can a card that counters spells, such as {counter.label}, counter {trial.it}?"
    account = "An ability is not a spell. Only a card that can counter an ability does that."
    return trial.found("counter", 2.5, question, "No.", account, "targeting.valid")


def target_gone(trial: Trial) -> Finding:
    unit = _first_target(trial)
    answer = trial.play_helper(Job.RETREAT, unit.seat, unit)
    question = f"What happens to {trial.it} if a target is removed in response?"
    return _after(trial, answer, "target gone", 7.5, question)


def target_moved(trial: Trial) -> Finding:
    unit = _first_target(trial)
    trial.scene.put(unit, "battlefield")
    answer = trial.play_helper(Job.FLEE, unit.seat, unit)
    question = f"What happens to {trial.it} if a target moves to base in response?"
    return _after(trial, answer, "target gone", 6, question)


def source_gone(trial: Trial) -> Finding:
    answer = trial.play_helper(Job.RETREAT, "A", _source(trial))
    question = f"Does {trial.it} still resolve if {_its_unit(trial)} is removed in response?"
    return _after(trial, answer, "source gone", 7.5, question)


def source_moved(trial: Trial) -> Finding:
    source = _source(trial)
    require(source.now in BATTLEFIELDS, "It is in base.")
    answer = trial.play_helper(Job.FLEE, "A", source)
    question = f"Does {trial.it} still resolve if {_its_unit(trial)} moves to base in response?"
    return _after(trial, answer, "source gone", 6, question)


def _its_unit(trial: Trial) -> str:
    return "its wearer" if trial.use.lent else trial.name


def _source(trial: Trial) -> Piece:
    require(trial.use.kind in (UseKind.TRIGGER, UseKind.ACTIVATED), "It has no source.")
    trial.act()
    require(trial.piece.source.holds_ground, "Its source is not a unit.")
    return trial.piece.source


def _first_target(trial: Trial) -> Piece:
    """Where it can have several targets it is given two, so that the other one's fate shows."""
    require(trial.use.kind in ON_THE_CHAIN, "It does not use the chain.")
    aims = require(trial.unit_targets, "It has none.")
    wanted, units = aims[0].wanted, []
    if isinstance(wanted, Choice) and wanted.limits(2)[0] < 2 <= wanted.limits(2)[1]:
        units = [trial.scene.unit(aims[0].usual_seat("A")) for _ in range(2)]
        for might, unit in enumerate(units, 1):
            unit.likely = might
    targets = [one for one in trial.act(on=units).targets if one.holds_ground]
    return require(targets, "It has no target.")[0]


def _after(trial: Trial, answer: Piece, point: str, weight: float, question: str) -> Finding:
    """What the use does once an answer to it has resolved."""
    outcome, label = trial.outcome(), trial.piece.source.label
    order = outcome.resolved
    require(
        answer.label in order and label in order[order.index(answer.label) :], "It did not wait."
    )
    taken = of_kind(outcome.resolutions(answer.label)[0].events, E.CARD_RETURNED, E.UNIT_MOVED)
    require(taken, "The answer did nothing.")
    chosen = outcome.of(E.TARGET_CHOSEN, label=subject(taken[0]))
    is_aimed = any(not one.text.startswith(answer.label) for one in chosen)
    require(is_aimed or point != "target gone", "What was taken away was no target.")
    later = outcome.resolutions(label)[order[: order.index(answer.label)].count(label) :]
    lost = [event for one in later for event in one.of(E.TARGET_ILLEGAL, E.INSTRUCTION_IGNORED)]
    set_off = outcome.resolutions(answer.label)[0].of(E.ABILITY_TRIGGERED)
    require(all(subject(one) != label for one in set_off), "The answer sets it off again.")
    unlucky = (one for one in lost if one.what is E.TARGET_ILLEGAL and one.text.startswith(label))
    require(point != "source gone" or not any(unlucky), "It happened to target its own source.")
    does = any(
        is_told(e) and not is_choice(e) and e.what not in IDLE for one in later for e in one.events
    )
    verdict = "It still resolves."
    if lost:
        verdict = f"It resolves, but {'only in part' if does else 'does nothing'}."
    elif not does and any(one.of(E.INSTRUCTION_NEGATED) for one in later):
        verdict = "It resolves, but here its condition is not met."
    example = outcome.names.say(f"Say that in response {taken[0].text}")
    why = lost and point == "source gone" and SOURCE_GONE[taken[0].what]
    account = phrase(example, tell(later, outcome.names), why)
    rule = lost[0].rule if lost else "chain.resolve"
    return trial.found(point, weight + bool(lost), question, verdict, account, rule)


FACTS = (counters, countered, not_a_spell, target_gone, target_moved, source_gone, source_moved)
