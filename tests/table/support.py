from pathlib import Path

import yaml

from judge import Judge
from judge.ask.speech import Speech
from judge.library.timeline import timeline
from judge.table.commands import carry_out
from judge.table.conditions import Conditions
from judge.table.opening import Opening
from judge.table.session import Session
from tests.support import EDITION_1_5

RAY = ("A hand: Hextech Ray", "B left: Shipyard Skulker as skulker, {might: 5, as: ogre}")


def seated(*lines, game="riftbound", opening=None):
    opening = opening or Opening(game)
    table = Session(
        opening,
        Conditions(timeline(opening.game), EDITION_1_5, EDITION_1_5, Speech(opening.game)),
    )
    say(table, *lines)
    return table


def say(table, *lines):
    """The reply to the last of the lines."""
    replies = [reply for line in lines for reply in carry_out(table, line)]
    return replies[-1] if replies else None


def saved(table):
    """The file that the table saves, once `check` has confirmed it."""
    say(table, "save saved.yaml --force")
    (result,) = Judge().check("saved.yaml", as_of=EDITION_1_5).results
    assert (result.verdict, result.ok) == ("confirmed", True)
    return yaml.safe_load(Path("saved.yaml").read_text("utf-8"))
