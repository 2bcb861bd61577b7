"""Instructions that act on a player's resources, points or turns."""

from __future__ import annotations

from itertools import count, takewhile

from judge.games.riftbound.actions import cards, points, xp
from judge.games.riftbound.costs import paying, runes
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.instructions import on_players as word
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Ability, Context
from judge.games.riftbound.model.resources import Resources
from judge.games.riftbound.resolving import resolution
from judge.games.riftbound.resolving.dispatch import executes

# With no runes listed a player can pay any amount; answers past this one are not offered.
MOST_OF_ANY_AMOUNT = 24


@executes(word.Add)
async def _add(instruction: word.Add, context: Context) -> bool:
    added = runes.added_by(context, instruction.add)
    runes.add(context.game, context.controller, added)
    if instruction.is_restricted:
        runes.restrict(context.controller, added, Ability(instruction, context))
    return True


@executes(word.Pay, word.SpendXp)
async def _pay(instruction: word.Pay | word.SpendXp, context: Context) -> bool:
    if not paying.can_pay(context, [instruction]):
        text = f"{context.controller} cannot pay for {context.source}."
        context.game.log(E.INSTRUCTION_NEGATED, "cost.pay", text)
        return False
    await paying.pay(context, [instruction])
    return True


@executes(word.PayAnyAmount)
async def _pay_any_amount(instruction: word.PayAnyAmount, context: Context) -> bool:
    game, player = context.game, context.controller
    each = runes.resources(context, instruction.pay_any_amount)

    def bill(times: int) -> Resources:
        return Resources(each.energy * times, each.power * times)

    def can_pay(times: int) -> bool:
        return times <= MOST_OF_ANY_AMOUNT and runes.can_afford(game, player, bill(times))

    options = [naming.word_option(times, str(times)) for times in takewhile(can_pay, count())]
    question = f"How much does {player} pay?"
    (context.that_much,) = await naming.choose(
        context, options, question, "cost.within-instruction"
    )
    runes.settle(game, runes.plan(game, player, bill(context.that_much)))
    return context.that_much > 0


@executes(word.Channel)
async def _channel(instruction: word.Channel, context: Context) -> bool:
    player = resolution.player(context, instruction.player)
    number = await resolution.amount(context, instruction.channel)
    exhausted = instruction.exhausted
    return (
        cards.channel(context.game, player, number, "action.channel", exhausted=exhausted) == number
    )


@executes(word.GainXp)
async def _gain_xp(instruction: word.GainXp, context: Context) -> bool:
    amount = await resolution.amount(context, instruction.gain_xp)
    return xp.gain(context.game, context.controller, amount)


@executes(word.GainPoints)
async def _gain_points(instruction: word.GainPoints, context: Context) -> bool:
    player = resolution.player(context, instruction.player)
    for _ in range(instruction.gain_points):
        points.gain(context.game, player, "score.by-effect")
    return True


@executes(word.Win)
async def _win(instruction: word.Win, context: Context) -> bool:
    points.win(context.game, resolution.player(context, instruction.win), "win.by-effect")


@executes(word.TakeTurn)
async def _take_turn(instruction: word.TakeTurn, context: Context) -> bool:
    player = resolution.player(context, instruction.take_turn)
    context.game.additional_turns.append(player)
    text = f"{player} will take a turn after this one."
    context.game.log(E.EFFECT_CREATED, "turn.additional", text, player=player)
    return True
