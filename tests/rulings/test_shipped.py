"""Every shipped ruling is complete, and is ok under the newest rules and cards that ship."""

from datetime import date

import pytest

from tests.rulings.library import DAY, RULINGS, RUNNER, each_ruling
from tests.rulings.subjects import scripts
from tests.support import explain


@each_ruling
def test_ruling_is_ok(ruling):
    judgement = RUNNER.judge(ruling, DAY)
    for finding in (judgement.answer, *judgement.nuances):
        shown = finding.correction if finding.correction else finding
        assert finding.ok, f"{finding.text}\n{finding.problem}\n{explain(shown)}"


@each_ruling
def test_ruling_is_complete(ruling):
    written = ruling.written
    assert ruling.path.stem == ruling.id
    assert written.question
    assert written.source
    assert written.rules
    assert all(group.cites for group in written.rules)
    for place, script in scripts(ruling).items():
        assert all(step.written.because for step in script.steps if step.refused), place


def test_only_the_known_riftbound_answers_fail():
    riftbound = (ruling for ruling in RULINGS.values() if ruling.game == "riftbound")
    answers = {ruling.id: RUNNER.judge(ruling, DAY).answer for ruling in riftbound}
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
