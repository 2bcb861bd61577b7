"""Dealing damage, and its results."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from judge.games.magic import actions, triggers
from judge.games.magic.characteristics import toughness
from judge.games.magic.events import E
from judge.games.magic.language import Exile, Prevented, When
from judge.games.magic.state import Game, GameObject, Player, StackObject, Thing
from judge.games.magic.terms import Keyword, Ref, Type

DAMAGEABLE = (Type.CREATURE, Type.PLANESWALKER, Type.BATTLE)
# A Siege's own ability. No battle here has a back face to be cast afterwards.
DEFEAT = (Exile(exile=Ref.SELF),)


class Hit(NamedTuple):
    source: GameObject
    recipient: Thing
    amount: int


def deal(game: Game, hits: Iterable[Hit], rule: str, *, is_combat: bool = False) -> None:
    """Deal some damage all at once."""
    dealt: dict[GameObject, int] = {}
    kind = E.COMBAT_DAMAGE_DEALT if is_combat else E.NONCOMBAT_DAMAGE_DEALT
    for source, recipient, amount in hits:
        if amount <= 0 or not _can_be_damaged(recipient):
            continue
        if _is_prevented(game, recipient, is_combat):
            text = f"The {amount} damage from {source} to {recipient} is prevented."
            game.log(E.DAMAGE_PREVENTED, "damage.prevention", text)
            continue
        what = f"{amount} {'combat' if is_combat else 'noncombat'} damage"
        game.log(kind, rule, f"{source} deals {what} to {recipient}.")
        _suffer(game, source, recipient, amount)
        dealt[source] = dealt.get(source, 0) + amount
        if is_combat and isinstance(recipient, Player):
            triggers.own(game, When.HITS_PLAYER, source)
    for source, total in dealt.items():
        if source.has(Keyword.LIFELINK):
            actions.gain_life(game, source.controller, total, "lifelink")
        if source.on_battlefield:
            triggers.own(game, When.DEALS_DAMAGE, source)
        if is_combat:
            triggers.own(game, When.DEALS_COMBAT_DAMAGE, source)


def _can_be_damaged(thing: Thing) -> bool:
    return isinstance(thing, Player) or any(map(thing.is_a, DAMAGEABLE))


def _is_prevented(game: Game, recipient: Thing, is_combat: bool) -> bool:
    return any(
        shielded in (None, recipient) and (is_combat or what is Prevented.ALL)
        for what, shielded in game.shields
    )


def _suffer(game: Game, source: GameObject, recipient: Thing, amount: int) -> None:
    """Damage has one result for each type that the recipient has."""
    if isinstance(recipient, Player):
        recipient.life -= amount
        game.log(E.LIFE_LOST, "damage.life", f"{recipient} goes to {recipient.life} life.")
        return
    if recipient.is_a(Type.CREATURE):
        _mark(game, recipient, amount, source.has(Keyword.DEATHTOUCH))
    if recipient.is_a(Type.PLANESWALKER):
        recipient.loyalty = max(recipient.loyalty - amount, 0)
        text = f"{recipient} goes to {recipient.loyalty} loyalty."
        game.log(E.COUNTERS_REMOVED, "damage.loyalty", text)
    if recipient.is_a(Type.BATTLE) and recipient.defense:
        recipient.defense = max(recipient.defense - amount, 0)
        text = f"{recipient} goes to {recipient.defense} defense."
        game.log(E.COUNTERS_REMOVED, "damage.defense", text)
        if not recipient.defense:
            defeat = StackObject(recipient, recipient.controller, DEFEAT, rule="battle.defeated")
            game.triggered.append(defeat)


def _mark(game: Game, creature: GameObject, amount: int, has_deathtouch: bool) -> None:
    creature.damage += amount
    creature.deathtouched |= has_deathtouch
    text = f"{creature} has {creature.damage} damage marked{', with deathtouch' * has_deathtouch}."
    game.log(E.DAMAGE_MARKED, "deathtouch" if has_deathtouch else "damage.marked", text)
    is_lethal = has_deathtouch or creature.damage >= toughness(creature)
    if is_lethal and creature.has(Keyword.INDESTRUCTIBLE):
        game.log(E.NOT_DESTROYED, "indestructible", f"{creature} is indestructible, and stays.")
