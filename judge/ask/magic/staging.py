"""Putting a Magic question on a board."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from judge.ask.combat import playing
from judge.ask.combat.playing import Bout, NotPlayed
from judge.ask.combat.story import ATTACKER, DEFENDER, Story
from judge.ask.grammar import Features
from judge.ask.varying import Variant, Way
from judge.games.magic.instructions import Exile
from judge.games.magic.keywords import NAMES, NUMBERED, Phrase, Word, word_of
from judge.games.magic.language import Activated, Card, Characteristics, Triggered
from judge.games.magic.lasting import Act, Barred, Cant, Modify
from judge.games.magic.occasions import When
from judge.games.magic.scenario.board import Board, Placed, Side
from judge.games.magic.selectors import Ref, Target
from judge.games.magic.terms import COLORS, Color, Keyword, Type
from judge.library.encode import encode
from judge.library.timeline import InForce
from judge.names import series

GAME, REMOVAL = "magic", "the removal"
TELLING = (
    *("modified", "combat_damage_dealt", "noncombat_damage_dealt", "damage_prevented"),
    *("counters_added", "poison_gained", "not_destroyed", "creature_died", "life_gained"),
    *("left_battlefield", "no_damage_assigned"),
)
ASSUMED = ("Nothing else is on the battlefield, and nothing else is cast or activated.",)
BARRED = {"unblockable": Act.BE_BLOCKED, "cant_block": Act.BLOCK}
MINDS_COLOR = (Keyword.FEAR, Keyword.INTIMIDATE, Word.PROTECTION)
# What a card's definition has if it looks at more of the game than a question tells; if it looks
# at what a mere description leaves out; and if it matters whose it is, or how it arrived.
LOOKS_AROUND = re.compile(
    r"'(some|player|for_each|power_equals|count|unless_\w+|in|choose|put|\w+ing)':"
)
LOOKS_CLOSELY = re.compile(r"'(is|subtype|mana_value)':")
CHANGES_RIGHTS = re.compile(r"'(gains|loses\w*|can|untap|recolor|retype|return_to_hand)':")
HAS_A_PAST = re.compile(r"'(you|opponent|enters|untap|your upkeep|your turn|not your turn)'")


def bout(setting: InForce, story: Story, variant: Variant) -> Bout:
    units, facts = story.units, story.facts
    is_described = not all("cards" in one for one in units.values())
    named = [one.get("attached", {}) for one in units.values()] + [facts.get("spell", {})]
    real = {
        name: _real(setting, name, is_described=is_described)
        for one in (*units.values(), *named)
        for name in one.get("cards", ())
    }
    if any(one.get("cards", ())[1:] for one in named):
        raise NotPlayed
    words = {label: {*map(word_of, _all_keywords(unit, real))} for label, unit in units.items()}
    has_text = any(re.search("power|toughness", _text(one)) for one in real.values())
    needs_sizes = facts["asks"] in ("outcome", "win") or Keyword.SKULK in words[ATTACKER]
    names = playing.told_apart({label: _name(unit) for label, unit in units.items()})
    sides: dict[str, list[Placed]] = {"A": [], "B": []}
    for label, unit in units.items():
        keys = _stated(unit)
        if "cards" not in unit:
            if "power" not in unit and (needs_sizes or (has_text and "implied" not in unit)):
                raise NotPlayed
            keys = {"power": 2, "toughness": 2 + unit.get("damage", 0)} | keys
            facing = (its for one, its in words.items() if (one == ATTACKER) != (label == ATTACKER))
            is_minded = any(not its.isdisjoint(MINDS_COLOR) for its in facing)
            is_minded |= Keyword.INTIMIDATE in words[label]
            is_vague = "implied" in unit and facts["asks"] == "block"
            if is_minded and not (is_vague or {"colors", "colorless"} & {*keys, *unit}):
                keys |= _looks(names[label], variant)
        sides["A" if label == ATTACKER else "B"] += [
            Placed(as_=label, **keys),
            *_attached(label, unit, real),
        ]
    if DEFENDER in units:
        sides["B"] += _lands(_all_keywords(units[ATTACKER], real), facts, variant)
    hands = {facts.get("caster"): [Placed(card=one) for one in named[-1].get("cards", ())]}
    if "removed" in facts:
        hands["A"] = [Placed(as_=REMOVAL, do=(Exile(exile=Target.from_text("target creature")),))]
    a, b = (Side(battlefield=(*its,), hand=(*hands.get(k, ()),)) for k, its in sides.items())
    attacker, *blockers = names.values()
    how = f"blocked by {series(blockers)}" if blockers else "unblocked"
    premise = playing.sentence(f"{attacker} attacks, and is {how}.")
    return Bout(GAME, setting, Board(A=a, B=b), names, premise, ASSUMED, TELLING, ("B",))


def could_be_otherwise(setting: InForce, story: Story) -> bool:
    """Whether a no is too hasty, since a player has a means that the question leaves open."""
    asks, units = story.facts["asks"], story.units
    cards: dict[str, list[Any]] = {k: [*map(setting.card, _cards(u))] for k, u in units.items()}
    every = [one for some in cards.values() for card in some for one in card.abilities]
    means = str([encode(one.do) for one in every if isinstance(one, Activated)])
    if asks not in ("attack", "block"):
        return "could" in story.facts and bool(re.search("'(?!add_mana)\\w+':", means))
    is_by_size = "skulk" in units[ATTACKER] or any(isinstance(one, Cant) for one in every)
    if CHANGES_RIGHTS.search(means) or (is_by_size and "'power'" in means):
        return True
    if "entered" in units[ATTACKER] and any(
        c.options or "haste" in _text(c) for c in cards[ATTACKER]
    ):
        return True
    if asks == "attack" or not any("implied" in one for one in units.values()):
        return False
    # With no opponent described, only what holds against any will do.
    return not (
        "unblockable" in units[ATTACKER]
        or {"tapped", "decayed", "cant_block"} & units[DEFENDER].keys()
        or _never(cards[ATTACKER], Act.BE_BLOCKED)
        or _never(cards[DEFENDER], Act.BLOCK)
    )


def _never(cards: list[Card], act: Act) -> bool:
    rules = (one for card in cards for one in card.abilities if isinstance(one, Cant))
    return any(act in one.cant and one == Cant(cant=one.cant, who=one.who) for one in rules)


def _cards(unit: Features) -> list[str]:
    """Its own, and what is attached to it."""
    return [*unit.get("cards", ()), *unit.get("attached", {}).get("cards", ())]


def is_misread(setting: InForce, story: Story) -> bool:
    """Whether "it" has been taken to mean that a player strengthens the other's creature."""
    facts = story.facts
    if "vague" not in facts or (facts["caster"] == "A") == (facts["target"] == ATTACKER):
        return False
    spell: Any = setting.card(facts["spell"]["cards"][0])
    return not re.search(r"-\d|'loses|'base", _text(spell)) and isinstance(spell.do[0], Modify)


