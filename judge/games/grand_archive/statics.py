"""Which abilities are unlocked, which cards their words fit, and what applies to a card now."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.conditions import SIGNS, Condition, If
from judge.games.grand_archive.descriptions import Named, Noun, State, Whom
from judge.games.grand_archive.instructions import Do, On, Span
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.measures import Measure, Pool, Stat
from judge.names import fold

if TYPE_CHECKING:
    from judge.games.grand_archive.state import Piece, Player

# The states that mean that something has happened to a card this turn.
HISTORY = {
    State.NEW: On.ENTER,
    State.PLAYED: On.PLAY,
    State.DEAD: On.DEATH,
    State.ATTACKED: On.ATTACKED,
    State.HURT: On.DAMAGED,
    State.HAVING_ATTACKED: On.ATTACK,
    State.HAVING_HIT: On.HIT,
}


class View(NamedTuple):
    """What an ability's words refer to. `done` is how often its last instruction happened."""

    source: Piece
    you: Player
    it: Piece | None = None
    hit: Piece | None = None
    targets: tuple[Piece, ...] = ()
    damage: int = 0
    done: int = 0
    dealt: int = 0
    chosen: tuple[Piece, ...] = ()
    # The cards that it reads by their last-known information.
    left: tuple[Piece, ...] = ()


@dataclass(eq=False)
class Modifier:
    """An effect that goes on applying. `since` is its timestamp. A shield is `used` bit by bit."""

    source: Piece
    effect: Effect
    you: Player
    since: int = 0
    chosen: tuple[Piece, ...] = ()
    used: int = 0


def on(
    piece: Piece, *dos: Do, is_declaring: bool = False, hit: Piece | None = None, damage: int = 0
) -> list[Modifier]:
    """The effects of some kinds that apply to a card now, or would once it attacks, oldest first.

    `hit` is the other party to some `damage` that is about to be dealt.
    """
    game = piece.owner.game
    found = [one for one in piece.modifiers if one.effect.do in dos]
    for one in (one for one in game.rules if one.effect.do in dos):
        found += [one] * _reaches(one.effect, piece, View(one.source, one.you, chosen=one.chosen))
    found = [
        one
        for one in found
        if all(
            holds(test, View(piece, one.you, piece, hit, damage=damage))
            for test in one.effect.conditions
            if test.lasts
        )
    ]
    for source in game.bearers:
        for effect in (one for one in source.card.statics if one.do in dos):
            view = View(source, source.controller, piece, hit, damage=damage)
            if _is_active(source, effect, piece) and _reaches(effect, piece, view):
                since, its = max(source.since, piece.since), unlocked([effect], view)
                found += [Modifier(source, counted(one, view), view.you, since) for one in its]
    attacks = is_declaring or bool(game.combat and piece in game.combat.parts)
    is_due = {Span.ATTACKS: attacks, Span.NEXT_ATTACK: is_declaring}
    is_due |= {Span.IN_NEXT_TURN: False, Span.NEXT_TURNS_ATTACK: False}
    found = [one for one in found if not one.effect.span or is_due.get(one.effect.span, True)]
    return sorted(found, key=lambda one: one.since)


def _is_active(source: Piece, effect: Effect, piece: Piece) -> bool:
    if effect.do is Do.LOSE_ABILITIES:  # asking after other static abilities could go in a circle
        if any(one.effect.do is Do.LOSE_ABILITIES for one in source.modifiers):
            return False
    elif not source.has_abilities:
        return False
    if source is piece and effect.recipient and effect.recipient.named is Named.THIS:
        return True
    if source.zone == "lineage":
        return source.host is not None and effect.to == Whom(named=Named.LINKED)
    if source.zone == "banishment" and Condition(test=If.BANISHED) in effect.conditions:
        return True
    places = (one.among for one in effect.conditions if one.among and not one.negated)
    return source.zone in ("field", "intent", *(o.zone for o in places if State.SELF in o.states))


def _reaches(effect: Effect, piece: Piece, view: View) -> bool:
    return effect.recipient is not None and fits(effect.recipient, piece, view)


def total(piece: Piece, instruction: Do) -> int:
    return sum(one.effect.amount or 0 for one in on(piece, instruction))


def counted(effect: Effect, view: View) -> Effect:
    """With its amount as it stands now."""
    if effect.per is None or effect.amount is None:
        return effect
    amount = effect.amount * measured(effect.per, view) + effect.plus
    amount = max(amount, 0) if effect.plus < 0 else amount
    life = None if effect.life is None else effect.life * measured(effect.per, view) + effect.plus
    return replace(effect, amount=amount, life=life, per=None, plus=0)


def measured(measure: Measure, view: View) -> int:
    stat = measure.stat
    if stat is Stat.TIMES:
        return measure.every
    if stat and stat in (Stat.DAMAGE, Stat.DEALT, Stat.DONE) and not measure.of:
        numbers = [getattr(view, stat)]
    elif stat is Stat.LEVEL and not measure.of:
        numbers = [level_for(view)]
    else:
        cards = fitting(measure.cards, view)
        numbers = [max(stat_of(one, stat, view) or 0, 0) if stat else 1 for one in cards]
    pooled = {Pool.HIGHEST: max(numbers, default=0), Pool.LOWEST: min(numbers, default=0)}
    pooled[Pool.DIFFERENT] = len(set(numbers))
    own = max(pooled[measure.pool] if measure.pool else sum(numbers), 0) // measure.every
    rest = measured(measure.rest, view) if measure.rest else 0
    return max(rest - own, 0) if measure.sign == "minus" else rest + own


