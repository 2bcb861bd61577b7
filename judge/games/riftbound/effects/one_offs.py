"""Instructions that only one card gives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from judge.games.decisions import Order
from judge.games.protocol import CannotTell
from judge.games.riftbound.actions import cards, gear_as_unit, zones
from judge.games.riftbound.chain import play
from judge.games.riftbound.costs import runes
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.effects.on_units import on_board
from judge.games.riftbound.language.abilities.one_offs import ExtraToken
from judge.games.riftbound.language.abilities.passives import BonusDamage
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.instructions import one_offs
from judge.games.riftbound.language.instructions.on_cards import Draw, Recycle, Reveal
from judge.games.riftbound.language.instructions.on_the_chain import Ignoring, Play
from judge.games.riftbound.language.selectors import Pick
from judge.games.riftbound.language.terms import Reference, Zone
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import UNDECLARED, Ability, Context, Terms
from judge.games.riftbound.model.objects import GameObject
from judge.games.riftbound.queries import abilities, implied_yes, referents
from judge.games.riftbound.replacement import killing
from judge.games.riftbound.resolving import resolution
from judge.games.riftbound.resolving.dispatch import execute, executes
from judge.games.riftbound.triggering import triggers


async def _unpicked(context: Context, picks: Sequence[Pick]) -> list[GameObject]:
    at_stake: list[GameObject] = []
    kept: list[GameObject] = []
    for player in context.game.turn_order():
        theirs = context.of(player)
        for pick in picks:
            at_stake += referents.candidates(theirs, pick)
            kept += await resolution.select(theirs, pick)
    return [obj for obj in dict.fromkeys(at_stake) if obj not in kept]


GUESSES = (CardType.UNIT, CardType.GEAR, CardType.SPELL)


@executes(one_offs.KillAllBut)
async def _kill_all_but(instruction: one_offs.KillAllBut, context: Context) -> bool:
    rest = await _unpicked(context, [instruction.kill_all_but])
    credit = dict.fromkeys(rest, (context.controller, context.spell))
    return bool(await killing.kill(context.game, credit))


@executes(one_offs.RecycleAllBut)
async def _recycle_all_but(instruction: one_offs.RecycleAllBut, context: Context) -> bool:
    game, rest = context.game, await _unpicked(context, instruction.recycle_all_but)
    for owner in game.turn_order():
        await cards.recycle(game, context.controller, [obj for obj in rest if obj.owner is owner])
    return bool(rest)


@executes(one_offs.ReturnToChampionZone)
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


@executes(one_offs.RevealTopRune)
async def _reveal_top_rune(instruction: one_offs.RevealTopRune, context: Context) -> bool:
    player = resolution.player(context, instruction.reveal_top_rune)
    await cards.before_revealing(context.game, player, Zone.RUNE_DECK)
    if player.endless_runes:
        raise CannotTell(f'{context.source} reveals a rune. Give {player} a "rune_deck".')
    context.it = tuple(player.zones[Zone.RUNE_DECK][:1])
    await cards.see(context.game, player, context.it, revealed=True)
    return bool(context.it)


@executes(one_offs.LookAtFacedown)
async def _look_at_facedown(instruction: one_offs.LookAtFacedown, context: Context) -> bool:
    game, player = context.game, resolution.player(context, instruction.look_at_facedown)
    hidden = [card for card in game.in_zone(Zone.FACEDOWN) if card.controller is player]
    await cards.see(game, context.controller, hidden, revealed=False)
    return bool(hidden)


@executes(one_offs.PlayAgain)
async def _play_again(instruction: one_offs.PlayAgain, context: Context) -> bool:
    game, spell = context.game, context.source
    player = resolution.player(context, instruction.play_again)
    possible = runes.can_afford(game, player, runes.resources(context, instruction.for_))
    possible = possible and not play.forbidder(game, player, spell)
    question = f"Does {player} play {spell} again?"
    theirs = context.but(controller=player)
    targets = implied_yes.targets_for(theirs, spell)
    if not await naming.may(theirs, question, "resolve.may", possible=possible, leads_to=targets):
        return False
    dealt = sum(
        event.what is E.DAMAGE_DEALT
        and event.spell is not None
        and event.spell.piece is spell.piece
        for event in game.this_turn
    )
    again = zones.put(game, spell, Zone.CHAIN, player)
    game.vocabulary.add(BonusDamage)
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
        is_offered = applies and key not in game.turn.tallies
        if is_offered and await naming.may(theirs, question, "replacement.optional"):
            game.turn.tallies[key] = True
            text = f"{theirs.source} adds a copy of {token}."
            game.log(E.REPLACEMENT_APPLIED, "replacement.apply", text)
            number += 1
    return number


def _check_is_known(context: Context, card: GameObject) -> None:
    if card.card.type is CardType.OTHER:
        raise CannotTell(f'{context.source} reveals a blank card. Give {card.owner} a "deck".')


@executes(one_offs.GuessTopCard)
async def _guess_top_card(instruction: one_offs.GuessTopCard, context: Context) -> bool:
    guesser = context.but(controller=resolution.player(context, instruction.guess_top_card))
    options = [naming.word_option(kind, kind.value) for kind in GUESSES]
    question = f"Which type does {guesser.controller} guess?"
    (guess,) = await naming.choose(guesser, options, question, "resolve.choices")
    await execute(Reveal(reveal=1), context)
    for card in referents.objects(context, Reference.SEEN):
        _check_is_known(context, card)
        seen = Reference.SEEN
        await execute(Recycle(recycle=seen) if card.is_a(guess) else Draw(draw=seen), context)
    return bool(context.seen)


@executes(one_offs.RevealCheapest)
async def _reveal_cheapest(instruction: one_offs.RevealCheapest, context: Context) -> bool:
    player = resolution.player(context, instruction.reveal_cheapest)
    revealed: tuple[GameObject, ...] = ()
    for one in context.game.turn_order():
        theirs = context.of(one)
        await execute(Reveal(reveal=1), theirs)
        revealed += theirs.seen
    for card in revealed:
        _check_is_known(context, card)
    lowest = min((card.card.energy or 0 for card in revealed), default=0)
    context.seen = revealed
    context.it = tuple(
        card for card in revealed if card.owner is player and (card.card.energy or 0) == lowest
    )
    return bool(context.it)


@executes(one_offs.PlayBack)
async def _play_back(instruction: one_offs.PlayBack, context: Context) -> bool:
    game, banished = context.game, referents.objects(context, instruction.play_back)
    was_at = {obj.piece: obj.location for obj in context.noted}
    for owner in game.turn_order():
        theirs = [card for card in banished if card.owner is owner and card.zone is Zone.BANISHMENT]
        if len(theirs) > 1:
            theirs = await Order(
                player=owner.name,
                source=naming.object_option(game, context.source),
                question="In which order are the units played?",
                rule="play.by-effect",
                among=naming.object_options(game, theirs),
            )
        for card in theirs:
            playing = context.of(owner).but(it=(card,))
            await execute(Play(play=Reference.IT, ignoring=Ignoring.COST), playing)
            places = tuple(dict.fromkeys(filter(None, (was_at.get(card.piece), owner.base))))
            for item in filter(None, (pending.played_as for pending in playing.it)):
                item.terms = replace(item.terms, locations=places)
    return bool(banished)


@executes(one_offs.AddLegend)
async def _add_legend(instruction: one_offs.AddLegend, context: Context) -> bool:
    game, source = context.game, context.source
    player = resolution.player(context, instruction.add_legend)
    if not source.on_board:
        raise resolution.Ignored("its duration is already over")
    spare = [obj for obj in player.zones[Zone.GONE] if obj.is_a(CardType.LEGEND)]
    if not spare:
        game.log(E.INSTRUCTION_NEGATED, "legend.added", f"{player} has no spare legend to add.")
        return False
    options = naming.object_options(game, spare)
    (chosen,) = await naming.choose(context, options, "Which legend is added?", "legend.added")
    legend = zones.put(game, chosen, Zone.LEGEND, player)
    source.sustains += (legend,)
    game.log(E.EFFECT_CREATED, "legend.added", f"{player} adds {legend} as a legend.", legend)
    return True


@executes(one_offs.Animate)
async def _animate(instruction: one_offs.Animate, context: Context) -> bool:
    chosen = await on_board(context, instruction.animate)
    for gear in chosen:
        gear_as_unit.begin(context.game, gear, context.source)
    return bool(chosen)


@executes(one_offs.ActivateConquerEffects)
async def _activate_conquer_effects(
    instruction: one_offs.ActivateConquerEffects, context: Context
) -> bool:
    units = await on_board(context, instruction.activate_conquer_effects)
    return triggers.as_if_conquered(context.game, units)
