"""Running scenarios that are written inline, in the ruling file's own language."""

from datetime import date
from pathlib import Path
from textwrap import dedent

from judge.library.rulings import read_ruling
from judge.replay.verdicts import Runner

HEADER = "id: inline\ngame: {game}\nanswer: An answer.\n"
# Tests of the rules play one fixed day, so that a later edition cannot change them unseen.
EDITION_1_5 = date(2026, 11, 1)


def ruling(body, game="riftbound"):
    """A ruling from YAML that leaves out the id, the game and the answer."""
    return read_ruling(Path("inline.yaml"), HEADER.format(game=game) + dedent(body))


def judged(body, on=EDITION_1_5, game="riftbound"):
    """The finding on an inline ruling's answer."""
    return Runner().judge(ruling(body, game), on).answer


def explain(finding):
    outcome = finding.outcome
    if not outcome.shown:
        return outcome.reason
    events = [f"  {event.text} [{event.rule}]" for event in outcome.shown.events]
    failure = outcome.failure
    summary = f"step {failure.step}: {failure.message}" if failure else "It holds."
    return "\n".join([*events, f"branch: {list(outcome.shown.branch)}", summary])


def holds(body, on=EDITION_1_5, game="riftbound"):
    """Assert that a scenario is confirmed, and return its finding."""
    finding = judged(body, on, game)
    assert finding.verdict == "confirmed", explain(finding)
    return finding