def fitting(whom: Whom, view: View) -> list[Piece]:
    return [piece for piece in view.you.game.pieces if fits(whom, piece, view)]


def fits(whom: Whom, piece: Piece, view: View) -> bool:
    if whom.named:
        return piece is _named(whom.named, view)
    is_kind = piece.card.is_unit if whom.noun is Noun.UNIT else whom.noun in piece.card.tags
    return (
        whom.zone in (piece.zone, None)
        and (is_kind or whom.noun in (Noun.OBJECT, Noun.INTENT, Noun.CARD, Noun.SOURCE))
        and not (whom.but_your_champion and piece is view.you.champion)
        and all(_is(piece, state, view) for state in whom.states)
        and not any(_is(piece, state, view) for state in whom.non_states)
        and all(is_tagged(piece, tag) for tag in whom.tags)
        and (not whom.keyword or piece.has(whom.keyword) != whom.lacks_keyword)
        and (not whom.stat or _measures(piece, view, *whom.stat.split()))
    )


def stat_of(piece: Piece, name: str, view: View) -> int | None:
    from judge.games.grand_archive import stats  # which is worked out from static abilities

    match name:
        case _ if piece in view.left and name in piece.last_known:
            return piece.last_known[name]
        case "cost":
            return piece.card.cost
        case "level":
            return level(piece)
        case "life":
            return stats.life(piece)
        case "power":
            return stats.power(piece, piece.owner.game.combat)
        case "attacks" | "dealt" | "taken":
            return int(getattr(piece.this_turn, name))
        case "influence":
            held = (one for one in piece.owner.game.pieces if one.owner is piece.controller)
            return sum(one.zone in ("hand", "memory") for one in held)
    return int(getattr(piece, name, 0) or 0)


def _measures(piece: Piece, view: View, name: str, bound: str) -> bool:
    if (number := stat_of(piece, name, view)) is None:
        return False
    if bound.isalpha():
        return number % 2 == (bound == "odd")
    wanted = int(bound.rstrip("+-"))
    return {"+": number >= wanted, "-": number <= wanted}.get(bound[-1], number == wanted)


def _named(name: Named, view: View) -> Piece | None:
    combat, host = view.you.game.combat, view.source.host
    struck = combat.struck if combat else None
    return {
        Named.THIS: view.source,
        Named.YOUR_CHAMPION: None if view.you.lost else view.you.champion,
        Named.HIT: view.hit,
        Named.IT: view.it,
        Named.ATTACKER: combat.attacker or (struck.current if struck else None) if combat else None,
        Named.LINKED: host.current if host else None,
    }[name]


def is_tagged(piece: Piece, tag: str) -> bool:
    if tag.startswith("non-"):
        return not is_tagged(piece, tag.removeprefix("non-"))
    added = {one.effect.element for one in on(piece, Do.ADD_TYPE)}
    added |= {"spell"} if piece is piece.owner.game.as_a_spell else set()
    return not (added | piece.card.tags | elements(piece)).isdisjoint(map(fold, tag.split("/")))


def _is(piece: Piece, state: State, view: View) -> bool:
    if state in (State.LOADED, State.UNLOADED):
        return bool(piece.loaded) == (state is State.LOADED)
    if state in (State.RANDOM, State.THEIR_CHOICE, State.PRESENT_OR_FUTURE):
        return True
    if state in HISTORY:
        return (HISTORY[state], piece) in view.you.game.this_turn
    if piece in view.left and state in piece.last_known:
        return bool(piece.last_known[state])
    combat = view.you.game.combat
    return {
        State.HIT_BY_THIS: view.source.ref in piece.this_turn.hit_by,
        State.HIT_BY_YOUR_CHAMPION: view.you.champion.ref in piece.this_turn.hit_by,
        State.YOUR: piece.controller is view.you,
        State.ENEMY: piece.controller is not view.you,
        State.OTHER: piece is not view.source,
        State.ATTACKING: bool(combat and piece is combat.attacker),
        State.DEFENDING: bool(combat and piece in combat.defenders),
        State.RETALIATING: bool(combat and piece in combat.retaliators),
        State.WIELDED: bool(combat and piece is combat.weapon),
        State.RESTED: piece.rested,
        State.AWAKE: not piece.rested,
        State.DISTANT: piece.distant,
        State.DAMAGED: piece.damage > 0,
        State.BUFFED: piece.buffs > 0,
        State.MARKED: piece.counters > 0,
        State.EPHEMERAL: If.EPHEMERAL in piece.marks,
        State.TOKEN: piece.is_token,
        State.FOSTERED: If.FOSTERED in piece.marks,
        State.REGALIA: piece.card.regalia,
        State.HIT: piece is view.hit,
        State.TARGETED: piece in view.targets,
        State.CHOSEN: piece in view.chosen,
        State.SELF: piece is view.source,
        State.TRIGGERING: piece is view.it,
        State.LINKED: view.source.host == piece.ref,
        State.HELD: piece.host == view.source.ref,
    }[state]


