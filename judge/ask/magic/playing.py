"""Putting a Magic question on a board."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from judge.ask.combat import playing
from judge.ask.combat.playing import LABELS, Bout, NotPlayed
from judge.ask.grammar import Features
from judge.ask.reading import Question
from judge.ask.situations import Trace
from judge.ask.varying import Outcome, Variant, Way
from judge.games.magic.keywords import NAMES, NUMBERED, Phrase, Word, word_of
from judge.games.magic.language import Activated, Characteristics, Triggered
from judge.games.magic.lasting import Act, Barred, Cant
from judge.games.magic.occasions import When
from judge.games.magic.scenario.board import Board, Placed, Side
from judge.games.magic.terms import COLORS, Color, Keyword, Type
from judge.library.encode import encode
from judge.library.timeline import InForce
from judge.names import series

GAME, ATTACKER = "magic", LABELS["a"]
ATTACK = f"A attacks with {ATTACKER}"
TELLING = (
    *("modified", "combat_damage_dealt", "noncombat_damage_dealt", "damage_prevented"),
    *("counters_added", "poison_gained", "not_destroyed", "creature_died", "life_gained"),
)
ASSUMED = ("Nothing else is on the battlefield, and nobody casts or activates anything.",)
MINDS_COLOR = (Keyword.FEAR, Keyword.INTIMIDATE, Word.PROTECTION)
# The keys by which a card looks at more of the board than a question tells, or at a mere
# description's types.
LOOKS_AROUND = re.compile(r"'(?:some|player|for_each|power_equals|is|unless_pay|subtype)':")


def play(question: Question, setting: InForce) -> Outcome | None:
    return playing.answer(question, partial(_variant, setting))


def _variant(setting: InForce, clause: Features, variant: Variant) -> Outcome:
    units, asks = playing.units(clause), clause["asks"]
    if ATTACKER not in units and any({"shadow", "cards"} & one.keys() for one in units.values()):
        raise NotPlayed  # what it can block may depend on the attacker
    units.setdefault(ATTACKER, {})
    units[ATTACKER] = {**units[ATTACKER], **({"sick": True} if "sick" in clause else {})}
    bout = _bout(setting, units, variant, needs_sizes=asks not in ("attack", "block"))
    attacker, *names = (bout.names[label] for label in _in_order(units))
    if asks == "attack":
        return bout.can(f"Can {attacker} attack?", [], ATTACK, "attack.choose")
    lines = [ATTACK, "go to declare blockers"]
    block = f"B blocks {ATTACKER} with {' and '.join(_in_order(units)[1:])}"
    if asks == "block":
        return bout.can(f"Can {series(names)} block {attacker}?", lines, block, "block.choose")
    if names:
        allowed = bout.can(f"Can {series(names)} block {attacker}?", lines, block, "block.choose")
        if not allowed.holds:
            why = f"That block is not legal. {allowed.why}"
            return Outcome(None, allowed.question, why, allowed.rules, allowed.trace, ASSUMED)
    traces = bout.play(*lines, block if names else "B blocks nothing", "settle")
    if asks == "through":
        return _through(bout, traces, is_polar="any" in clause)
    if asks == "outcome":
        return bout.summary(traces)
    label, dies = playing.subject(clause), clause["fate"] == "die"
    return bout.fate(traces, label, dies=dies, could="could" in clause)


def _in_order(units: Mapping[str, Features]) -> list[str]:
    return [label for label in LABELS.values() if label in units]


def _through(bout: Bout, traces: Sequence[Trace], *, is_polar: bool) -> Outcome:
    """Trampling over is optional, so the answer is the most that can get through."""

    def damage(trace: Trace) -> int:
        hits = (re.search(r"deals (\d+) combat damage to B\.", one.text) for one in trace.events)
        return sum(int(hit[1]) for hit in hits if hit)

    if any(one.player == "B" for trace in traces for one in trace.decisions):
        raise NotPlayed
    best = max(traces, key=damage)
    if is_polar:
        return bout.outcome("Can any damage get through?", [best], lambda one: damage(one) > 0)
    most = f"{'Up to ' * (min(map(damage, traces)) < damage(best))}{damage(best)} damage."
    return bout.outcome("How much damage gets through?", [best], lambda _: most)


def _bout(
    setting: InForce, units: Mapping[str, Features], variant: Variant, *, needs_sizes: bool
) -> Bout:
    stated = {label: _stated(units[label]) for label in _in_order(units)}
    cards: dict[str, Characteristics] = {
        label: _real(setting, keys["card"]) if "card" in keys else Placed(**keys)
        for label, keys in stated.items()
    }
    names = playing.told_apart({label: _name(keys) for label, keys in stated.items()})
    words = {label: {*map(word_of, card.keywords)} for label, card in cards.items()}
    has_text = any(card.abilities for card in cards.values() if not isinstance(card, Placed))
    needs_sizes |= Keyword.SKULK in words[ATTACKER] or (has_text and len(cards) > 1)
    for label, keys in ((label, keys) for label, keys in stated.items() if "card" not in keys):
        if "power" not in keys and needs_sizes:
            raise NotPlayed
        keys.setdefault("power", 2)
        keys.setdefault("toughness", 2 + keys.get("damage", 0))
        facing = (its for one, its in words.items() if (one == ATTACKER) != (label == ATTACKER))
        is_minded = any(not its.isdisjoint(MINDS_COLOR) for its in facing)
        if (is_minded or Keyword.INTIMIDATE in words[label]) and "colors" not in keys:
            keys |= _looks(names[label], variant)
    placed = [Placed(as_=label, **keys) for label, keys in stated.items()]
    lands = _lands(cards[ATTACKER], variant) if placed[1:] else []
    board = Board(A=Side(battlefield=(placed[0],)), B=Side(battlefield=(*placed[1:], *lands)))
    attacker, *blockers = names.values()
    how = f"blocked by {series(blockers)}" if blockers else "unblocked"
    premise = f"{attacker} attacks, and is {how}."
    return Bout(GAME, setting, board, names, premise[0].upper() + premise[1:], ASSUMED, TELLING)


def _real(setting: InForce, name: str) -> Characteristics:
    """A card is played only if its part in a combat does not turn on the rest of the board."""
    card: Any = setting.card(name)
    for ability in card.abilities:
        is_idle = isinstance(ability, Activated) or (
            isinstance(ability, Triggered) and ability.when is When.ENTERS
        )
        is_lonely = isinstance(ability, Cant) and not set(Barred).isdisjoint(ability.cant)
        if is_lonely or (LOOKS_AROUND.search(str(encode(ability))) and not is_idle):
            raise NotPlayed
    if Type.CREATURE not in card.type:
        raise NotPlayed
    found: Characteristics = card
    return found


def _stated(unit: Features) -> dict[str, Any]:
    keywords: list[Keyword | Phrase] = []
    for key, value in unit.items():
        text = key.replace("_", " ")
        if text in tuple(Keyword):
            keywords.append(Keyword(text))
        elif text in NAMES or text.startswith(Word.PROTECTION):
            keywords.append(Phrase.from_text(f"{text} {value}" if text in NUMBERED else text))
    keys = {
        "card": unit.get("cards", [None])[0],
        "keywords": tuple(keywords),
        "colors": tuple(color for color in Color if color in unit),
        "type": (Type.ARTIFACT,) * ("artifact" in unit),
        "abilities": (Cant(cant=(Act.BE_BLOCKED,)),) * ("unblockable" in unit),
        "tapped": "tapped" in unit,
        "summoning_sick": "sick" in unit,
        "damage": unit.get("damage"),
    }
    if keys["card"] and (keywords or keys["colors"] or keys["type"]):
        raise NotPlayed
    sizes = {key: unit[key] for key in ("power", "toughness") if key in unit}
    return {key: value for key, value in keys.items() if value} | sizes


def _name(keys: Mapping[str, Any]) -> str:
    states = ["tapped"] * ("tapped" in keys) + ["summoning-sick"] * ("summoning_sick" in keys)
    if "card" in keys:
        return " ".join((*["the"] * bool(states), *states, keys["card"]))
    size = f"{keys['power']}/{keys['toughness']}" if "power" in keys else "creature"
    having = [*keys.get("keywords", ()), *[f"{keys.get('damage')} damage"] * ("damage" in keys)]
    looks = (
        *["unblockable"] * ("abilities" in keys),
        *keys.get("colors", ()),
        *keys.get("type", ()),
    )
    return " ".join(("the", *states, *looks, size, *[f"with {series(having)}"] * bool(having)))


def _looks(name: str, variant: Variant) -> dict[str, Any]:
    options: dict[str, dict[str, Any]] = {
        f"{name} is {color}": {"colors": (color,)} for color in COLORS.values()
    }
    options[f"{name} is a colorless artifact"] = {"type": (Type.ARTIFACT,)}
    return variant.pick(Way.ALL, options, "colors")


def _lands(attacker: Characteristics, variant: Variant) -> list[Placed]:
    walks = [
        one for one in attacker.keywords if isinstance(one, Phrase) and one.word is Word.LANDWALK
    ]
    if any(not one.qualities[0].words[0].istitle() for one in walks):
        raise NotPlayed
    options: dict[str, list[Placed]] = {"the defending player has no such land": []}
    for kind in (one.qualities[0].words[0] for one in walks):
        land = Placed(type=(Type.LAND,), subtypes=(kind,), as_="such a land")
        options[f"the defending player has a land of the type {kind}"] = [land]
    return variant.pick(Way.ALL, options, "the defending player's lands")
