"""Putting a Grand Archive question on a board."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from judge.ask.combat import playing
from judge.ask.combat.playing import STATS, Bout, NotPlayed
from judge.ask.combat.reading import reader_for
from judge.ask.combat.story import ATTACKER, DEFENDER, Story
from judge.ask.grammar import Features
from judge.ask.reading import Question
from judge.ask.varying import Outcome, Variant, Way
from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.cards import LOADS, Card, Traits
from judge.games.grand_archive.conditions import If
from judge.games.grand_archive.instructions import Do, On
from judge.games.grand_archive.keywords import NUMBERED, OUT_OF_SCOPE, Keyword, Word
from judge.games.grand_archive.scenario.board import Board, Placed, Seat, Side
from judge.library.timeline import InForce
from judge.names import series

GAME, CHAMPION = "grand-archive", "the champion"
TELLING = ("damage_dealt", "damage_prevented", "no_effect", "unit_died", "retaliation_declined")
ASSUMED = ("It is not a first turn, nothing else is on the field, and nobody plays a card.",)
POWERLESS = "The attacking champion has no power stat of its own."
ARMS = {"weapon": "the weapon", "card": "the attack card"}
CAN = {
    "retaliate": ("retaliate against", "retaliation.choice"),
    "intercept": ("intercept", "intercept.trigger"),
}
ON_ATTACKS = ("true_sight", "unblockable", "cleave")
UNSETTLED = (Word.CRITICAL, Word.COMMAND, Word.PREPARE, Word.IMBUE)
FLOATING = Keyword(word=Word.FLOATING_MEMORY)
# The conditions that a question settles, or that are tried each way.
SETTLED = (
    *(If.CLASS_BONUS, If.LEVEL, If.ATTACKING, If.ATTACKING_AN_ALLY, If.ATTACKING_A_CHAMPION),
    *(If.RETALIATING, If.DEFENDING, If.AWAKE, If.RESTED, If.DISTANT, If.YOUR_TURN),
    *(If.ALLY_HIT, If.CHAMPION_HIT),
)

reader = partial(reader_for, __package__, GAME, OUT_OF_SCOPE)


def play(question: Question, setting: InForce) -> Outcome | None:
    return playing.answer(question, partial(_variant, setting))


def _variant(setting: InForce, story: Story, variant: Variant) -> Outcome | None:
    facts, asks = story.facts, story.facts["asks"]
    if "hero" not in facts and "weapon" in facts and asks not in ("attack", "champion-retaliates"):
        raise NotPlayed
    if "hero" in facts:
        if story.units[ATTACKER] != {"implied": True}:
            return None  # an ally's description has been taken for the champion's
        story = _armed(story, variant)
        facts = story.facts
    if {"first_turn", "goes"} & facts.keys() and (asks != "attack" or "first_turn" not in facts):
        raise NotPlayed
    story = _with_attack_words(story)
    is_intercept = asks == "intercept" or "intercepts" in facts
    is_bystander = asks == "retaliate" and "at_champion" in facts
    at_ally = DEFENDER in story.in_combat and not (is_intercept or is_bystander)
    if asks == "champion-retaliates" and (
        {"hero", "retaliates"} & facts.keys() or [*story.units][1:]
    ):
        raise NotPlayed
    bystanders = story.units.keys() - story.in_combat - {ATTACKER}
    is_aimless = bystanders and "cleave" not in story.units[ATTACKER]
    if ("at_champion" in facts) == at_ally and (at_ally or is_aimless):
        raise NotPlayed  # there are two targets, or a bystander and none
    if is_intercept:
        story = _with_interceptor(story, variant)
    bout, cleaves = _bout(setting, story, variant)
    attacker, defender = bout.names[ATTACKER], bout.names.get(DEFENDER)
    guards = "".join(f" with {one}" for one in facts.get("guarded", ()))
    target = defender if at_ally else f"a champion{guards}"
    bout = replace(bout, premise=playing.sentence(f"{attacker} attacks {target}."))
    seat, opponent = "AB"
    if "first_turn" in facts:
        bout = _first_turn(bout, facts, variant)
        seat, opponent = "AB" if bout.board.turn is Seat.A else "BA"
    aim = opponent if cleaves else DEFENDER if at_ally else CHAMPION
    attack = f"{seat} attacks {aim} with {ATTACKER}"
    attack = f"{seat} plays {ARMS['card']} on {aim}" if "card" in facts else attack
    wielding = f" wielding {ARMS['weapon']}" * ("weapon" in facts)
    attack += wielding * (asks != "champion-retaliates")
    question = f"Can {attacker} attack {target}{' with a weapon' * bool(wielding)}?"
    allowed = bout.can(question, [], attack, "attack.declared")
    if asks == "attack":
        if (cleaves and (at_ally or guards)) or is_intercept:
            raise NotPlayed
        return allowed
    if asks == "rests":
        return bout.rests(attack, "rested", "attack.rests-attacker")
    if not allowed.holds:
        if "changed" in facts:
            raise NotPlayed  # the attack may have come before the change
        return replace(allowed, holds=None, why=f"That attack is not legal. {allowed.why}")
    lines = [attack, *["A passes", f"B intercepts with {DEFENDER}"] * ("intercepts" in facts)]
    if asks == "champion-retaliates":
        attempt = f"B retaliates with {CHAMPION}{wielding}"
        question = f"Can the champion retaliate{' with a weapon' * ('weapon' in facts)}?"
        return bout.can(question, [*lines, "A passes"], attempt, "retaliation.choice")
    if asks in CAN:
        verb, rule = CAN[asks]
        attempt = f"B {asks}s with {DEFENDER}"
        return bout.can(f"Can {defender} {verb} {attacker}?", [*lines, "A passes"], attempt, rule)
    if DEFENDER in story.in_combat:
        lines += _retaliation(bout, lines, facts, variant)
    traces = bout.play(*lines, "settle")
    if asks not in ("through", "deals"):
        if DEFENDER not in story.in_combat:
            raise NotPlayed
        return bout.result(traces, facts)
    if asks == "deals" and DEFENDER in story.in_combat:
        raise NotPlayed
    return bout.outcome(
        "How much damage is dealt to the champion?",
        traces,
        lambda one: f"{one.end[CHAMPION]['damage']} damage.",
    )


def _with_attack_words(story: Story) -> Story:
    """In "attack an ally with true sight", a word that only helps an attack is the attacker's."""
    ours, theirs = story.units[ATTACKER], story.units.get(DEFENDER, {})
    words = {key: theirs[key] for key in ON_ATTACKS if key in theirs}
    if not words or story.facts["asks"] != "attack":
        return story
    if "implied" not in ours or "hero" in story.facts or DEFENDER not in story.in_combat:
        raise NotPlayed
    units = {
        ATTACKER: {**ours, **words},
        DEFENDER: {k: theirs[k] for k in theirs if k not in words},
    }
    return replace(story, units={**story.units, **units})


