"""What a question needs to have been told, if it is to be answered."""

from __future__ import annotations

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.stories.story import Story
from judge.ask.riftbound.staging import CannotStage, Piece


def moves(story: Story) -> None:
    story.take_roles()
    if not story.scene.moves:
        raise CannotStage("Nothing has happened.")


def piece(meant: Piece | None) -> Piece:
    if meant is None:
        raise CannotStage("It is not clear what is meant.")
    return meant


def setting(story: Story, clause: Features, *pieces: Piece | None) -> None:
    """What is asked may be all that is told of a combat or of a new turn."""
    story.take_roles()
    is_fought = clause.get("during") == "combat" and not story.has_fought
    if not story.scene.moves or is_fought or "phase" in clause or "next_turn" in clause:
        after = {"during": "combat"} if "after_combat" in clause else {}
        with story.telling():
            story.situate({**clause, **after}, [one for one in pieces if one])
