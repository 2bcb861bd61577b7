"""Instructions that only one card gives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from judge.games.protocol import CannotTell
from judge.games.riftbound import cards, damage, referents, resolution, zones
from judge.games.riftbound.effects.dispatch import execute
from judge.games.riftbound.events import E
from judge.games.riftbound.items import Context
from judge.games.riftbound.language import one_offs
from judge.games.riftbound.language.selectors import Pick
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.objects import GameObject


async def _unpicked(context: Context, picks: Sequence[Pick]) -> list[GameObject]:
    at_stake: list[GameObject] = []
    kept: list[GameObject] = []
    for player in context.game.turn_order():
        theirs = replace(context, controller=player, you=player)
        for pick in picks:
            at_stake += referents.candidates(theirs, pick)
            kept += await resolution.select(theirs, pick)
    return [obj for obj in dict.fromkeys(at_stake) if obj not in kept]


@execute.register
async def _kill_all_but(instruction: one_offs.KillAllBut, context: Context) -> bool:
    rest = await _unpicked(context, [instruction.kill_all_but])
    credit = dict.fromkeys(rest, (context.controller, context.spell))
    return bool(await damage.kill(context.game, credit))


@execute.register
async def _recycle_all_but(instruction: one_offs.RecycleAllBut, context: Context) -> bool:
    game, rest = context.game, await _unpicked(context, instruction.recycle_all_but)
    for owner in game.turn_order():
        await cards.recycle(game, context.controller, [obj for obj in rest if obj.owner is owner])
    return bool(rest)


@execute.register
async def _return_to_champion_zone(
    instruction: one_offs.ReturnToChampionZone, context: Context
) -> bool:
    game, returned = context.game, False
    for card in await resolution.select(context, instruction.return_to_champion_zone):
        if card.owner.zones[Zone.CHAMPION]:
            text = f"{card.owner}'s Champion Zone is not empty."
            game.log(E.INSTRUCTION_NEGATED, "resolve.condition", text)
        else:
            text, returned = f"{card} goes to {card.owner}'s Champion Zone.", True
            game.log(
                E.CHAMPION_RETURNED, "zones.new-object", text, zones.put(game, card, Zone.CHAMPION)
            )
    return returned


@execute.register
async def _reveal_top_rune(instruction: one_offs.RevealTopRune, context: Context) -> bool:
    player = resolution.player(context, instruction.reveal_top_rune)
    await cards.before_revealing(context.game, player, Zone.RUNE_DECK)
    if player.endless_runes:
        raise CannotTell(f'{context.source} reveals a rune. Give {player} a "rune_deck".')
    context.it = tuple(player.zones[Zone.RUNE_DECK][:1])
    await cards.see(context.game, player, context.it, revealed=True)
    return bool(context.it)
