"""A board said in a sentence, as in "I have a buffed Shipyard Skulker with 2 damage at left"."""

from __future__ import annotations

from typing import Any

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import reader
from judge.ask.riftbound.questions.linking import linked
from judge.ask.riftbound.questions.stories.story import Story
from judge.ask.riftbound.staging import CannotStage, Scene
from judge.ask.varying import Undecided, Variant
from judge.faults import fault, quoted
from judge.library.encode import encode
from judge.library.timeline import InForce
from judge.names import series

FACTS = ("have", "be", "points", "control", "setting")


def _is_of_the_board(clause: Features) -> bool:
    """The table has its own words for the mode of play."""
    return clause.get("verb") in FACTS and clause.keys().isdisjoint(("asks", "mode"))


def board(text: str, setting: InForce) -> dict[str, Any]:
    """The `board` of a ruling file. What nobody is said to own is A's."""
    said = reader(setting).read(text)
    if unclear := (*said.unknown, *said.unread, *said.skipped):
        raise fault(f"{quoted(unclear[0])} was not understood.")
    clauses = linked(said.clauses, setting)
    if not clauses or not all(map(_is_of_the_board, clauses)):
        raise fault("That does not only say what is where.", 'Try: "I have a Recruit at left"')
    story = Story(Scene(setting), Variant(None), clauses)
    try:
        for clause in clauses:
            story.tell({**clause, "as_it_is": True})
        story.cast.place_twins()
        situation = story.scene.situation()
    except CannotStage as cannot:
        raise fault(str(cannot)) from None
    except Undecided as open_:
        raise fault(f"Say {open_.about}: {series(open_.options, 'or')}.") from None
    if situation.moves:
        raise fault("A board cannot start in a combat.", "Move one side in afterwards.")
    encoded: dict[str, Any] = encode(situation.board)
    return encoded
