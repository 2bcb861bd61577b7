"""Dealing damage, and its results."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from judge.games.magic import actions, triggers
from judge.games.magic.events import E
from judge.games.magic.language import Exile, Prevented, When
from judge.games.magic.state import Game, GameObject, Player, StackObject, Thing
from judge.games.magic.terms import Keyword, Ref, Type

DAMAGEABLE = (Type.CREATURE, Type.PLANESWALKER, Type.BATTLE)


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
        results = _suffer(game, source, recipient, amount)
        what = f"{amount} {'combat' if is_combat else 'noncombat'} damage"
        game.log(kind, rule, f"{source} deals {what} to {recipient}: {results}.")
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


def _suffer(game: Game, source: GameObject, recipient: Thing, amount: int) -> str:
    """Apply each result that damage has for the recipient, and say where that leaves it."""
    if isinstance(recipient, Player):
        recipient.life -= amount
        return f"life {recipient.life}"
    results = []
    if recipient.is_a(Type.CREATURE):
        recipient.damage += amount
        recipient.deathtouched |= source.has(Keyword.DEATHTOUCH)
        results.append(f"{recipient.damage} marked")
    if recipient.is_a(Type.PLANESWALKER):
        recipient.loyalty = max(recipient.loyalty - amount, 0)
        results.append(f"loyalty {recipient.loyalty}")
    if recipient.is_a(Type.BATTLE):
        if 0 < recipient.defense <= amount:
            # A Siege's own ability. No battle here has a back face to be cast afterwards.
            defeat = StackObject(recipient, recipient.controller, (Exile(exile=Ref.SELF),))
            game.triggered.append(defeat)
        recipient.defense = max(recipient.defense - amount, 0)
        results.append(f"defense {recipient.defense}")
    return ", ".join(results)
