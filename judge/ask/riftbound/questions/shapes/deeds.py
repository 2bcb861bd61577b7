"""Questions about what a player may do, and what they owe for it."""

from __future__ import annotations

from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import has, without
from judge.ask.riftbound.questions.linking.things import is_spell as is_a_spell
from judge.ask.riftbound.questions.records import claims, outcomes
from judge.ask.riftbound.questions.records.seen import Test
from judge.ask.riftbound.questions.shapes import happenings, needs, particulars, triggers
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.matching import is_unit
from judge.ask.riftbound.questions.stories.story import TELLINGS, Story
from judge.ask.riftbound.staging import CannotStage, Piece, UseKind, other
from judge.ask.varying import Way

DEEDS = ("use", "hide", "equip", "attack", "move")
IN_RESPONSE: Features = {"response": True}
AFTERWARDS: Features = {"later": True, "during": "showdown"}  # in which either player can act
TIMES = ("response", "during", "turn", "later", "after_combat", "next_turn", "same_turn")


def allowed(story: Story, clause: Features) -> Test:
    thing = clause.get("card", {})
    cards = story.cast.cards_of(thing)
    is_known = story.cast.known(thing) or clause.get("from", {}).get("area") == "trash"
    if is_known and "response" not in clause and any(map(abilities.plays_itself, cards)):
        return happenings.plays_itself(story, {**clause, "verb": "fetch", "object": thing})
    if clause.get("how") == "play" and any(one.is_token for one in cards):
        raise CannotStage("Only an effect plays a token.")
    if clause["asks"] == "does" and "same_player" not in clause:
        raise CannotStage("That is up to the player.")
    is_vague = clause["verb"] in ("move", "attack") and clause.keys().isdisjoint(("object", "gank"))
    if is_vague and story.cast.mentioned and not story.latest_unit(story.player):
        raise CannotStage("It is not clear what would move.")
    if "phase" in clause and "response_to" not in clause:
        raise CannotStage("It turns on whether anything triggers then.")
    if "just_played" in clause:
        _play_first(story, thing or clause.get("object", {}))
    clause = _timed(story, clause)
    before, has_story = dict(story.acted), bool(story.scene.moves)
    for _ in range(clause.get("times", 1)):
        TELLINGS[clause["verb"]](story, clause)
    piece = story.cast.known(thing) if thing else None
    use = story.acted.get(piece) if piece else None
    if piece and use and use.kind is UseKind.TRIGGER and not use.is_play:
        if piece in before or "racing" in clause:
            raise CannotStage("It has already been used.")
        if "on" in clause:
            aimed = needs.piece(story.cast.known(clause["on"]))
            story.claims.append(partial(claims.is_acted_on, aimed, piece))
        return triggers.can_be_used(story, piece, use, has_occasion=has_story)
    if piece in story.cast.stand_ins and "times" in clause:
        raise CannotStage("It depends on the card.")
    if piece and not clause.keys().isdisjoint(("to", "from", "inward", "leaving")):
        story.claims.append(partial(claims.is_not_in_vain, piece))
    if piece and "paying" not in clause:
        _check_the_aim(story, clause, piece)
    is_response = "response" in clause or "as" in clause
    may_do_without = story.lacking and any(map(abilities.has_options, story.acted.values()))
    is_one_way = may_do_without or piece in story.cast.twins
    return partial(outcomes.possible if is_one_way else outcomes.allowed, is_response=is_response)


def _play_first(story: Story, thing: Features) -> None:
    piece = story.cast.piece(thing, story.player)
    if abilities.may_enter_ready(piece) and not piece.has("accelerate"):
        raise CannotStage("It depends on its text.")
    ways = {"it is not accelerated": {}, "it is accelerated": {"option": "accelerate"}}
    if "cards" not in thing:
        del ways["it is not accelerated"]  # to name the keyword is to mean that it is paid
    way = story.variant.pick(Way.ALL, ways, "Accelerate") if piece.has("accelerate") else {}
    with story.telling():
        story.use({"card": thing, "how": "play", "who": piece.seat, **way})