def _armed(story: Story, variant: Variant) -> Story:
    """A champion attacks with something. Where that is not told, each means is tried."""
    named = {kind: "named" for kind in ARMS if f"named_{kind}" in story.facts}
    facts = (story := replace(story, facts={**story.facts, **named})).facts
    is_sized = "some" not in (facts.get("weapon"), facts.get("card"))
    if facts.get("subject") == ATTACKER:
        raise NotPlayed
    if ARMS.keys() & facts.keys() and (is_sized or facts["asks"] in ("attack", *CAN)):
        return story
    if facts["asks"] != "attack":
        raise NotPlayed
    options: dict[str, Features] = {
        "it uses an attack card": {"card": 1},
        **({} if "unarmed" in facts else {"it wields a weapon": {"weapon": 1}}),
        "it has power of its own": {"own_power": 1},
        "it has none of these": {},
    }
    return replace(story, facts={**facts, **variant.pick(Way.ALL, options, "what it attacks with")})


def _first_turn(bout: Bout, facts: Features, variant: Variant) -> Bout:
    first = replace(bout.board, first_turn=True)
    boards = {"first": first, "second": replace(first, A=first.B, B=first.A, turn=Seat.B)}
    told = {f"the attacker goes {k}": one for k, one in boards.items() if facts.get("goes", k) == k}
    assumed = ("It is the attacker's first turn of a game for two, and nothing else is in play.",)
    return replace(bout, board=variant.pick(Way.ALL, told, "who goes first"), assumed=assumed)


