"""What objects are now, worked out from the state, and which things a card's words fit."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeVar

from judge.games.magic.instructions import Animate, Recolor
from judge.games.magic.keywords import Keywords, Phrase, Word, word_of
from judge.games.magic.language import Ability, Grant, PowerEquals, PowerPerAttack
from judge.games.magic.lasting import Barred, Can, Cant, Lasting, Modify, Permission
from judge.games.magic.selectors import (
    Condition,
    Counted,
    Each,
    Filter,
    Kind,
    PlayerHas,
    Quantity,
    Ref,
    Rounding,
    Some,
    That,
    Turn,
    Who,
)
from judge.games.magic.state import (
    Game,
    GameObject,
    InEffect,
    Phase,
    Player,
    Step,
    Thing,
    View,
    Zone,
)
from judge.games.magic.terms import COLORS, Color, Keyword, Quality, Trait, Type, plurals
from judge.games.protocol import CannotTell
from judge.names import fold

L = TypeVar("L", bound=Lasting)

# The subtypes that cards ask about and that a changeling lacks.
NOT_CREATURE_TYPES = (
    *("plains", "island", "swamp", "mountain", "forest", "desert", "gate", "cave", "locus", "town"),
    *("aura", "saga", "shrine", "curse", "room", "equipment", "vehicle", "spacecraft", "arcane"),
    *("blood", "clue", "food", "treasure", "siege", "lesson"),
)


def power(game: Game, obj: GameObject) -> int:
    return obj.last_known.power if obj.last_known else _stat(game, obj, "power")


def toughness(game: Game, obj: GameObject) -> int:
    return obj.last_known.toughness if obj.last_known else _stat(game, obj, "toughness")


def _stat(game: Game, obj: GameObject, name: str) -> int:
    """The layers in turn: what defines it, what sets it, what adds to it and what switches it."""
    statics = [one for one in _written(game, Modify) if one.rule.changes_size]
    statics = [one for one in statics if _modifies(game, one, obj)]
    changes = [(one.since, one.effect, View(one.view.you, obj)) for one in obj.changes]
    changes += [(one.since, one.rule, one.view) for one in statics]
    if sum(isinstance(effect, Modify) and effect.switch for _, effect, _ in changes) % 2:
        name = "power" if name == "toughness" else "toughness"
    base, bonus, bases = getattr(obj.card, name) or 0, obj.counters, dict[int, int]()
    for ability in _printed(game, obj):
        if isinstance(ability, PowerEquals) and (name == "power" or ability.toughness_too):
            base = number(game, ability.power_equals, View(obj.controller, obj))
    for since, effect, view in changes:
        new = getattr(effect, name if isinstance(effect, Animate) else f"base_{name}", None)
        if new is not None and bases.setdefault(since, new) != new:
            raise CannotTell(f"The {name} of {obj} depends on which permanent came first.")
        if isinstance(effect, Modify) and (amount := getattr(effect, name)):
            bonus += amount * multiplier(game, effect, view)
    if name == "power" and obj.times_attacked:
        bonus += obj.times_attacked * _per_attack(game, obj)
    return bonus + (bases[max(bases)] if bases else base)


def multiplier(game: Game, modify: Modify, view: View) -> int:
    if modify.for_each is None:
        return 1
    return max(number(game, modify.for_each, view) - modify.beyond, 0)


def number(game: Game, counted: Each | Counted, view: View) -> int:
    if isinstance(counted, Each):
        return len(fitting(game, counted, view))
    return total(game, counted, meant(game, counted.of, view))


def total(game: Game, counted: Counted, things: Iterable[Thing]) -> int:
    numbers = [_quantity(game, thing, counted.count) for thing in things]
    found = max(numbers, default=0) if counted.greatest else sum(numbers)
    found = len(set(numbers)) if counted.different else found
    if counted.half:
        found = (found + (counted.half is Rounding.UP)) // 2
    return found * counted.times + counted.plus


def _quantity(game: Game, thing: Thing, quantity: Quantity) -> int:
    match quantity, thing:
        case Quantity.NUMBER, _:
            return 1
        case Quantity.POWER, GameObject():
            return power(game, thing)
        case Quantity.TOUGHNESS, GameObject():
            return toughness(game, thing)
        case Quantity.MANA_VALUE, GameObject():
            return thing.card.cost.value if thing.card.cost else 0
        case Quantity.COLORS, GameObject():
            return len(colors(thing))
        case Quantity.COUNTERS, GameObject():
            return thing.plus_counters
        case Quantity.HAND | Quantity.GRAVEYARD, Player():
            return len(game.in_zone(Zone(quantity), thing))
    if not hasattr(thing, name := quantity.replace(" ", "_")):
        raise CannotTell(f"{thing} has no {quantity} to count.")
    return int(getattr(thing, name))


def _abilities_lost(game: Game, obj: GameObject) -> int | None:
    """The timestamp of the latest effect that takes all its abilities away."""
    times = [
        c.since for c in obj.changes if isinstance(c.effect, Modify) and c.effect.loses_abilities
    ]
    for source in (one for one in game.removers if one.on_battlefield):
        for ability in source.card.abilities:
            if isinstance(ability, Modify) and ability.loses_abilities:
                one = InEffect(ability, View(source.controller, source), source.since)
                times += [one.since] * _modifies(game, one, obj)
    return max(times, default=None)


def _printed(game: Game, obj: GameObject) -> tuple[Ability, ...]:
    is_lost = (obj.changes or game.removers) and _abilities_lost(game, obj) is not None
    return () if is_lost else obj.card.abilities


def abilities(game: Game, obj: GameObject) -> list[Ability]:
    """Those that it has now, other than keywords."""
    found = list(_printed(game, obj))
    for one in in_effect(game, Grant, obj) if obj.on_battlefield else ():
        if (lost := _abilities_lost(game, obj)) == one.since:
            raise CannotTell(f"The abilities of {obj} depend on which permanent came first.")
        found += one.rule.grant * (lost is None or lost < one.since)
    return found


def _per_attack(game: Game, obj: GameObject) -> int:
    return sum(
        ability.power_per_attack
        for source in game.permanents()
        for ability in _printed(game, source)
        if isinstance(ability, PowerPerAttack)
        and fits(game, obj, ability.to, View(source.controller, source))
    )


def has(game: Game, obj: GameObject, word: Keyword | Word) -> bool:
    return bool(instances(game, obj, word))


def phrases(game: Game, obj: GameObject, word: Word) -> list[Phrase]:
    return [one for one in instances(game, obj, word) if isinstance(one, Phrase)]


def keywords(game: Game, obj: GameObject) -> Keywords:
    """Each instance of each keyword that an object has."""
    modifiers = (*(one.effect for one in obj.changes), *(o.rule for o in _written(game, Modify)))
    gained = (word for one in modifiers if isinstance(one, Modify) for word in one.gains)
    words = dict.fromkeys(map(word_of, (*obj.card.keywords, *gained)))
    return tuple(one for word in words if word for one in instances(game, obj, word))


def instances(game: Game, obj: GameObject, word: Keyword | Word) -> list[Keyword | Phrase]:
    """Effects give and take a keyword in the order of their timestamps."""
    if obj.last_known:
        return [one for one in obj.last_known.keywords if word_of(one) is word]
    found = [one for one in obj.card.keywords if word_of(one) is word]
    if not (obj.changes or game.bearers):
        return found
    changes = [(since, one) for one, since, _ in obj.changes if isinstance(one, Modify)]
    statics = list(_static_changes(game, obj, word))
    for since, modify in sorted(changes + statics, key=lambda change: change[0]):
        found = [one for one in found if not modify.takes(one)]
        found += (gained := [one for one in modify.gains if word_of(one) is word])
        rivals = [one for time, one in statics if time == since and one is not modify]
        if any(rival.takes(one) for rival in rivals for one in gained):
            raise CannotTell(f"Whether {obj} has {word} depends on which permanent came first.")
    return found


def _static_changes(
    game: Game, obj: GameObject, word: Keyword | Word
) -> Iterator[tuple[int, Modify]]:
    for one in _written(game, Modify):
        if one.rule.loses_abilities or word in map(word_of, one.rule.gains + one.rule.loses):
            if (obj, word) in game.working_out:
                raise CannotTell(f"Whether {obj} has {word} depends on whether it has {word}.")
            game.working_out.append((obj, word))
            try:
                is_changed = _modifies(game, one, obj)
            finally:
                game.working_out.pop()
            yield from [(one.since, one.rule)] * is_changed


def _modifies(game: Game, one: InEffect[Modify], obj: GameObject) -> bool:
    return obj.on_battlefield and covers(game, one, "modify", obj) and _applies(game, one)


def colors(obj: GameObject) -> set[Color]:
    card = obj.card
    found = set(card.colors) or {COLORS[c] for c in COLORS if card.cost and c in card.cost.colored}
    found = set() if Keyword.DEVOID in card.keywords else found
    for effect, _, _ in obj.changes:
        found = set(effect.colors) if isinstance(effect, Recolor) else found
    return found - {Color.COLORLESS}


def is_summoning_sick(game: Game, obj: GameObject) -> bool:
    is_creature = obj.on_battlefield and obj.is_a(Type.CREATURE)
    return is_creature and obj.is_new and not has(game, obj, Keyword.HASTE)


def is_protected(game: Game, thing: Thing, source: GameObject) -> bool:
    protections = phrases(game, thing, Word.PROTECTION) if isinstance(thing, GameObject) else ()
    return any(is_all(source, one.qualities) for one in protections)


def can_stay(game: Game, obj: GameObject, bearer: GameObject) -> bool:
    """Whether an Aura or Equipment can be attached to a permanent."""
    wanted = obj.card.enchant or Each(each=(Kind.CREATURE,))
    is_fit = bearer is not obj and fits(game, bearer, wanted, View(obj.controller, obj))
    return is_fit and not obj.is_a(Type.CREATURE) and not is_protected(game, bearer, obj)


def is_all(obj: GameObject, qualities: Iterable[Quality]) -> bool:
    return all(any(_is(obj, word) for word in one.words) for one in qualities)


def _is(obj: GameObject, word: str) -> bool:
    if word.startswith("non"):
        return not _is(obj, word.removeprefix("non").removeprefix("-"))
    if word in tuple(Type):
        return obj.is_a(Type(word))
    its = colors(obj)
    known: dict[str, bool] = {
        **{color: color in its for color in Color},
        Color.COLORLESS: not its,
        Trait.COLORED: bool(its),
        Trait.MONOCOLORED: len(its) == 1,
        Trait.MULTICOLORED: len(its) > 1,
        Trait.BASIC: obj.card.basic,
        Trait.LEGENDARY: obj.card.legendary,
        Trait.SNOW: obj.card.snow,
        Trait.TOKEN: obj.is_token,
        Trait.EVERYTHING: True,
    }
    return known[word] if word in known else _has_subtype(obj, word)


def _has_subtype(obj: GameObject, subtype: str) -> bool:
    if " " in subtype.strip() and all(_has_subtype(obj, one) for one in subtype.split()):
        return True

    def is_among(names: Iterable[str]) -> bool:
        return any(fold(subtype) in plurals(fold(name)) for name in names)

    is_changeling = Keyword.CHANGELING in obj.card.keywords and obj.subtypes == obj.card.subtypes
    return is_among(obj.subtypes) or (is_changeling and not is_among(NOT_CREATURE_TYPES))


def player_meant(game: Game, who: Who, you: Player) -> Player:
    if who is Who.DEFENDING_PLAYER:
        return game.defending
    return you if who is Who.YOU else game.opponent(you)


def meant(game: Game, selector: Each | Ref | Who, view: View) -> list[Thing]:
    """What a selector picks with no spell or ability to refer back to."""
    if isinstance(selector, Each):
        return fitting(game, selector, view)
    if isinstance(selector, Who):
        return [player_meant(game, selector, view.you)]
    if selector is Ref.ATTACHED:
        return [view.source.attached_to] if view.source.attached_to else []
    if selector is not Ref.SELF:
        raise CannotTell(f'It is not clear what {view.source} means by "{selector}".')
    return [view.source]


def is_meant(game: Game, thing: Thing, selector: Each | Ref | Who, view: View) -> bool:
    """A spell or a source of damage counts wherever it is, so this asks for no battlefield."""
    if isinstance(selector, Each):
        return _is_described(game, thing, selector, view)
    return thing in meant(game, selector, view)


def fitting(game: Game, selector: Filter, view: View) -> list[Thing]:
    things: list[Thing] = [*game.objects.values(), *game.players]
    return [thing for thing in things if fits(game, thing, selector, view)]


def fits(game: Game, thing: Thing, selector: Filter, view: View) -> bool:
    zone = selector.in_ or Zone.BATTLEFIELD
    is_present = isinstance(thing, Player) or (thing.zone.value == zone and not thing.left)
    return is_present and _is_described(game, thing, selector, view)


def _is_described(game: Game, thing: Thing, selector: Filter, view: View) -> bool:
    side = thing if isinstance(thing, Player) else thing.controller
    if selector.controller and side is not player_meant(game, selector.controller, view.you):
        return False
    if isinstance(thing, Player):
        return Kind.PLAYER in selector.kinds
    return (
        any(_is_of_kind(thing, kind) for kind in selector.kinds)
        and not (selector.other and thing is view.source)
        and (not selector.subtype or _has_subtype(thing, selector.subtype))
        and (not selector.that or _is_so(game, thing, selector.that, view))
        and is_all(thing, selector.is_)
        and all(has(game, thing, word) for word in selector.with_)
        and not any(has(game, thing, word) for word in selector.without)
        and _has_numbers(game, thing, selector, view)
    )


def _has_numbers(game: Game, obj: GameObject, selector: Filter, view: View) -> bool:
    for quantity in (Quantity.POWER, Quantity.TOUGHNESS, Quantity.MANA_VALUE):
        if wanted := getattr(selector, quantity.name.lower()):
            this = wanted.relative and number(game, selector.this or Counted(count=quantity), view)
            if not wanted.admits(_quantity(game, obj, quantity), this):
                return False
    return True


def _is_of_kind(obj: GameObject, kind: Kind) -> bool:
    if kind is Kind.PERMANENT:
        return obj.card.is_permanent
    return kind is Kind.SOURCE or (kind is not Kind.PLAYER and obj.is_a(Type(kind)))


def _is_so(game: Game, obj: GameObject, that: That, view: View) -> bool:
    source = view.source
    if that in (That.IS_ENCHANTED, That.IS_EQUIPPED, That.IS_MODIFIED):
        return _has_attached(game, obj, that)
    attack, theirs = game.attacks.get(obj), game.attacks.get(source)
    is_past_blocks = game.step is not Step.DECLARE_ATTACKERS
    blocks_this = theirs is not None and obj in theirs.blockers
    is_blocked_by_this = attack is not None and source in attack.blockers
    return {
        That.IS_ATTACKING: attack is not None,
        That.IS_BLOCKING: obj in game.blocking,
        That.ATTACKED: obj.times_attacked > 0,
        That.IS_IN_COMBAT: attack is not None or obj in game.blocking,
        That.IS_ATTACKING_ALONE: attack is not None and len(game.attacks) == 1,
        That.IS_ATTACKING_A_PLAYER: attack is not None and isinstance(attack.objective, Player),
        That.IS_BLOCKED: attack is not None and attack.blocked,
        That.IS_UNBLOCKED: attack is not None and is_past_blocks and not attack.blocked,
        That.IS_BLOCKING_THIS: blocks_this,
        That.IS_BLOCKED_BY_THIS: is_blocked_by_this,
        That.IS_TAPPED: obj.tapped,
        That.IS_UNTAPPED: not obj.tapped,
        That.HAS_PLUS: obj.plus_counters > 0,
        That.HAS_NO_PLUS: not obj.plus_counters,
        That.HAS_NO_MINUS: not obj.minus_counters,
        That.HAS_MINUS: obj.minus_counters > 0,
        That.IS_ATTACKING_YOU: attack is not None and attack.objective is view.you,
        That.IS_IN_COMBAT_WITH_THIS: blocks_this or is_blocked_by_this,
        That.IS_ATTACHED_TO_THIS: obj.attached_to is source,
        That.IS_RENOWNED: obj.is_renowned,
        That.IS_NOT_RENOWNED: not obj.is_renowned,
        That.ENTERED: obj.entered_this_turn,
        That.BLOCKED: bool(obj.blocked),
        That.MET_THIS: source in obj.blocked or obj in source.blocked,
        That.DID_NOT_ATTACK: not obj.times_attacked,
        That.ATTACKED_BEFORE: obj.attacked_in_last_turn,
        That.WAS_DAMAGED: bool(obj.damaged_by or obj.damage),
        That.WAS_DAMAGED_BY_THIS: source in obj.damaged_by,
    }[that]


def _has_attached(game: Game, obj: GameObject, that: That) -> bool:
    auras = [one for one in game.attachments(obj) if one.card.enchant]
    is_equipped = len(auras) < len(game.attachments(obj))
    if that is not That.IS_MODIFIED:
        return is_equipped if that is That.IS_EQUIPPED else bool(auras)
    has_counters = bool(obj.plus_counters or obj.minus_counters)
    return is_equipped or has_counters or any(one.controller is obj.controller for one in auras)


def holds(game: Game, condition: Condition | None, view: View) -> bool:
    match condition:
        case Turn():
            is_yours, phase = game.active is view.you, game.step.phase
            return {
                Turn.YOURS: is_yours,
                Turn.THEIRS: not is_yours,
                Turn.YOUR_MAIN_PHASE: is_yours and phase is Phase.MAIN,
                Turn.EXTRA: game.interrupted is not None,
                Turn.COMBAT: phase is Phase.COMBAT,
                Turn.FIRST_COMBAT: phase is Phase.COMBAT and game.combats == 1,
                Turn.DECLARE_ATTACKERS: game.step is Step.DECLARE_ATTACKERS,
                Turn.DECLARE_BLOCKERS: game.step is Step.DECLARE_BLOCKERS,
            }[condition]
        case That():
            return _is_so(game, view.source, condition, view)
        case Counted():
            this = number(game, condition.this, view) if condition.this else 0
            return condition.number.admits(number(game, condition, view), this)
        case Some():
            return condition.number.admits(len(fitting(game, condition, view)))
        case PlayerHas():
            player = player_meant(game, condition.player, view.you)
            if condition.monarch and player is not game.monarch:
                return False
            quantities = (Quantity.LIFE, Quantity.POISON, Quantity.HAND, Quantity.GRAVEYARD)
            wanted = {one: it for one in quantities if (it := getattr(condition, one))}
            return all(it.admits(_quantity(game, player, one)) for one, it in wanted.items())
    return True


def _written(game: Game, kind: type[L]) -> Iterator[InEffect[L]]:
    for source in game.bearers:
        for ability in source.card.abilities if source.on_battlefield else ():
            # What takes abilities away goes on doing so, though it takes its own.
            if isinstance(ability, kind) and (
                _printed(game, source) or getattr(ability, "loses_abilities", False)
            ):
                yield InEffect(ability, View(source.controller, source), source.since)
    yield from (one for one in game.lasting if isinstance(one.rule, kind))  # type: ignore[misc]


def _applies(game: Game, one: InEffect[Lasting]) -> bool:
    is_lifted = one.rule.unless is not None and holds(game, one.rule.unless, one.view)
    return not is_lifted and holds(game, one.rule.if_, one.view)


def in_effect(game: Game, kind: type[L], who: Thing | None = None) -> list[InEffect[L]]:
    """The rules of one kind that apply now, or only those that apply to something."""
    written = (one for one in _written(game, kind) if not who or covers(game, one, "who", who))
    return [one for one in written if _applies(game, one)]


def covers(game: Game, one: InEffect[Lasting], role: str, thing: Thing) -> bool:
    """Whether a thing is among those that a rule has under one of its keys."""
    named = getattr(one.rule, role)
    return any(
        is_meant(game, thing, selector, one.view)
        if one.locked is None or isinstance(selector, Each)
        else thing in one.locked[role]
        for selector in (named if isinstance(named, tuple) else (named,))
    )


def is_within(game: Game, one: InEffect[Lasting], role: str, thing: Thing) -> bool:
    """The same, for a key that means anything when it is left out."""
    return not getattr(one.rule, role) or covers(game, one, role, thing)


def permissions(game: Game, obj: GameObject) -> list[Permission]:
    return [one.rule.can for one in in_effect(game, Can, obj)]


def is_barred(game: Game, thing: Thing, act: Barred) -> bool:
    return any(act in one.rule.cant for one in in_effect(game, Cant, thing))