def _text(card: Characteristics) -> str:
    return str([encode(one) for one in (*card.abilities, *card.do)])


def _real(setting: InForce, name: str, *, is_described: bool) -> Card:
    """A card is played only if its part in a combat does not turn on what is left unsaid."""
    card = setting.card(name)
    assert isinstance(card, Card)
    for part in (*card.abilities, *card.do):
        if isinstance(part, Activated) or (
            isinstance(part, Triggered) and part.when is When.ENTERS
        ):
            continue
        text = str(encode(part))
        is_lonely = isinstance(part, Cant) and not set(Barred).isdisjoint(part.cant)
        if is_lonely or LOOKS_AROUND.search(text) or (is_described and LOOKS_CLOSELY.search(text)):
            raise NotPlayed
    if Keyword.DETHRONE in card.keywords or (card.enchant and HAS_A_PAST.search(_text(card))):
        raise NotPlayed
    return card


def _keywords(unit: Features) -> tuple[Keyword | Phrase, ...]:
    said = {key.replace("_", " "): value for key, value in unit.items()}
    return tuple(
        Keyword(text)
        if text in tuple(Keyword)
        else Phrase.from_text(f"{text} {value}" if text in NUMBERED else text)
        for text, value in said.items()
        if text in NAMES or text.startswith(Word.PROTECTION)
    )


def _all_keywords(unit: Features, real: Mapping[str, Card]) -> list[Keyword | Phrase]:
    cards = [real[name] for name in _cards(unit)]
    given = (one for card in cards for one in card.parts() if isinstance(one, Modify))
    printed = (word for card in cards for word in card.keywords)
    return [*_keywords(unit), *printed, *(word for one in given for word in one.gains)]


