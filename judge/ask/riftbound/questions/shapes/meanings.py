"""What a question means, where that turns on what its story has staged or on a card's text."""

from __future__ import annotations

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import KEYS
from judge.ask.riftbound.questions.linking.things import (
    first_mention,
    has,
    is_gear,
    is_spell,
    is_unit,
    without,
)
from judge.ask.riftbound.questions.shapes import needs
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.story import Story

UNDERGONE = {"stunned": "stun", "buffed": "buff"}


def as_meant(story: Story, clause: Features) -> Features:
    if clause.get("by", {}).get("gist") == "save" and not story.scene.moves:
        clause = _after_a_save(story, clause)
    meaning = MEANINGS.get(clause.get("verb", ""))
    return (meaning and meaning(story, clause, clause.get("object", {}))) or clause


def _after_a_save(story: Story, clause: Features) -> Features:
    """To ask what a card's save does is to say that it saves a unit."""
    thing = clause.get("object", {})
    unit = thing if is_unit(thing) else {"kind": "unit"}
    if "wearer" not in thing and is_gear(thing):
        thing["wearer"] = unit
        story.cast.piece(thing, "A")
    with story.telling():
        story.effect({"verb": "save", "by": clause["by"], "object": unit})
    return without(clause, "by")


def _move(story: Story, clause: Features, thing: Features) -> Features | None:
    """What an effect plays is "put" somewhere. Worn gear and attackers "go back" by a recall."""
    piece = story.cast.known(thing) if thing else None
    is_put = piece and "at" in clause and "back" not in clause and story.is_fetched(piece)
    if is_put or "maker" in first_mention(thing):
        return {**clause, "verb": "fetch"}
    is_left = is_gear(thing) or ("attacking" in thing and not story.acted)
    if "by" in clause or not is_left or not (unit := story.latest_unit()):
        return None
    if is_gear(thing) and "cards" not in thing and not piece:
        first_mention(thing).setdefault("wearer", story.cast.thing_for(unit))
    is_home = clause.get("to", {}).get("area") == "base" and clause["asks"] == "does"
    has_moved = any(one.get("verb") == "move" for one in story.clauses if "asked" not in one)
    return {**clause, "verb": "recall"} if is_home and not has_moved else None


def _choose(story: Story, clause: Features, thing: Features) -> Features | None:
    """To choose another, once something has been aimed, is to change its target."""
    by = clause.get("by")
    has_chosen = not by or ("target" in thing and story.cast.known(by) in story.acted)
    if not (clause["asks"] == "can" and has_chosen and "other" in thing):
        return None
    story.cast.alias(thing, needs.piece(next(iter(story.cast.targets), None)))
    return {**clause, "verb": "retarget"}


def _empower(_: Story, clause: Features, thing: Features) -> Features | None:
    is_own = "who" in clause and "by" not in clause and has(thing, "empower_cost")
    use = {"verb": "use", "how": "empower", "card": thing}
    return without(clause, "object") | use if is_own else None


def _bonus(_: Story, clause: Features, thing: Features) -> Features | None:
    """A spell "gets" the Bonus Damage of a card if that card bears on it."""
    is_its_ability = clause["verb"] == "trigger"
    spell = clause.get("by_itself", {}) if is_its_ability else thing
    giver = thing if is_its_ability else clause.get("from", {})
    if not (is_spell(spell) and has(giver, "bonus_damage")):
        return None
    side = first_mention(giver).setdefault("side", spell.get("side", "A"))
    first_mention(spell).setdefault("side", side)
    return {"asks": "does", "verb": "affect", "by": giver, "object": spell}


def _be(_: Story, clause: Features, __: Features) -> Features | None:
    """Whether a unit can be stunned is whether something can stun it."""
    state = next((one for one in UNDERGONE if one in clause), None)
    if not state or clause["asks"] != "can" or "by" in clause:
        return None
    return {**without(clause, state), "verb": UNDERGONE[state], "pushed": True}


def _survive(_: Story, clause: Features, __: Features) -> Features | None:
    """A unit with no text that kills is survived in combat."""
    by = clause.get("by", {})
    return {"during": "combat", **clause} if is_unit(by) and not has(by, *KEYS["kill"]) else None


def _win_combat(_: Story, clause: Features, thing: Features) -> Features | None:
    return {"during": "combat", **clause} if is_unit(thing) and "against" in clause else None


def _ready_runes(story: Story, clause: Features, _: Features) -> Features | None:
    is_delayed = any(abilities.has(one, "delay") for one in story.cast.mentioned)
    return {"phase": "ending", **clause} if is_delayed and "by" not in clause else None


MEANINGS = {
    "move": _move,
    "choose": _choose,
    "empower": _empower,
    "trigger": _bonus,
    "affect": _bonus,
    "be": _be,
    "survive": _survive,
    "win_combat": _win_combat,
    "ready_runes": _ready_runes,
}
