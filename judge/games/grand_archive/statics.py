"""Which abilities are unlocked, which cards their words fit, and what applies to a card now."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.conditions import Condition, If
from judge.games.grand_archive.descriptions import THIS, YOUR_CHAMPION, Named, Noun, State, Whom
from judge.games.grand_archive.instructions import OF_CHAMPIONS, Do, Effect, On, Per, Span
from judge.names import fold

if TYPE_CHECKING:
    from judge.games.grand_archive.state import Piece, Player


class View(NamedTuple):
    """What an ability's words refer to. `done` is how often its last instruction happened."""

    source: Piece
    you: Player
    it: Piece | None = None
    hit: Piece | None = None
    targets: tuple[Piece, ...] = ()
    damage: int = 0
    done: int = 0
    chosen: tuple[Piece, ...] = ()


@dataclass(eq=False)
class Modifier:
    """An effect that goes on applying. A shield is `used` bit by bit."""

    source: Piece
    effect: Effect
    you: Player
    used: int = 0


def on(piece: Piece, *instructions: Do, is_declaring: bool = False) -> Iterator[Modifier]:
    """The effects of some kinds that apply to a card now, or would once it attacks."""
    game = piece.owner.game
    found = [one for one in piece.modifiers if one.effect.do in instructions]
    for one in game.rules:
        if one.effect.do in instructions and _reaches(one.effect, piece, View(one.source, one.you)):
            found.append(one)
    for source in game.bearers:
        for effect in (one for one in source.card.always if one.do in instructions):
            is_active = source is piece or _is_active(source, effect)
            view = source.view
            if is_active and source.has_abilities and _reaches(effect, piece, view):
                found += [
                    Modifier(source, counted(e, view), view.you) for e in unlocked([effect], view)
                ]
    attacks = is_declaring or bool(game.combat and piece in game.combat.parts)
    is_due = {Span.ATTACKS: attacks, Span.NEXT_ATTACK: is_declaring}
    return (one for one in found if not one.effect.span or is_due.get(one.effect.span, True))


def _is_active(source: Piece, effect: Effect) -> bool:
    if source.zone == "lineage":
        return source.host is not None and effect.to == Whom(named=Named.LINKED)
    if source.zone == "banishment":
        return Condition(test=If.BANISHED) in effect.conditions
    return source.zone in ("field", "intent")


def _reaches(effect: Effect, piece: Piece, view: View) -> bool:
    return effect.recipient is not None and fits(effect.recipient, piece, view)


def total(piece: Piece, instruction: Do) -> int:
    return sum(one.effect.amount or 0 for one in on(piece, instruction))


def counted(effect: Effect, view: View) -> Effect:
    """With its amount as it stands now."""
    if effect.per is None or effect.amount is None:
        return effect
    return replace(effect, amount=effect.amount * times(effect, view), per=None)


def times(effect: Effect, view: View) -> int:
    """What its "for each" comes to."""
    return _count(effect, view) // effect.every


def _count(effect: Effect, view: View) -> int:
    per = effect.per
    if not isinstance(per, Per):
        return len(fitting(per, view)) if per else 1
    if per in (Per.DAMAGE, Per.DONE) and not effect.of:
        return int(getattr(view, per))
    whose = effect.of or (YOUR_CHAMPION if per in OF_CHAMPIONS else THIS)
    return sum(max(_stat(piece, per) or 0, 0) for piece in fitting(whose, view))


def fitting(whom: Whom, view: View) -> list[Piece]:
    return [piece for piece in view.you.game.pieces if fits(whom, piece, view)]


def fits(whom: Whom, piece: Piece, view: View) -> bool:
    if whom.named:
        return piece is _named(whom.named, view)
    is_kind = piece.card.is_unit if whom.noun is Noun.UNIT else piece.card.type.value == whom.noun
    return (
        whom.zone in (piece.zone, None)
        and (is_kind or whom.noun in (Noun.OBJECT, Noun.INTENT, Noun.CARD))
        and not (whom.but_your_champion and piece is view.you.champion)
        and all(_is(piece, state, view) for state in whom.states)
        and all(is_tagged(piece, tag) for tag in whom.tags)
        and (not whom.keyword or piece.has(whom.keyword))
        and (not whom.stat or _measures(piece, *whom.stat.split()))
    )


def _stat(piece: Piece, name: str) -> int | None:
    from judge.games.grand_archive import stats  # which is worked out from static abilities

    match name:
        case "cost":
            return piece.card.cost
        case "level":
            return level(piece)
        case "life":
            return stats.life(piece)
        case "power":
            return stats.power(piece, piece.owner.game.combat)
    return int(getattr(piece, name) or 0)


def _measures(piece: Piece, name: str, bound: str) -> bool:
    number, wanted = _stat(piece, name), int(bound.rstrip("+-"))
    if number is None:
        return False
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
    return not (piece.card.tags | elements(piece)).isdisjoint(map(fold, tag.split("/")))


def _is(piece: Piece, state: State, view: View) -> bool:
    if state in (State.LOADED, State.UNLOADED):
        return bool(piece.loaded) == (state is State.LOADED)
    combat, history = view.you.game.combat, view.you.game.this_turn
    return {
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
        State.NEW: (On.ENTER, piece) in history,
        State.PLAYED: (On.PLAY, piece) in history,
        State.DEAD: (On.DEATH, piece) in history,
        State.HAVING_ATTACKED: (On.ATTACK, piece) in history,
        State.HAVING_HIT: (On.HIT, piece) in history,
    }[state]


def unlocked(effects: Iterable[Effect], view: View, *, now: bool = True) -> tuple[Effect, ...]:
    """Those whose conditions hold. Unless they happen `now`, a late condition can wait."""
    return tuple(
        effect
        for effect in effects
        if all(holds(one, view) for one in effect.conditions if now or not one.is_late)
    )


def holds(condition: Condition, view: View) -> bool:
    return _passes(condition, view) != condition.negated


def _passes(condition: Condition, view: View) -> bool:
    source, player, hit = view.source, view.you, view.hit
    champion, combat = player.champion, player.game.combat
    if condition.among:
        return len(fitting(condition.among, view)) >= condition.least
    match condition.test:
        case If.CLASS_BONUS:
            return not {*map(fold, source.card.classes)}.isdisjoint(
                map(fold, champion.card.classes)
            )
        case If.ELEMENT_BONUS:
            return not elements(source).isdisjoint(elements(champion))
        case If.LEVEL:
            return (level(champion) or 0) >= condition.least
        case If.DAMAGE | If.PREPARATION | If.ENLIGHTEN:
            return bool(getattr(champion, condition.test) >= condition.least)
        case If.COUNTERS:
            return source.counters >= condition.least
        case If.BANISHED:
            return source.zone == "banishment"
        case If.MEMORY | If.INFLUENCE:
            zones = ("memory", "hand") if condition.test is If.INFLUENCE else ("memory",)
            held = (one for one in player.game.pieces if one.owner is player)
            return sum(one.zone in zones for one in held) >= condition.least
        case If.PREPARED | If.IMBUED | If.FOSTERED | If.EPHEMERAL:
            return condition.test in source.marks
        case If.RETALIATING | If.DEFENDING | If.AWAKE | If.RESTED | If.DISTANT:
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


def elements(piece: Piece) -> set[str]:
    """A champion also has those of its lineage."""
    cards = [piece]
    if piece is piece.owner.champion:
        theirs = (one for one in piece.owner.game.pieces if one.owner is piece.owner)
        cards += [one for one in theirs if one.zone == "lineage" and not one.host]
    return {fold(element) for one in cards for element in one.card.elements}
