"""The test of whether a clause comes true, once its story has been staged."""

from __future__ import annotations

from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import comparing, states
from judge.ask.riftbound.questions.records.happening import Happening
from judge.ask.riftbound.questions.records.seen import Test
from judge.ask.riftbound.questions.records.signs import OF_PLAYERS, SIGNS
from judge.ask.riftbound.questions.shapes import needs
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.matching import is_spell
from judge.ask.riftbound.questions.stories.progress import STURDY
from judge.ask.riftbound.questions.stories.story import Story
from judge.ask.riftbound.staging import CannotStage, Piece

# What a unit's own trigger may give it, whatever else was played on it.
OWN_GAINS = ("pump", "buff", "ready")
IDENTIFYING = ("same", "it", "itself", "cards")
STANDING_MIGHT = ("grant", "has_assault", "has_shield")


def observed(
    story: Story,
    clause: Features,
    by: Piece | None,
    target: Piece | None,
    *,
    is_ruled_out: bool = False,
) -> Test:
    verb, clause = clause["verb"], story.located(clause, target)
    if target and (verb == "heal" or "damaged" in clause or clause.get("kept") == "damage"):
        target.likely = STURDY
    if by and by is target and clause.get("object", {}).keys().isdisjoint(IDENTIFYING):
        raise CannotStage("It is another that is meant.")
    if verb in states.TESTS:
        return _of_the_end(clause, by, needs.piece(target or story.latest_unit()))
    _check_it_can_be_seen(story, clause, target)
    clause = story.once_more(clause, target, by)
    if verb == "kill" and not by:
        clause = {**clause, "not_before": story.last_tag}
    actor, incidental = by or target, _incidental(story, verb, by)
    who = clause.get("who", actor.seat if actor else story.player)
    named = [one for one in story.cast.mentioned if one.card and one not in incidental]
    test = Happening(clause, target, by, who, named, incidental, is_ruled_out)
    if verb == "pump" and target:
        sources = [one for one in ([by] if by else named) if abilities.has(one, *STANDING_MIGHT)]
        return partial(comparing.grew, clause=clause, piece=target, sources=sources, test=test)
    return test


def _of_the_end(clause: Features, by: Piece | None, piece: Piece) -> Test:
    verb, gist = clause["verb"], clause.get("by", {}).get("gist")
    is_of_a_moment = verb == "be" and "response" in clause
    is_repeated = "times" in clause or ("again" in clause and clause.get("asks") == "can")
    if is_repeated or is_of_a_moment or gist not in (None, "damage", "kill", "save"):
        raise CannotStage("There is no telling that from how things end.")
    test = partial(states.TESTS[verb], clause=clause, piece=piece)
    return partial(comparing.saved, test=test, by=by) if verb == "save" and by else test


def _incidental(story: Story, verb: str, by: Piece | None) -> list[Piece]:
    """The cards that we chose, and that may happen to do what is asked about."""
    spells = [one for one in story.cast.stand_ins if is_spell(one) and one is not by]
    if verb in OF_PLAYERS:
        return [*spells, *story.helpers]
    return spells if verb in OWN_GAINS else []


def _check_it_can_be_seen(story: Story, clause: Features, target: Piece | None) -> None:
    verb, scene = clause["verb"], story.scene
    if verb not in SIGNS or (verb == "become_mighty" and "by" in clause):
        raise CannotStage("There is no telling whether that happens.")
    if verb == "fetch" and target and clause.get("who", target.seat) != target.seat:
        raise CannotStage("It is the other player's.")
    if verb == "bounce" and "going" in clause and target and abilities.has(target, "token"):
        raise CannotStage("A token goes there, but does not stay.")
    is_doomed = any(abilities.speaks_of_temporary(one) for one in story.cast.mentioned)
    if verb == "kill" and is_doomed and scene.first_turn == scene.turn:
        raise CannotStage("It may be Temporary that is meant, which acts in a later turn.")
    if verb == "kill" and target and target.statuses.get("facedown") and target not in story.acted:
        raise CannotStage("A facedown card goes to the trash without dying.")
    is_scoring = any(one.points for one in scene.players.values())
    if verb == "win" and (not is_scoring or scene.controlled - {story.cast.places.last}):
        raise CannotStage("It turns on what has been scored this turn.")
    if "from" in clause and verb in OF_PLAYERS:
        raise CannotStage("It is not clear what it would come from.")
