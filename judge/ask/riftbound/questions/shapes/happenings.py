"""Questions about what comes of a story: is it killed, does it draw, is it still ready?"""

from __future__ import annotations

from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import (
    accounts,
    claims,
    comparing,
    entries,
    outcomes,
    states,
)
from judge.ask.riftbound.questions.records.happening import Happening
from judge.ask.riftbound.questions.records.seen import Seen, Test
from judge.ask.riftbound.questions.records.signs import OF_PLAYERS, SIGNS
from judge.ask.riftbound.questions.shapes import needs
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.cast import MADE
from judge.ask.riftbound.questions.stories.causing import CAUSES
from judge.ask.riftbound.questions.stories.matching import is_spell, is_unit
from judge.ask.riftbound.questions.stories.progress import STURDY, only, without
from judge.ask.riftbound.questions.stories.story import Story
from judge.ask.riftbound.staging import CannotStage, Piece, other
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.situations import Trace
from judge.ask.varying import Way

OF_PLAYING = ("accelerate", "ambush", "quick_draw", "repeat")
# What a unit's own trigger may give it, whatever else was played on it.
OWN_GAINS = ("pump", "buff", "ready")
STANDING_MIGHT = ("grant", "has_assault", "has_shield")


def happens(story: Story, clause: Features) -> Test:
    if "by" in clause:
        return _happens_by(story, clause)
    verb, thing = clause["verb"], clause.get("object", {})
    if "response_to" in clause:
        story.on_chain(clause["response_to"], clause)
    if "part" in thing and verb != "counter":
        raise CannotStage("That does not happen to an ability.")
    if verb == "fetch" and any(
        abilities.plays_itself(story.cast.card(one)) for one in thing.get("cards", ())
    ):
        return plays_itself(story, clause)
    if (
        clause["asks"] == "can"
        and verb in CAUSES
        and verb != "fetch"
        and _needs_a_card(story, clause)
    ):
        story.cause(clause)
        return partial(outcomes.possible, is_response="response" in clause)
    target = story.object_of(clause, "AB", Way.ANY if clause["asks"] == "can" else Way.FIRST)
    needs.setting(story, clause, target)
    if "entering" in clause and target:
        _enter(story, target, clause)
    if verb in ("fetch", "token"):
        story.steer(
            target.seat if target else story.player, clause.get("to") or clause.get("at", {})
        )
    needs.moves(story)
    return observed(story, clause, _likely_doer(story, clause, target), target)


def _needs_a_card(story: Story, clause: Features) -> bool:
    """Whether it is asked if any card could do it, as in "can I kill it in response"."""
    own = (one for one in story.cast.mentioned if one.seat == clause.get("who"))
    if any(abilities.can(one, clause["verb"]) for one in own):
        raise CannotStage("One of their own cards is meant, and no plain one will do.")
    return "who" in clause or clause["verb"] == "counter"


def _enter(story: Story, piece: Piece, clause: Features) -> None:
    """What is asked to enter is played, unless the story has it played."""
    is_fetched = any(
        piece in aims and abilities.can(one, "fetch") for one, aims in story.aims.items()
    )
    if piece in story.acted or piece.at == MADE or is_fetched:
        return
    if piece.card and piece.card.is_token:
        raise CannotStage("Only an effect plays a token.")
    with story.telling():
        how = {"later": True, **only(clause, "hidden", "option", "to")}
        story.act(piece, story.use_of(piece, {"how": "play"}), [], how)


def plays_itself(story: Story, clause: Features) -> Test:
    """Whether a card's own ability brings it back."""
    piece = story.cast.piece(clause["object"], story.player)
    needs.moves(story)
    if piece.at is None and not any(piece in aims for aims in story.aims.values()):
        story.stand(piece)
    story.steer(piece.seat, clause.get("to") or clause.get("at", {}))
    clause = story.located({**without(clause, "during", "turn"), "asks": "does"}, piece)
    return Happening(clause, piece, cards=[piece])


