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
from judge.ask.riftbound.questions.stories.describing import describe
from judge.ask.riftbound.questions.stories.matching import is_spell
from judge.ask.riftbound.questions.stories.progress import STURDY
from judge.ask.riftbound.questions.stories.story import Story
from judge.ask.riftbound.staging import CannotStage, Piece
from judge.games.riftbound.language.card import CardType

# What a unit's own trigger may give it, whatever else was played on it.
OWN_GAINS = ("pump", "buff", "ready")
# What a scene may give a piece from the start, so that some text has an effect.
GIVEN = ("buffed", "stunned", "empowered", "exhausted")
GIVERS = {"buffed": "buff", "stunned": "stun", "empowered": "empower"}
OF_MIGHT = ("kill", "deal", "trade_damage", "give", "grant", "buff", "swap_might")
# What a piece must be for each of these to change it.
BEFORE = {"ready": ("exhausted", True), "empower": ("empowered", False), "stun": ("stunned", False)}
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
    _give_room(story, clause, target)
    if "object" in clause and target is None and "dodges" not in clause:
        raise CannotStage("It is not clear what is meant.")
    if by and by is target and clause.get("object", {}).keys().isdisjoint(IDENTIFYING):
        raise CannotStage("It is another that is meant.")
    if verb in states.TESTS:
        return _of_the_end(story, clause, by, needs.piece(target or story.latest_unit()))
    _check_it_can_be_seen(story, clause, target)
    clause = story.once_more(clause, target, by)
    is_settled = verb == "combat" and story.acted and not story.scene.fight
    if (verb == "kill" and not by) or is_settled or (by and target and "still" in clause):
        clause = {**clause, "not_before": story.last_tag}
    # With no card in the question, it is about what the rules do as a matter of course.
    has_cards = by or story.cast.names_cards or story.helpers
    clause = {**clause, "last": story.last_tag, "routine": "phase" in clause or not has_cards}
    actor, incidental = by or target, _incidental(story, verb, by)
    is_for_all = by and (by.is_a(CardType.BATTLEFIELD) or verb == "draw")
    who = clause.get("who", "anybody" if is_for_all else actor.seat if actor else story.player)
    named = [one for one in story.cast.mentioned if one.card and one not in incidental]
    test = Happening(clause, target, by, who, named, incidental, is_ruled_out)
    if verb == "pump" and target:
        sources = [one for one in ([by] if by else named) if abilities.has(one, *STANDING_MIGHT)]
        return partial(comparing.grew, clause=clause, piece=target, sources=sources, test=test)
    return test


def _give_room(story: Story, clause: Features, target: Piece | None) -> None:
    """Only what is exhausted can be readied, and only what is damaged can heal."""
    verb = clause["verb"]
    if verb == "discard" and not target and not story.lacking:
        side = story.scene.side(clause.get("who", story.player).replace("anybody", "A"))
        side.spare = side.spare or 2
    if not target or target.at in ("hand", "deck", "trash") or target not in story.scene.pieces:
        return
    is_idle = not target.marches and target not in story.acted
    if verb in BEFORE and (is_idle or verb != "ready"):
        target.statuses.setdefault(*BEFORE[verb])
    is_hit = target.marches or any(abilities.does(use, "damage") for use in story.acted.values())
    if verb == "heal" and not is_hit and target.might > 1:
        target.statuses.setdefault("damage", 1)


def _of_the_end(story: Story, clause: Features, by: Piece | None, piece: Piece) -> Test:
    verb, gist = clause["verb"], clause.get("by", {}).get("gist")
    is_of_a_moment = verb == "be" and "response" in clause
    is_repeated = "times" in clause or ("again" in clause and clause.get("asks") == "can")
    if is_repeated or is_of_a_moment or gist not in (None, "damage", "kill", "save"):
        raise CannotStage("There is no telling that from how things end.")
    is_of_might = verb == "survive" or (verb == "be" and "might" in clause)
    if by and is_of_might and not (by.holds_ground or abilities.has(by, *OF_MIGHT)):
        raise CannotStage("That card has no bearing on it.")
    has_savers = by.card if by else story.acted.keys() - story.helpers or clause["asks"] != "can"
    if verb == "save" and not has_savers:
        raise CannotStage("It is not clear what would save it.")
    for status in GIVERS.keys() & clause.keys() if verb == "be" else ():
        _give_status(story, clause, piece, status)
    given = (one for one in GIVEN if one in clause and one not in story.cast.said[piece])
    story.claims += [partial(states.changes, status, piece) for status in given]
    test = partial(states.TESTS[verb], clause=clause, piece=piece)
    if verb != "save":
        return test
    threat = story.cast.known(clause["threat"]) if "threat" in clause else None
    test = partial(states.survived, clause=clause, piece=piece, threat=threat)
    return partial(comparing.saved, test=test, by=by) if by else test


def _give_status(story: Story, clause: Features, piece: Piece, status: str) -> None:
    """To ask whether it is "still" so is to say that it was, if nothing else could make it so."""
    may_become = any(abilities.has(one, GIVERS[status]) for one in story.scene.pieces)
    if may_become or status in story.cast.said[piece]:
        return
    if "still" in clause:
        describe(story.cast, piece, {status: True})
    elif not story.cast.names_cards:
        raise CannotStage("Nothing could make it so.")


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
    if verb == "fetch" and "going" in clause and "to" not in clause and target in story.acted:
        raise CannotStage("It has been played, so that is not where it is asked to go.")
    if verb == "bounce" and "going" in clause and target and abilities.has(target, "token"):
        raise CannotStage("A token goes there, but does not stay.")
    is_doomed = any(abilities.speaks_of_temporary(one) for one in story.cast.mentioned)
    is_saved = "next_turn" in clause and any(one["verb"] == "save" for one in story.clauses)
    is_its_turn = "turn" in clause or not target or scene.turn == target.seat
    is_too_soon = not scene.has_ended_a_turn or is_saved or not is_its_turn
    if verb == "kill" and is_doomed and is_too_soon:
        raise CannotStage("It may be Temporary that is meant, which acts in a later turn.")
    if verb == "kill" and target and target.statuses.get("facedown") and target not in story.acted:
        raise CannotStage("A facedown card goes to the trash without dying.")
    is_scoring = any(one.points for one in scene.players.values())
    is_whole_turn = any(one.get("verb") == "hold" or "turn" in one for one in story.clauses)
    may_have_held = not is_whole_turn and scene.controlled - {story.cast.places.last}
    if verb == "win" and (not is_scoring or may_have_held):
        raise CannotStage("It turns on what has been scored this turn.")
    if "from" in clause and verb in OF_PLAYERS:
        raise CannotStage("It is not clear what it would come from.")