def _retaliation(bout: Bout, lines: list[str], facts: Features, variant: Variant) -> list[str]:
    """A question about what the defender's damage does takes it that there is some."""
    yes, no = f"B retaliates with {DEFENDER}", "B does not retaliate"
    if told := facts.get("retaliates"):
        return ["A passes", yes if told == "yes" else no]
    if not bout.can("", [*lines, "A passes"], yes, "").holds:
        return []
    options = {"it retaliates": yes} | ({} if "struck" in facts else {"it does not": no})
    return ["A passes", variant.pick(Way.ALL, options, "whether the defender retaliates")]


def _with_interceptor(story: Story, variant: Variant) -> Story:
    """An ally that is only described may have intercept without the question saying so."""
    unit = story.units[DEFENDER]
    if {"cards", "intercept"} & {*unit, *unit.get("lacking", ())}:
        return story
    options = {"it has intercept": {**unit, "intercept": True}}
    options |= {} if "intercepts" in story.facts else {"it does not": {**unit}}
    chosen = variant.pick(Way.ALL, options, "whether the ally has intercept")
    return replace(story, units={**story.units, DEFENDER: chosen})


def _bout(setting: InForce, story: Story, variant: Variant) -> tuple[Bout, bool]:
    """Also says whether the attack has cleave."""
    facts = story.facts
    units = {k: one for k, one in story.units.items() if k != ATTACKER or "hero" not in facts}
    is_sized = all("cards" in one or {*STATS} <= one.keys() for one in units.values())
    if not is_sized and facts["asks"] in ("outcome", "win"):
        raise NotPlayed
    placed = {label: _placed(label, unit) for label, unit in units.items()}
    cards: dict[str, list[Traits]] = {"A": [], "B": []}
    for label, one in placed.items():
        real = [_real(setting, one.card, story.units[label])] if one.card else []
        cards["A" if label == ATTACKER else "B"] += [one, *real]
    arms = {kind: _arms(facts, kind) for kind in ARMS}
    cards["A"] += [_real(setting, o.card, {}) for some in arms.values() for o in some if o.card]
    a, b = (_champion(seat, its, facts, variant) for seat, its in cards.items())
    names = {label: _name(units[label], one) for label, one in placed.items()}
    theirs = tuple(one for label, one in placed.items() if label != ATTACKER)
    assumed: tuple[str, ...] = ASSUMED
    if "hero" in facts:
        hero = replace(a, as_=ATTACKER, power=facts.get("own_power"), rested="rested" in facts)
        ours = Side(champion=hero, field=arms["weapon"], hand=arms["card"])
        names = {ATTACKER: f"the {'rested' if hero.rested else 'attacking'} champion", **names}
        assumed += (POWERLESS,) * (facts["asks"] != "attack")
    else:
        ours = Side(
            champion=a, field=(placed[ATTACKER], *arms["weapon"] * (facts["asks"] == "attack"))
        )
    if facts["asks"] == "champion-retaliates":
        powers = {"it has no power stat, as is usual": None, "it has power": 1}
        b = replace(b, power=variant.pick(Way.ALL, powers, "whether the champion has power"))
        theirs = arms["weapon"]
    guards = tuple(map(Keyword.from_text, facts.get("guarded", ())))
    board = Board(A=ours, B=Side(champion=replace(b, as_=CHAMPION, keywords=guards), field=theirs))
    cleaves = any(word.word is Word.CLEAVE for card in cards["A"] for word in card.keywords)
    return Bout(
        GAME, setting, board, playing.told_apart(names), "", assumed, TELLING, (CHAMPION,)
    ), cleaves


def _arms(facts: Features, kind: str) -> tuple[Placed, ...]:
    if named := facts.get(f"named_{kind}"):
        if named["cards"][1:]:
            raise NotPlayed
        return (Placed(as_=ARMS[kind], card=named["cards"][0]),)
    if kind not in facts:
        return ()
    power = 1 if facts[kind] == "some" else facts[kind]
    return (Placed(as_=ARMS[kind], power=power, durability=2 if kind == "weapon" else None),)