def _stated(unit: Features) -> dict[str, Any]:
    state = {
        "tapped": "tapped" in unit,
        "summoning_sick": "entered" in unit,
        "damage": unit.get("damage"),
        "counters": unit.get("plus_counters", 0) - unit.get("minus_counters", 0),
    }
    described = {
        "colors": tuple(color for color in Color if color in unit),
        "type": (Type.ARTIFACT,) * ("artifact" in unit),
        "abilities": tuple(Cant(cant=(act,)) for key, act in BARRED.items() if key in unit),
    }
    if "cards" in unit and (any(described.values()) or "power" in unit):
        raise NotPlayed
    described |= {"card": unit["cards"][0]} if "cards" in unit else {"keywords": _keywords(unit)}
    sizes = {key: unit[key] for key in ("power", "toughness") if key in unit}
    return {key: value for key, value in (state | described).items() if value} | sizes


def _attached(label: str, unit: Features, real: Mapping[str, Card]) -> list[Placed]:
    """What it wears, and an Aura that stands for any other change that the question tells."""
    found = [
        Placed(card=one, attached_to=label) for one in unit.get("attached", {}).get("cards", ())
    ]
    card = real[unit["cards"][0]] if "cards" in unit else None
    if card and card.enters_tapped and "entered" in unit:
        raise NotPlayed
    gains = tuple(one for one in _keywords(unit) if card and one not in card.keywords)
    power, toughness = _bonus(unit)
    if gains or power or toughness:
        change = Modify(modify=Ref.ATTACHED, power=power, toughness=toughness, gains=gains)
        keys: dict[str, Any] = {"type": (Type.ENCHANTMENT,), "subtypes": ("Aura",)}
        keys |= {"enchant": Target.from_text("target creature"), "abilities": (change,)}
        found.append(Placed(as_=f"effect on {label}", attached_to=label, **keys))
    if found and any(key.startswith(Word.PROTECTION) for key in unit):
        raise NotPlayed
    return found


def _bonus(unit: Features) -> tuple[int, int]:
    bonus = unit.get("bonus", {})
    power, toughness = (bonus.get(k, 0) - bonus.get(f"less_{k}", 0) for k in ("power", "toughness"))
    return power, toughness


def _name(unit: Features) -> str:
    states = ("tapped", "entered", "unblockable", *Color, "artifact")
    looks = [str(one).replace("entered", "summoning-sick") for one in states if one in unit]
    is_sized = "power" in unit and "unsized" not in unit
    size = f"{unit['power']}/{unit['toughness']}" if is_sized else "creature"
    counted = {
        "damage": "{} damage",
        "plus_counters": "{} +1/+1 counter(s)",
        "minus_counters": "{} -1/-1 counter(s)",
    }
    having = [*_keywords(unit), *unit.get("attached", {}).get("cards", ())]
    having += [text.format(unit[key]) for key, text in counted.items() if key in unit]
    having += ["{:+}/{:+}".format(*_bonus(unit))] * ("bonus" in unit)
    having += ['"cannot block"'] * ("cant_block" in unit)
    article = ["the"] * bool(looks or "cards" not in unit)
    noun = unit.get("cards", [size])[0]
    return " ".join((*article, *looks, noun, *[f"with {series(having)}"] * bool(having)))


def _looks(name: str, variant: Variant) -> dict[str, Any]:
    options: dict[str, dict[str, Any]] = {
        f"{name} is {color}": {"colors": (color,)} for color in COLORS.values()
    }
    options[f"{name} is a colorless artifact"] = {"type": (Type.ARTIFACT,)}
    return variant.pick(Way.ALL, options, "colors")


def _lands(keywords: list[Keyword | Phrase], facts: Features, variant: Variant) -> list[Placed]:
    """The defending player's. One that a landwalk minds may be there, unless the question says."""
    walks = [one for one in keywords if isinstance(one, Phrase) and one.word is Word.LANDWALK]
    if any(not one.qualities[0].words[0].istitle() for one in walks):
        raise NotPlayed
    had, lacked = (facts.get(key, {}).get("kind") for key in ("land", "no_land"))
    options: dict[str, list[str]] = {"the defending player has no such land": []}
    for kind in (one.qualities[0].words[0] for one in walks):
        if kind not in (had, lacked):
            options[f"the defending player has a land of the type {kind}"] = [kind]
    kinds = filter(None, (had, *variant.pick(Way.ALL, options, "the defending player's lands")))
    return [Placed(type=(Type.LAND,), subtypes=(one,), as_=f"the {one}") for one in kinds]
