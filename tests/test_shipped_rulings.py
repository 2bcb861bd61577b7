"""The shipped library: every ruling is ok today, and every check in it is able to fail."""

from dataclasses import replace
from datetime import date

import pytest

from judge.games.decisions import Answer
from judge.games.protocol import Reason
from judge.library.rulings import shipped_rulings
from judge.library.timeline import timeline
from judge.replay.results import FailedBy
from judge.replay.verdicts import Runner
from tests.support import explain

TODAY = date.today()
RULINGS = {ruling.id: ruling for ruling in shipped_rulings()}
RUNNER = Runner()

each_ruling = pytest.mark.parametrize("ruling", RULINGS.values(), ids=RULINGS)


def scripts(ruling):
    return [(place, claim.script) for place, claim in ruling.claims() if claim.script]


def wrong(value, script):
    """A near miss, except where one branch is enough: there it might be another branch's value."""
    if script.possible:
        return "impossible"
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + 1
    if isinstance(value, tuple):
        return value[1:] if value else ("something",)
    return "something" if value is None else None


def falsified(step, script):
    """The step with each of its claims made false in turn, and how that should fail."""
    for index, expectation in enumerate(step.expectations):
        expectations = list(step.expectations)
        expectations[index] = replace(expectation, expected=wrong(expectation.expected, script))
        what = f"{expectation.subject} {expectation.property}"
        yield what, replace(step, expectations=tuple(expectations)), FailedBy.EXPECTATION
    for kind, count in step.event_counts.items():
        counts = {**step.event_counts, kind: wrong(count, script)}
        yield f"events {kind}", replace(step, event_counts=counts), FailedBy.EXPECTATION
    for refused in step.refused:
        other = next(reason for reason in Reason if reason != step.because)
        misjudged = replace(step, refused=(refused,), written=replace(step.written, because=other))
        yield f"{refused.text}, because {other}", misjudged, FailedBy.NOT_REFUSED
        if isinstance(refused, Answer):
            given = replace(step, answers=(refused, *step.answers))
            yield refused.text, given, FailedBy.UNUSED_CHOICE
        else:
            played = replace(step, lines=(refused, *step.lines))
            yield refused.text, played, FailedBy.ILLEGAL_LINE


@each_ruling
def test_ruling_is_ok_today(ruling):
    judgement = RUNNER.judge(ruling, TODAY)
    for finding in (judgement.answer, *judgement.nuances):
        shown = finding.correction if finding.correction else finding
        assert finding.ok, f"{finding.text}\n{finding.problem}\n{explain(shown)}"


@each_ruling
def test_every_check_can_fail(ruling):
    setting = timeline(ruling.game).on(TODAY)
    holding = [pair for pair in scripts(ruling) if RUNNER.outcome(pair[1], setting).holds]
    assert holding
    for place, script in holding:
        tried = 0
        for index, step in enumerate(script.steps):
            for what, false_step, kind in falsified(step, script):
                steps = (*script.steps[:index], false_step, *script.steps[index + 1 :])
                outcome = Runner().outcome(replace(script, steps=steps), setting)
                where = f"{place}, step {index + 1}: {what}"
                assert outcome.holds is False, where
                if not script.possible:
                    assert (outcome.failure.step, outcome.failure.kind) == (index + 1, kind), where
                tried += 1
        assert tried >= script.assertions


@each_ruling
def test_ruling_is_complete(ruling):
    written = ruling.written
    assert ruling.path.stem == ruling.id
    assert written.question
    assert written.source
    assert written.rules
    assert all(group.cites for group in written.rules)
    for place, script in scripts(ruling):
        assert all(step.because for step in script.steps if step.refused), place


def test_only_the_known_riftbound_answers_fail():
    riftbound = (ruling for ruling in RULINGS.values() if ruling.game == "riftbound")
    answers = {ruling.id: RUNNER.judge(ruling, TODAY).answer for ruling in riftbound}
    failing = {id_: answer for id_, answer in answers.items() if answer.verdict != "confirmed"}
    assert {id_: (answer.verdict, answer.changed_on) for id_, answer in failing.items()} == {
        "second-showdown-after-ride-the-wind": ("outdated", date(2026, 3, 30)),
        "sett-hirana-trigger-order": ("outdated", date(2026, 3, 30)),
        "paying-a-rune-symbol": ("refuted", None),
        "falling-star-as-triggers": ("outdated", date(2026, 1, 14)),
        "sun-disc-counts-itself": ("outdated", date(2026, 3, 30)),
        "assault-during-conquer-triggers": ("outdated", date(2026, 3, 30)),
        "reattaching-to-the-same-unit": ("outdated", date(2026, 3, 30)),
        "svellsongur-on-aphelios": ("outdated", date(2026, 8, 14)),
        "draven-pays-on-resolution": ("outdated", date(2026, 7, 24)),
        "rebuttal-changes-one-target": ("outdated", date(2026, 10, 16)),
        "effects-ignore-timing-not-bans": ("refuted", None),
        "lethal-damage-does-not-wait": ("refuted", None),
        "guardian-angel-moves-soraka-first": ("refuted", None),
    }
    assert all(answer.correction.verdict == "confirmed" for answer in failing.values())


@pytest.mark.parametrize(
    ("id_", "day", "verdict"),
    [
        ("hourglass-heals-saved-unit", date(2025, 10, 1), "refuted"),
        ("hourglass-heals-saved-unit", date(2025, 10, 16), "confirmed"),
        ("tideturner-answers-deathknell", date(2025, 12, 11), "refuted"),
        ("tideturner-answers-deathknell", date(2025, 12, 12), "confirmed"),
        ("second-showdown-after-ride-the-wind", date(2026, 3, 29), "confirmed"),
        ("sett-hirana-trigger-order", date(2026, 3, 29), "confirmed"),
    ],
)
def test_answer_follows_the_cards_and_rules_of_the_day(id_, day, verdict):
    answer = RUNNER.judge(RULINGS[id_], day).answer
    assert answer.verdict == verdict, explain(answer)