def _check_the_aim(story: Story, clause: Features, piece: Piece) -> None:
    """An answer may turn on a target only if the asker chose it, and then it must be targeted."""
    aimed = story.cast.known(clause["on"]) if "on" in clause else None
    is_killed = any(one.get("verb") == "kill" for one in story.clauses)
    is_theirs = aimed and (aimed.card or is_killed or "might" in story.cast.said[aimed])
    if aimed and is_unit(piece):
        story.claims.append(lambda trace: trace.refusal or claims.is_acted_on(aimed, piece, trace))
    elif not (is_theirs or story.lacking or abilities.can(piece, "counter")):
        story.claims.append(
            lambda trace: not claims.has_lost_its_target(story.aims.get(piece, ()), trace)
        )


def _timed(story: Story, clause: Features) -> Features:
    """To "still" play a Reaction may be to play it in response or afterwards."""
    card = clause.get("card", {})
    is_fast = has(card, "reaction") and not has(card, "counter")
    is_open = story.scene.moves and not story.has_had_effect and clause.keys().isdisjoint(TIMES)
    if is_fast and "still" in clause and is_open:
        times = {"it is in response": IN_RESPONSE, "it is afterwards": AFTERWARDS}
        return {**clause, **story.variant.pick(Way.ALL, times, "when it is played")}
    return clause


def uses_the_chain(story: Story, clause: Features) -> Test:
    """Whatever does can be responded to."""
    piece = story.on_chain(clause["card"], {})
    if story.acted.get(piece) is None or story.acted[piece].kind is UseKind.PLAY:
        raise CannotStage("A permanent uses the chain, but cannot be responded to.")
    return allowed(story, {"verb": "use", "response": True, "asks": "can"})


def owes_deflect(story: Story, clause: Features) -> Test:
    if is_a_spell(clause.get("on", {})) and "by" not in clause:
        clause = {**without(clause, "on"), "by": clause["on"]}
    unit = clause.get("on") or clause.get("object")
    if unit and "by" in clause:
        clause = {**without(clause, "on"), "object": unit}
    elif unit and not story.scene.moves and "part_used" not in clause:
        spell = {"kind": "spell", "job": "shrink", "side": clause.get("who", "A")}
        clause = {**without(clause, "on"), "by": spell, "object": unit}
    if "by" in clause:
        units = (one for one in story.cast.mentioned if one.holds_ground and one.has("deflect"))
        thing = clause.get("object") or {"kind": "unit", "keyword": "deflect"}
        if "cards" not in thing and "same" not in thing:
            side = clause["by"].get("side")
            if (
                side == "A"
                and "cards" not in clause["by"]
                and not {"who", "object"} & clause.keys()
            ):
                raise CannotStage("It is not clear whose unit has Deflect.")
            thing.setdefault("side", next((one.seat for one in units), other(side or "A")))
        aimed = {**without(clause, "who"), "verb": "affect", "object": thing}
        by = particulars.active(story, aimed)
    else:
        users = (one for one in story.acted if clause.get("who") in (None, "anybody", one.seat))
        by = needs.piece(next((one for one in list(users)[::-1] if story.aims[one]), None))
    if by in story.cast.stand_ins and not abilities.has(by, "target", "equip"):
        raise CannotStage("The card that stands for it has no target.")
    if clause.get("who", by.seat) not in (by.seat, "anybody"):
        raise CannotStage("It is the other player's.")
    return partial(outcomes.deflected, by=by, use=story.acted[by], pieces=story.scene.pieces)


def pays_for(story: Story, clause: Features) -> Test:
    """What a card adds can pay for something if it is spent on that."""
    if "by" not in clause or "card" not in clause or story.scene.moves:
        raise CannotStage("It is not clear what is paid.")
    payer = story.cast.piece(clause["by"], "A")
    if not abilities.has(payer, "add"):
        raise CannotStage(f"{payer.label} adds nothing.")
    story.scene.count_runes(payer.seat)
    with story.telling():
        story.act(payer, story.use_of(payer, {"how": "use"}, "add"), [], {})
    deed = {"who": payer.seat, "card": clause["card"], "how": "play", "later": True}
    (story.hide if "hiding" in clause else story.use)(deed)
    return partial(outcomes.was_spent, payer=payer)