def _effects(card: Traits) -> list[Effect]:
    """Those that can act in a combat with no card played or ability activated."""
    triggers = (one for one in card.triggers if one.on is not On.ENTER)
    found = (*card.always, *(effect for one in triggers for effect in one.effects))
    return [one for one in found if one.do is not Do.COST and one.keyword != FLOATING]


def _real(setting: InForce, name: str, unit: Features) -> Card:
    """A card is played only if its part in a combat does not turn on what is left unsaid."""
    card = setting.card(name)
    assert isinstance(card, Card)
    effects = _effects(card)
    tests = {test.test for one in effects for test in one.conditions}
    words = {one.word for one in (*card.keywords, *(one.keyword for one in effects)) if one}
    is_new = "entered" in unit and (Word.HINDERED in words or card.on_enter)
    is_odd = not words.isdisjoint(UNSETTLED) or not card.tags.isdisjoint(LOADS.values())
    is_odd |= any(one.per or (one.to and one.to.tags) or one.element for one in effects)
    has_more = card.activated or card.attack_costs or card.also_costs * (not card.is_object)
    if is_new or is_odd or has_more or not unit.keys().isdisjoint(STATS) or tests - {*SETTLED}:
        raise NotPlayed
    return card


def _champion(seat: str, cards: list[Traits], facts: Features, variant: Variant) -> Placed:
    """What matters of a champion and is not told is tried each way."""
    whose = "the attacker's" if seat == "A" else "the defender's"
    effects = [one for card in cards for one in _effects(card)]
    tests = [test for one in effects for test in one.conditions]
    words = [*(word for card in cards for word in card.keywords), *(e.keyword for e in effects)]
    steps = {one.least for one in tests if one.test is If.LEVEL}
    steps |= {one.amount or 0 for one in words if one and one.word is Word.PRIDE}
    levels = {f"{whose} champion is level {n}": n for n in sorted({0, *steps}, reverse=True)}
    keys: dict[str, Any] = {}
    if facts.get("leveled") == seat:
        keys["level"] = facts["level"]
    elif steps:
        keys["level"] = variant.pick(Way.ALL, levels, f"the level of {whose} champion")
    if any(one.test is If.CLASS_BONUS for one in tests):
        classes = tuple(dict.fromkeys(name for card in cards for name in card.classes))
        options = {"the class bonus applies": classes, "it does not": ()}
        told = facts.get("class_bonus")
        options = {told: classes if told == "yes" else ()} if told else options
        keys["classes"] = variant.pick(Way.ALL, options, "the class bonus")
    return Placed(**keys)


def _placed(label: str, unit: Features) -> Placed:
    keywords = tuple(
        Keyword(word=word, amount=unit[key] if word in NUMBERED else None)
        for word in Word
        if (key := word.replace(" ", "_")) in unit
    )
    damage = unit.get("damage", 0)
    is_rested = "rested" in unit or {"hindered", "entered"} <= unit.keys()
    keys: dict[str, Any] = {"rested": is_rested, "distant": "distant" in unit}
    keys |= {"damage": damage, "buffs": unit.get("buffs", 0), "keywords": keywords}
    if "cards" in unit:
        return Placed(as_=label, card=unit["cards"][0], **keys)
    return Placed(
        as_=label, power=unit.get("power", 2), life=unit.get("toughness", 2 + damage), **keys
    )


def _name(unit: Features, placed: Placed) -> str:
    told = [] if "unsized" in unit else [one for one in STATS if one in unit]
    size = f"{placed.power}/{placed.life}" if told[1:] else "ally"
    having = [one.to_text() for one in placed.keywords]
    having += [f"{unit[one]} {one.replace('toughness', 'life')}" for one in told if not told[1:]]
    having += [f"{placed.damage} damage"] * bool(placed.damage)
    having += [f"{placed.buffs} buff counter(s)"] * bool(placed.buffs)
    states = [one for one in ("rested", "distant") if one in unit]
    words = ["the"] * bool(not placed.card or states) + states
    return " ".join((*words, placed.card or size, *[f"with {series(having)}"] * bool(having)))
