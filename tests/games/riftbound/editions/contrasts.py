"""Situations with two endings, of which only one holds at a time."""

from pathlib import Path

import yaml

from judge.library.timeline import timeline
from judge.replay.verdicts import Runner
from tests.support import explain, ruling

SHIPPED = timeline("riftbound")


def situations(file):
    return yaml.load((Path(__file__).parent / file).read_text("utf-8"), yaml.BaseLoader)


def ending(situation, name):
    """The ruling that plays a situation's shared steps, and then one of its endings."""
    steps = [*situation.get("sequence", []), *situation[name]]
    return ruling(yaml.safe_dump({"board": situation["board"], "sequence": steps}))


def assert_ends(situation, right, wrong, day, time=SHIPPED):
    """Assert that one ending holds on a day, and that the other really fails."""
    for name, holds in ((right, True), (wrong, False)):
        finding = Runner().judge(ending(situation, name), day, time).answer
        assert finding.outcome.holds is holds, f"{name}, on {day}:\n{explain(finding)}"
