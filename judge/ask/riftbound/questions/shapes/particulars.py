"""Questions of what something has, is or counts as, and those that ask for an account."""

from __future__ import annotations

from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import (
    accounts,
    entries,
    moments,
    outcomes,
    states,
)
from judge.ask.riftbound.questions.records.happening import Happening
from judge.ask.riftbound.questions.records.seen import Seen, Test
from judge.ask.riftbound.questions.records.signs import SIGNS
from judge.ask.riftbound.questions.shapes import needs
from judge.ask.riftbound.questions.shapes.observing import observed
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.story import Story
from judge.ask.riftbound.staging import CannotStage, Piece
from judge.ask.situations import Trace

OF_PLAYING = ("accelerate", "ambush", "quick_draw", "repeat")


def has_keyword(story: Story, clause: Features) -> Test:
    if clause["keyword"] in OF_PLAYING:
        raise CannotStage("A card has that only as it is played.")
    if "by" in clause:
        by, given = story.by({**clause, "verb": "pump"})
        unit = needs.piece(given)
        if clause["keyword"] in states.ROLES and not abilities.can(by, "pump"):
            raise CannotStage("It asks about the moment of that card.")
    else:
        unit = needs.piece(story.object_of(clause, "AB"))
    if clause["keyword"] in states.ROLES and clause.keys().isdisjoint(("negated", "by", "value")):
        needs.setting(story, clause, unit)
        needs.moves(story)
        if not clause.keys().isdisjoint(("response", "after_combat", "later", "next_turn")):
            raise CannotStage("It is not clear when.")
        return partial(states.gains_by_its_role, clause=clause, piece=unit)
    if not story.scene.moves:
        story.play_idly(unit.seat)
    return partial(states.has_keyword, clause=clause, piece=unit)


def has_role(story: Story, clause: Features) -> Test:
    def test(trace: Trace) -> Seen:
        if len(entries.of(trace, SIGNS["combat"])) != 1:
            raise CannotStage("It is not clear which combat is meant.")
        return Happening({"verb": clause["role"]}, who=clause["who"])(trace)

    return test


def controls(story: Story, clause: Features) -> Test:
    piece = needs.piece(story.object_of(clause, "AB"))
    if not any(abilities.can(one, "steal") for one in story.acted) or piece in story.acted:
        raise CannotStage("Nothing takes control of it.")
    needs.setting(story, clause, piece)
    return partial(states.is_controlled, piece=piece, who=clause["who"])


def ends_the_showdown(story: Story, clause: Features) -> Test:
    """Every showdown ends at last, so this asks whether the story is what ends it."""
    if any(one.get("verb") == "pass" for one in story.clauses) or "after_combat" in clause:
        raise CannotStage("It is not clear who has passed.")
    if not (story.acted and story.scene.fight):
        raise CannotStage("Nothing has happened in a showdown.")
    return moments.showdown_ended


def has_focus(story: Story, clause: Features) -> Test:
    if not story.scene.fight or not clause.keys().isdisjoint(("by", "again")):
        raise CannotStage("It is not clear when.")
    return partial(moments.has_focus, who=clause["who"])


def retargets(story: Story, clause: Features) -> Test:
    by = story.cast.known(clause["by"]) if "by" in clause else None
    own = (one for one in story.acted if one is by or one.seat == clause.get("who"))
    if any(abilities.has(one, "make_new_choices") for one in story.acted):
        raise CannotStage("A card lets somebody choose anew.")
    return partial(outcomes.retargeted, by=needs.piece(next(filter(story.aims.get, own), None)))


def counts(story: Story, clause: Features) -> Test:
    """Does what was done count as a move, a kill, a choice?"""
    if "by" not in clause and clause["verb"] == "choose":
        used = needs.piece(next(reversed(story.acted), None))
        clause = {**clause, "by": story.cast.thing_for(used)}
    if "by" not in clause:
        needs.moves(story)
        return observed(story, clause, None, story.object_of(clause, "AB"))
    by = active(story, clause)
    if clause["verb"] == "choose" and "object" not in clause:
        return partial(outcomes.targeted, by=by, use=story.acted[by], of_units="of_units" in clause)
    if clause["verb"] not in SIGNS:
        raise CannotStage("There is no telling.")
    return Happening(clause, story.object_of(clause, "AB"), by)


def active(story: Story, clause: Features) -> Piece:
    by, _ = story.by(clause)
    if by not in story.acted:
        raise CannotStage("It does nothing by itself.")
    return by


def what(story: Story, clause: Features) -> Test:
    verb, by = clause.get("verb"), None
    if "by" in clause:
        by, piece = story.by({"verb": "affect", **clause})
    else:
        piece = story.object_of({**clause, "verb": "be"}, "AB")
    if verb == "cost":
        if piece and piece not in story.acted:
            story.act(piece, story.use_of(piece, {"how": "play", **clause["object"]}), [], clause)
        for seat in story.scene.players:
            story.scene.count_runes(seat)
    needs.setting(story, clause, piece)
    if verb == "might" and piece and not story.scene.moves:
        story.play_idly(piece.seat)
    needs.moves(story)
    return partial(accounts.account, clause=clause, piece=piece, by=by)