def _happens_by(story: Story, clause: Features) -> Test:
    verb = clause["verb"]
    if story.is_fought(clause):
        return _in_combat(story, clause)
    if "entering" in clause:
        return _enters_by(story, clause)
    if verb in OWN_GAINS and (test := _own_gain(story, clause)):
        return test
    by, target = story.by(clause)
    if by is target and clause["asks"] == "can" and "to" in clause:
        raise CannotStage("It has no say in where it is played.")
    if by.card and by not in story.acted and verb == "affect":
        return _differs(story, clause, by, target)
    if by not in story.acted and verb == "pump" and not story.scene.moves:
        story.play_idly(by.seat)
    needs.moves(story)
    if verb in states.TESTS and target and by in story.acted and abilities.has(by, "target"):
        story.claims.append(lambda trace: trace.refusal or claims.is_acted_on(target, by, trace))
    is_ruled_out = bool(target and _is_ruled_out(story, by, target))
    is_other = target and not target.card and "fresh" in clause.get("object", ())
    if is_other and story.aims.get(by) and target not in story.aims[by] and not is_ruled_out:
        raise CannotStage("It is not clear whether that is the same unit.")
    return observed(story, clause, by, target, is_ruled_out=is_ruled_out)


def _is_ruled_out(story: Story, by: Piece, target: Piece) -> bool:
    """Whether the target does not fit the card, or is out of a facedown card's reach."""
    misfits = story.misaimed.misfits if story.misaimed else ()
    is_elsewhere = (
        target in story.cast.placed and target.at in ("base", *BATTLEFIELDS) and target.at != by.at
    )
    is_said = target in story.cast.placed or target in story.cast.owned
    is_sweeping = abilities.has(by, "all") and not abilities.has(by, "target") and by in story.acted
    if is_said and is_sweeping and target not in story.aims[by] and len(story.acted) == 1:
        return True
    is_confined = by.statuses.get("facedown") and not abilities.has(by, "not_at")
    return any(one is target for one, _ in misfits) or bool(is_confined and is_elsewhere)


def _own_gain(story: Story, clause: Features) -> Test | None:
    """A unit that gains "from" a spell may do so by its own trigger, which the spell sets off."""
    thing = clause.get("object", {})
    cards = [story.cast.card(name) for name in thing.get("cards", ())]
    means = clause["by"]
    is_its_own = cards and all(abilities.gains_by_itself(one, clause["verb"]) for one in cards)
    if (
        not is_its_own
        or "part" in means
        or not ("spell" in means.get("traits", ()) or means.get("kind") == "spell")
    ):
        return None
    if "give" in means.get("traits", ()) and "amount" not in clause:
        return None
    unit = story.cast.piece(thing, "A")
    story.set_off(clause, unit)
    return observed(story, without(clause, "by"), unit, unit)


def _in_combat(story: Story, clause: Features) -> Test:
    by = story.cast.piece(clause["by"], fits=is_unit)
    target = story.object_of(clause, other(by.seat))
    if target and target.seat == by.seat:
        raise CannotStage("A unit fights only enemies.")
    needs.setting(story, {**clause, "during": "combat"}, by, target)
    story.claims.append(lambda trace: entries.signs(trace, {"verb": "join"}, by))
    return observed(story, clause, by if clause["verb"] == "damage" else None, target)


def _enters_by(story: Story, clause: Features) -> Test:
    """Does one card have another enter ready?"""
    by = story.cast.piece(clause["by"], "A")
    if by not in story.acted:
        with story.telling():
            story.act(by, story.use_of(by, clause["by"], "enter_ready"), [], {})
    thing = clause["object"]
    story.make_token(thing, by.seat)
    target = story.cast.piece(thing, by.seat, fresh="cards" not in thing)
    _enter(story, target, clause)
    return observed(story, clause, None, target)


