"""Questions that compare: does it stop that, does it change the cost, which comes first?"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import only
from judge.ask.riftbound.questions.records import comparing, moments
from judge.ask.riftbound.questions.records.moments import Moment
from judge.ask.riftbound.questions.records.seen import Test
from judge.ask.riftbound.questions.shapes import needs
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.abilities import Speed
from judge.ask.riftbound.questions.stories.matching import is_spell, is_unit
from judge.ask.riftbound.questions.stories.story import Story
from judge.ask.riftbound.staging import CannotStage, other
from judge.ask.varying import Way

# A Deathknell is put in order with these only if its unit dies in combat.
AFTER_DAMAGE = ("heal", "score", "conquer")


def prevents(story: Story, clause: Features, stage_blocked: Callable[[], Test]) -> Test:
    """A card stops something if that happens without the card, and not with it."""
    cast = story.cast
    thing = clause.get("card") or cast.thing_for(needs.piece(next(reversed(story.acted), None)))
    if clause["verb"] == "work":
        _use_what_is_hindered(story, thing, clause["object"])
    else:
        cast.piece(thing, "BA", Way.ANY)
    test, blocker = stage_blocked(), cast.piece(thing)
    is_idle = blocker not in story.acted and not is_spell(blocker) and not abilities.stands(blocker)
    if is_idle or (blocker in cast.stand_ins and blocker not in story.acted):
        raise CannotStage("It has had no chance to.")
    if is_spell(blocker) and blocker not in story.acted:
        use = story.use_of(blocker, {})
        is_slow = abilities.speed(blocker, use) is not Speed.REACTION
        when = {"response": True} if story.scene.chain or not is_slow else {}
        story.act(blocker, use, [], when)
    spells = [one for one in story.aims if is_spell(one) and any(map(is_unit, story.aims[one]))]
    if blocker in spells[1:2] and set(story.aims[spells[0]]).isdisjoint(story.aims[blocker]):
        raise CannotStage("They are aimed at different units, so neither bears on the other.")
    return partial(comparing.prevented, test=test, blocker=blocker)


def _use_what_is_hindered(story: Story, blocker: Features, thing: Features) -> None:
    known = story.cast.known(blocker)
    hindered = story.cast.piece(thing, other(known.seat) if known else "B")
    if hindered not in story.acted:
        is_a_unit = story.cast.piece(blocker, other(hindered.seat)).holds_ground
        story.focus = blocker if is_a_unit else None
        story.on_chain({**thing, "same": thing}, {})


def reprices(story: Story, clause: Features) -> Test:
    by = story.cast.piece(clause["by"], "A")
    is_cheaper = clause["verb"] == "cheapen"
    kind = "unit" if clause.get("option") == "accelerate" else "spell"
    thing = clause.get("object") or {"kind": kind, "fresh": True}
    if "cards" not in thing:
        thing.update({"having": clause["option"]} if "option" in clause else {})
    if not any(abilities.can(by, verb) for verb in ("cheapen", "tax")):
        raise CannotStage("It has nothing to do with costs.")
    card = story.cast.piece(thing, by.seat if is_cheaper else other(by.seat))
    if card in story.acted or card.card is None:
        raise CannotStage("It is not clear what is paid for.")
    story.stand(by)
    story.scene.count_runes(card.seat)
    story.cast.mentioned.remove(by)  # or it is what the card is aimed at
    story.act(card, story.use_of(card, {"how": "play"}), [], only(clause, "option", "during"))
    return partial(comparing.repriced, by=by, card=card, is_cheaper=is_cheaper)


def order(story: Story, clause: Features) -> Test:
    said = [clause[key] for key in ("first", "then")]
    dying = [one.get("object") or one.get("by", {}) for one in said]
    dying = [one for one in dying if one.get("occasion") == "deathknell"]
    if dying and not story.scene.moves and any(one["verb"] in AFTER_DAMAGE for one in said):
        with story.telling():
            story.fight({"verb": "kill", "object": dying[0]})
    both = [moment(story, one) for one in said]
    if story.backdrop and any(one["verb"] == "showdown" for one in said):
        raise CannotStage("The first showdown is one that we supplied.")
    needs.moves(story)
    return partial(moments.ordered, moments=both, is_open=clause["asks"] == "which")


def moment(story: Story, clause: Features) -> Moment:
    """What it names is set off, if the story has not done that."""
    if (
        clause["verb"] == "use"
        and "able" in clause
        and "response" in clause
        and "card" not in clause
    ):
        return Moment({"verb": "priority"}, None, None)
    with story.telling():
        if "by" in clause:
            by, target = story.by(clause)
            return Moment(clause, target, by)
        piece = story.object_of(clause, "AB")
        is_an_item = clause["verb"] in ("resolve", "work", "trigger")
        if piece and piece.card and is_an_item and piece not in story.acted:
            story.act(piece, story.use_of(piece, clause["object"]), [], {})
    if clause["verb"] == "pump" and piece and abilities.has(piece, "standing"):
        return Moment({"verb": "bonus"}, piece, None)
    return Moment(
        {**clause, "verb": "resolve"} if clause["verb"] == "work" else clause, piece, None
    )
