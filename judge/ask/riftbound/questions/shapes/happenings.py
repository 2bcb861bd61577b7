"""Questions about what comes of a story: is it killed, does it draw, is it still ready?"""

from __future__ import annotations

from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import has, only, without
from judge.ask.riftbound.questions.linking.things import is_spell as is_a_spell
from judge.ask.riftbound.questions.records import (
    claims,
    comparing,
    entries,
    outcomes,
    states,
)
from judge.ask.riftbound.questions.records.happening import Happening
from judge.ask.riftbound.questions.records.seen import Test
from judge.ask.riftbound.questions.records.signs import OF_PLAYERS
from judge.ask.riftbound.questions.shapes import needs
from judge.ask.riftbound.questions.shapes.observing import IDENTIFYING, OWN_GAINS, observed
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.cast import MADE
from judge.ask.riftbound.questions.stories.causing import ALREADY, CAUSES
from judge.ask.riftbound.questions.stories.effects import FOUGHT
from judge.ask.riftbound.questions.stories.matching import is_spell, is_unit
from judge.ask.riftbound.questions.stories.places import place_in
from judge.ask.riftbound.questions.stories.story import Story
from judge.ask.riftbound.staging import CannotStage, Piece, other
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.varying import Way

# To ask whether a unit can do one of these is to have it try.
FEATS = ("conquer", "hold", "win_combat")
# All that is said in "can it be killed?", and of a thing that is barely described.
PLAINLY = {"asks", "asked", "verb", "object", "pushed", "cost", "opens", "end"}
A_NAME = {"cards", "traits", "side", "hint", "fresh", "kind", "stunned", "exhausted", "buffed"}


def happens(story: Story, clause: Features) -> Test:
    if "by" in clause:
        return _happens_by(story, clause)
    verb, thing = clause["verb"], clause.get("object", {})
    if "response_to" in clause:
        story.on_chain(clause["response_to"], clause)
    if "entering" in clause:
        _cast_what_enters(story, thing)
    if "part" in thing and verb != "counter":
        raise CannotStage("That does not happen to an ability.")
    if verb == "fetch" and any(map(abilities.plays_itself, story.cast.cards_of(thing))):
        return plays_itself(story, clause)
    if verb != "fetch" and _needs_a_card(story, clause):
        story.cause(clause)
        return partial(outcomes.possible, is_response="response" in clause)
    is_tried = clause["asks"] == "can" and verb in FEATS and thing
    if is_tried and not (story.scene.moves or "role" in clause or "defending" in thing):
        with story.telling():
            story.tell(without(clause, "asks", "asked"))
    target = story.object_of(clause, "AB", Way.ANY if clause["asks"] == "can" else Way.FIRST)
    if target:
        _give_a_part(story, clause, target)
    else:
        needs.setting(story, clause)
    if verb in ("fetch", "token"):
        story.steer(target.seat if target else story.player, place_in(clause))
    needs.moves(story)
    return observed(story, clause, _likely_doer(story, clause, target), target)


def _cast_what_enters(story: Story, thing: Features) -> None:
    """It is not the card that is said to be in play already."""
    if not story.scene.moves:
        story.make_token(thing, "A")
    known = story.cast.known(thing)
    if known and known in story.had and thing.keys().isdisjoint(IDENTIFYING):
        story.cast.piece(thing, known.seat, fresh=True)


def _give_a_part(story: Story, clause: Features, target: Piece) -> None:
    """Have what is asked about be where it could happen to it."""
    verb, scene, cast = clause["verb"], story.scene, story.cast
    enemy = cast.piece(clause["against"], other(target.seat)) if "against" in clause else None
    needs.setting(story, clause, target, enemy)
    if scene.fight and verb in FOUGHT and is_unit(target):
        with scene.trying():
            scene.put(target, target.now or scene.fight.to)
    if "entering" in clause:
        _enter(story, target, clause)
    is_of_size = {"might", "mighty"} & {*clause, *cast.said[target]}
    is_untold = clause["asks"] == "does" and not (scene.moves or cast.names_cards)
    if is_of_size and is_untold and verb in ("be", "survive", "kill"):
        story.play_idly(target.seat)  # so that there is a cleanup