def observed(
    story: Story,
    clause: Features,
    by: Piece | None,
    target: Piece | None,
    *,
    is_ruled_out: bool = False,
) -> Test:
    verb, clause = clause["verb"], story.located(clause, target)
    if target and (
        verb == "heal" or "damage" in (clause.get("kept"), *clause) or "damaged" in clause
    ):
        target.likely = STURDY
    if verb in states.TESTS:
        is_dodged = clause.get("by", {}).get("gist") not in (None, "damage", "kill", "save")
        if "times" in clause or is_dodged or (verb == "be" and "response" in clause):
            raise CannotStage("There is no telling that from how things end.")
        piece = needs.piece(target or story.latest_unit())
        state = partial(states.TESTS[verb], clause=clause, piece=piece)
        return partial(comparing.saved, test=state, by=by) if verb == "save" and by else state
    _check_it_can_be_seen(story, clause, target)
    if verb == "bounce" and "going" in clause and target and target.card and target.card.is_token:
        raise CannotStage("A token goes there, but does not stay.")
    if verb == "kill" and not by:
        clause = {**clause, "not_before": story.last_tag}
    clause = story.once_more(clause, target, by)
    who = clause.get("who", (by or target or Piece(story.player, None, "")).seat)
    described = (one for one in story.cast.stand_ins if is_spell(one) and one is not by)
    incidental = [*described] * (verb in (*OF_PLAYERS, *OWN_GAINS)) + story.helpers * (
        verb in OF_PLAYERS
    )
    named = [one for one in story.cast.mentioned if one.card and one not in incidental]
    test = Happening(clause, target, by, who, named, incidental, is_ruled_out)
    if verb == "pump" and target:
        cards = [by] if by else story.cast.mentioned
        sources = [one for one in cards if any(abilities.has(one, it) for it in STANDING_MIGHT)]
        return partial(comparing.grew, clause=clause, piece=target, sources=sources, test=test)
    return test


def _check_it_can_be_seen(story: Story, clause: Features, target: Piece | None) -> None:
    verb, scene = clause["verb"], story.scene
    if verb not in SIGNS or (verb == "become_mighty" and "by" in clause):
        raise CannotStage("There is no telling whether that happens.")
    if verb == "fetch" and target and clause.get("who", target.seat) != target.seat:
        raise CannotStage("It is the other player's.")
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


def _likely_doer(story: Story, clause: Features, target: Piece | None) -> Piece | None:
    """To ask whether something still happens is to ask about the card that was going to do it."""
    verb, named = clause["verb"], story.cast.mentioned
    if verb == "score" and "amount" not in clause:
        return next((one for one in named if abilities.can(one, verb)), None)
    if "still" not in clause or (target and verb in OWN_GAINS and abilities.can(target, verb)):
        return None
    able = [
        piece
        for piece, use in story.acted.items()
        if piece in named
        and piece is not target
        and (target is None or target in story.aims[piece])
        and (verb == "affect" or abilities.does(use, verb))
    ]
    return able[0] if able and not (able[1:] and verb in OF_PLAYERS) else None


def _differs(story: Story, clause: Features, by: Piece, target: Piece | None) -> Test:
    """What a card does that only stands there shows in how the play differs without its text."""
    thing = clause.get("object", {})
    if target and target not in story.acted and (is_spell(target) or "part" in thing):
        story.act(target, story.use_of(target, thing), [], {})
    needs.moves(story)
    return partial(comparing.matters, by=by, target=target)


def has_keyword(story: Story, clause: Features) -> Test:
    if clause["keyword"] in OF_PLAYING:
        raise CannotStage("A card has that only as it is played.")
    if "by" in clause:
        unit = needs.piece(story.by({**clause, "verb": "pump"})[1])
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
    by, piece = (
        story.by(clause)
        if "by" in clause
        else (None, story.object_of({**clause, "verb": "be"}, "AB"))
    )
    if clause.get("verb") == "cost":
        if piece and piece not in story.acted:
            story.act(piece, story.use_of(piece, {"how": "play", **clause["object"]}), [], clause)
        for seat in story.scene.players:
            story.scene.count_runes(seat)
    needs.setting(story, clause, piece)
    if clause.get("verb") == "might" and piece and not story.scene.moves:
        story.play_idly(piece.seat)
    needs.moves(story)
    return partial(accounts.account, clause=clause, piece=piece, by=by)
