"""Instructions that only one card gives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from judge.games.protocol import CannotTell
from judge.games.riftbound import (
    abilities,
    cards,
    damage,
    naming,
    play,
    referents,
    resolution,
    runes,
    zones,
)
from judge.games.riftbound.effects.dispatch import execute
from judge.games.riftbound.events import E
from judge.games.riftbound.items import UNDECLARED, Ability, Context, Terms
from judge.games.riftbound.language import one_offs
from judge.games.riftbound.language.abilities import BonusDamage, ExtraToken
from judge.games.riftbound.language.selectors import Pick
from judge.games.riftbound.language.terms import Reference, Zone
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


@execute.register
async def _look_at_facedown(instruction: one_offs.LookAtFacedown, context: Context) -> bool:
    game, player = context.game, resolution.player(context, instruction.look_at_facedown)
    hidden = [card for card in game.in_zone(Zone.FACEDOWN) if card.controller is player]
    await cards.see(game, context.controller, hidden, revealed=False)
    return bool(hidden)


@execute.register
async def _play_again(instruction: one_offs.PlayAgain, context: Context) -> bool:
    game, spell, item = context.game, context.source, context.item
    player = resolution.player(context, instruction.play_again)
    possible = runes.can_afford(game, player, runes.resources(context, instruction.for_))
    possible = possible and not play.forbidder(game, player, spell)
    question = f"Does {player} play {spell} again?"
    if not await naming.may(
        replace(context, controller=player), question, "resolve.may", possible=possible
    ):
        return False
    if item and (item.context.chosen.repeats or item.terms.flow or item.terms.then_recycle):
        raise CannotTell(
            f"The rules do not say how Repeat, Flow or recycling meets a replay of {spell}."
        )
    dealt = sum(
        event.what is E.DAMAGE_DEALT
        and event.spell is not None
        and event.spell.piece is spell.piece
        for event in game.events[game.turn.first_event :]
    )
    again = zones.put(game, spell, Zone.CHAIN, player)
    again.granted += (
        Ability(BonusDamage(bonus_damage=dealt, by=Reference.ME), game.context(again)),
    )
    terms = Terms(price=Ability(instruction.for_, context))
    play.begin(game, play.item_for(game, again, player, terms, UNDECLARED), "play.by-effect")
    return True


async def extra_copies(context: Context, token: GameObject) -> int:
    """How many more of a token its player chooses to play. Declining uses nothing up."""
    game, number = context.game, 0
    for effect in abilities.active(game, ExtraToken):
        theirs, key = effect.context, (effect.text, effect.context.source)
        applies = theirs.you is token.controller and referents.covers(
            theirs, effect.text.extra_token, token
        )
        question = f"Does {theirs.you} play another {token.card.name}?"
        if (
            applies
            and key not in game.turn.tallies
            and await naming.may(theirs, question, "replacement.optional")
        ):
            game.turn.tallies[key] = True
            game.log(
                E.REPLACEMENT_APPLIED,
                "replacement.apply",
                f"{theirs.source} adds a copy of {token}.",
            )
            number += 1
    return number