def _needs_a_card(story: Story, clause: Features) -> bool:
    """Whether it is asked if any card could do it, as in "can I kill it in response"."""
    if clause["asks"] != "can" or clause["verb"] not in CAUSES:
        return False
    own = (one for one in story.cast.mentioned if one.seat == clause.get("who"))
    is_unclear = clause["verb"] == "choose" or (clause["verb"] == "pump" and story.scene.moves)
    if is_unclear or any(abilities.can(one, clause["verb"]) for one in own):
        raise CannotStage("One of their own cards is meant, and no plain one will do.")
    thing = clause.get("object", {})
    is_named = thing.keys() <= A_NAME - {ALREADY.get(clause["verb"])}
    is_plain = clause.keys() <= PLAINLY and is_named and not story.scene.moves
    return "who" in clause or clause["verb"] == "counter" or (is_plain and bool(thing))


def _enter(story: Story, piece: Piece, clause: Features) -> None:
    """What is asked to enter is played, unless the story has it played."""
    is_fetched = any(piece in story.aims[one] for one in story.aims if abilities.can(one, "fetch"))
    if piece in story.acted or piece.at == MADE or is_fetched:
        return
    if piece.card and piece.card.is_token:
        raise CannotStage("Only an effect plays a token.")
    is_told = story.scene.moves or story.cast.mentioned[1:] or "option" in clause
    if abilities.may_enter_ready(piece) and not (is_told or piece in story.cast.stand_ins):
        raise CannotStage("It depends on its text.")
    with story.telling():
        how = {"later": True, **only(clause, "hidden", "option", "to")}
        story.act(piece, story.use_of(piece, {"how": "play"}), [], how)


def plays_itself(story: Story, clause: Features) -> Test:
    """Whether a card's own ability brings it back."""
    piece = story.cast.piece(clause["object"], story.player)
    needs.moves(story)
    if piece.at is None and not any(piece in aims for aims in story.aims.values()):
        story.stand(piece)
    story.steer(piece.seat, place_in(clause))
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
    if story.misaimed and abilities.has(by, "all") and verb != "choose":
        raise CannotStage("It may be affected without being a target.")
    is_other = target and not target.card and "fresh" in clause.get("object", ())
    if is_other and story.aims.get(by) and target not in story.aims[by] and not is_ruled_out:
        raise CannotStage("It is not clear whether that is the same unit.")
    return observed(story, clause, by, target, is_ruled_out=is_ruled_out)


def _is_ruled_out(story: Story, by: Piece, target: Piece) -> bool:
    """Whether the target does not fit the card, or is out of a facedown card's reach."""
    if story.misaimed and any(one is target for one, _ in story.misaimed.misfits):
        return True
    is_placed = target in story.cast.placed
    is_sweeping = abilities.has(by, "all") and not abilities.has(by, "target")
    if is_sweeping and list(story.acted) == [by] and target not in story.aims[by]:
        return is_placed or target in story.cast.owned
    is_confined = bool(by.statuses.get("facedown")) and not abilities.has(by, "not_at")
    return is_confined and is_placed and target.at in {"base", *BATTLEFIELDS} - {by.at}


def _own_gain(story: Story, clause: Features) -> Test | None:
    """A unit that gains "from" a spell may do so by its own trigger, which the spell sets off."""
    thing, spell = clause.get("object", {}), clause["by"]
    cards = story.cast.cards_of(thing)
    is_its_own = cards and all(abilities.gains_by_itself(one, clause["verb"]) for one in cards)
    may_be_the_spells = "part" in spell or (has(spell, "give") and "amount" not in clause)
    if may_be_the_spells or not (is_its_own and is_a_spell(spell)):
        return None
    unit = story.cast.piece(thing, "A")
    story.set_off(clause, unit)
    return observed(story, without(clause, "by"), unit, unit)


def _in_combat(story: Story, clause: Features) -> Test:
    by = story.cast.piece(clause["by"], fits=is_unit)
    if "attacking" in clause["by"]:
        clause.get("object", {}).setdefault("side", other(by.seat))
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
        for unit in (one for one in story.aims.get(target, ()) if one.seat != target.seat):
            story.stood.discard(by)
            story.stand(by, unit)
    needs.moves(story)
    return partial(comparing.matters, by=by, target=target)
