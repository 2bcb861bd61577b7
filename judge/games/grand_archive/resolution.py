"""Resolving the top layer of the effects stack."""

from __future__ import annotations

from judge.games.grand_archive import checks, declaration, effects, intercept, objects
from judge.games.grand_archive.events import E
from judge.games.grand_archive.state import Game, Item, Zone


async def resolve_top(game: Game) -> None:
    item = game.stack.pop()
    card = None if item.ability else item.source.piece
    if item.attacker:
        await _resolve_attack(game, item)
        return
    game.log(E.RESOLVED, "stack.resolve", f"{item} resolves.")
    if item.ability == intercept.ABILITY:
        await intercept.resolve(game, item)
    if item.ability == effects.SUPPRESS and item.source.current:
        objects.enter(game, item.source.piece)
    await effects.follow(game, item, item.effects)
    if card and card.card.is_object:
        objects.enter(game, card, item.targets[0][0] if card.card.link else None)
    elif card and item.source.current:
        objects.move(game, card, Zone.GRAVEYARD, "zones.graveyard")


async def _resolve_attack(game: Game, item: Item) -> None:
    unit = item.attacker and item.attacker.current
    if not unit or unit.controller is not item.controller:
        checks.fizzle(game, item, "attack-card.fizzles", "Its attacker is gone.")
    elif why := await declaration.attack_with_card(game, unit, item.source.piece, item.plan):
        checks.fizzle(game, item, why.rule, why.text)