def as_it_is(piece: Piece) -> dict[str, int | None]:
    """What an ability may ask about an object after it has left the field."""
    states = tuple(State)[tuple(State).index(State.ATTACKING) : tuple(State).index(State.LOADED)]
    stats = {one.value: stat_of(piece, one, piece.view) for one in Stat}
    return stats | {one.value: _is(piece, one, piece.view) for one in states}


def unlocked(effects: Iterable[Effect], view: View, *, now: bool = True) -> tuple[Effect, ...]:
    """Those whose conditions hold. Unless they happen `now`, a late condition can wait."""
    return tuple(
        effect
        for effect in effects
        if all(holds(one, view) for one in effect.conditions if now or not one.is_late)
    )


def advance_cascade(source: Piece, effects: Iterable[Effect]) -> None:
    """An ability has been activated or has triggered, so next time it reads one more."""
    source.cascade += any(one.is_cascade for effect in effects for one in effect.conditions)


def holds(condition: Condition, view: View) -> bool:
    return _passes(condition, view) != condition.negated


def _passes(condition: Condition, view: View) -> bool:
    source, player, hit = view.source, view.you, view.hit
    champion, combat = player.champion, player.game.combat
    if condition.among:
        return len(fitting(condition.among, view)) >= condition.least
    match condition.test:
        case If.CLASS_BONUS:
            return any(is_tagged(champion, one) for one in source.card.classes)
        case If.ELEMENT_BONUS:
            return not elements(source).isdisjoint(elements(champion))
        case If.LEVEL:
            return level_for(view) >= condition.least
        case If.COMPARED:
            numbers = [*(measured(one, view) for one in condition.measures), condition.least]
            return bool(SIGNS[condition.detail](numbers[0], numbers[1]))
        case If.FACING:
            return player.facing == condition.detail
        case If.TURNED_FROM:
            return player.turned_from == condition.detail
        case If.EMPOWERED:
            return empowerment(source) > 0
        case If.MODE | If.AS_A_SPELL:  # these only mark an instruction
            return True
        case If.DAMAGE | If.PREPARATION | If.ENLIGHTEN | If.INFLUENCE | If.COUNTERS:
            whose = source if condition.test is If.COUNTERS else champion
            return (stat_of(whose, condition.test, view) or 0) >= condition.least
        case If.RECOLLECTION_PHASE | If.MAIN_PHASE | If.COMBAT_PHASE | If.END_PHASE:
            return condition.test == f"{player.game.phase} phase"
        case If.BANISHED:
            return source.zone == "banishment"
        case If.MEMORY:
            held = (one for one in player.game.pieces if one.owner is player)
            return sum(one.zone == "memory" for one in held) >= condition.least
        case If.PREPARED | If.IMBUED | If.OTHER_COST | If.STARCALLED:
            return condition.test in source.marks
        case _ if condition.test in map(str, State) and condition.test is not If.ATTACKING:
            return _is(source, State(condition.test), view)
    attacks = bool(combat and combat.attacker and source in combat.parts)
    attacked = {one.card.type for one in combat.defenders} if combat and attacks else set()
    return {
        If.ATTACKING: attacks,
        If.ATTACKING_AN_ALLY: CardType.ALLY in attacked,
        If.ATTACKING_A_CHAMPION: CardType.CHAMPION in attacked,
        If.ALLY_HIT: bool(hit and hit.is_a(CardType.ALLY)),
        If.CHAMPION_HIT: bool(hit and hit.is_a(CardType.CHAMPION)),
        If.YOUR_TURN: player is player.game.turn_player,
        If.DONE: view.done > 0,
    }[condition.test]


def level(piece: Piece) -> int | None:
    if piece.card.level is None:
        return None
    return piece.card.level + total(piece, Do.LEVEL)


def level_for(view: View) -> int:
    """The champion's level, as one card or ability reads it."""
    is_aenean = {"aenean", "spell"} <= view.source.card.tags
    ours = (one for one in view.you.game.pieces if one.on_field and one.controller is view.you)
    aura = 2 * (is_aenean and any(one.has(Word.ELYSIAN_AURA) for one in ours))
    return (level(view.you.champion) or 0) + empowerment(view.source) + aura


def empowerment(card: Piece) -> int:
    """What it has on the effects stack, or would have if it were activated now."""
    return card.owner.empower if card.zone == "hand" and "spell" in card.card.tags else card.empower


def elements(piece: Piece) -> set[str]:
    """A champion also has those of its lineage."""
    cards = [piece]
    if piece is piece.owner.champion:
        theirs = (one for one in piece.owner.game.pieces if one.owner is piece.owner)
        cards += [one for one in theirs if one.zone == "lineage" and one.is_a(CardType.CHAMPION)]
    return {fold(element) for one in cards for element in one.card.elements}
