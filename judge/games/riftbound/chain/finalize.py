"""Finalizing a pending item: accepting it, paying for it, or taking it back off the chain."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from judge.games.decisions import Answer, Choose, Reply
from judge.games.protocol import Illegal, Reason
from judge.games.records import keyed
from judge.games.riftbound.actions import zones
from judge.games.riftbound.chain import choosing, optional_triggers, play
from judge.games.riftbound.costs import paying
from judge.games.riftbound.decisions import lookahead, naming
from judge.games.riftbound.keywords import show_off
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.events import E, Event
from judge.games.riftbound.model.items import ChainItem, Origin
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import abilities
from judge.games.riftbound.resolving import resolution
from judge.games.riftbound.triggering import triggers

NOT_TO_PAY = "not to pay"


@keyed
class _WhetherToPay(Choose[bool]):
    """For a trigger, which is paying Deflect, this is a plain yes or no.

    For a card, "accepts" and a bare "declines" are left for the optional things that follow.
    """

    for_trigger: bool

    def concerns(self, answer: Answer) -> bool:
        if answer.verb in ("accepts", "declines"):
            is_meant = self.for_trigger or (answer.verb == "declines" and bool(answer.source))
            return is_meant and super().concerns(replace(answer, verb="chooses"))
        is_about_paying = any(key in option.keys for key in answer.keys for option in self.among)
        return is_about_paying and super().concerns(answer)

    def _replies(self, answer: Answer) -> Iterable[Reply[tuple[bool, ...]]]:
        if answer.verb == "chooses":
            return super()._replies(answer)
        return [Reply((answer.verb == "declines",))]


async def finalize(game: Game, item: ChainItem) -> bool:
    """Take a pending item through the steps of play. False if it left the chain instead."""
    if abilities.is_at_its_limit(item.ability, item.context):
        return _remove(game, item, "ability.once-each-turn", f"{item} has been used this turn.")
    if not await _is_wanted(game, item):
        return False
    try:
        plan = await lookahead.legally(lambda: play.plan(item))
    except Illegal as illegal:
        misplaced = item.declared.place and illegal.reason in (Reason.PLACE, Reason.FORBIDDEN)
        if item.discretionary or misplaced or item.declared.passed_on:
            raise
        rule = "play.cannot-finalize" if item.origin is Origin.CARD else illegal.rule
        return _remove(game, item, rule, f"{item} leaves the chain. {illegal.text}")
    if await _refuses_to_pay(game, item, plan):
        text = f"{item.controller} does not pay for {item}."
        return _remove(game, item, "cost.may-decline", text)

    context = item.context
    context.choices = plan.choices
    if item.origin is Origin.CARD:
        _take_waiting_abilities(game, item)
        show_off.announce(context)
    abilities.count_use(item.ability, context)
    for discount in plan.choices.discounts:
        abilities.count_use(discount.text, discount.context)
    await paying.settle(replace(plan.outlay, context=context))
    for cost in plan.choices.additional_costs:
        await resolution.follow(context, cost.then)
    game.turn.modes_chosen += [(item.source, mode) for mode in plan.choices.modes]
    item.energy_spent = plan.outlay.payment.bill.energy if plan.outlay.payment else 0
    if item.is_spell:
        game.turn.spent_on_spells.append((item.controller, item.energy_spent))
    item.pending = False
    if item.origin is Origin.CARD:
        where, player = plan.choices.location, item.controller
        if not item.source.card.is_token:
            game.turn.finalized.append((player, item.source.piece))
        game.turn.plays.append(
            Event(E.CARD_PLAYED, "chain.finalize", "", (item.source,), player, where)
        )
    choosing.announce(item, plan.choices.targeted)
    game.log(E.ITEM_FINALIZED, "chain.finalize", f"{item} is finalized.", item.source)
    triggers.collect(game)
    return True


async def _is_wanted(game: Game, item: ChainItem) -> bool:
    """Take an optional trigger off the chain unless it can be used and is accepted."""
    if item.accepted or not optional_triggers.is_decided_up_front(game, item):
        return True
    obstacle = lookahead.obstacle(lambda: play.plan(item))
    if obstacle and item.discretionary:
        raise obstacle
    item.accepted = await optional_triggers.accepts(item, possible=obstacle is None)
    if obstacle:
        return _remove(game, item, obstacle.rule, f"{item} leaves the chain. {obstacle.text}")
    declined = f"{item.controller} declines {item}."
    return item.accepted or _remove(game, item, "trigger.optional", declined)


async def _refuses_to_pay(game: Game, item: ChainItem, plan: play.Plan) -> bool:
    """A player pays for what an effect plays or aims for them, unless an answer says otherwise."""
    payment = plan.outlay.payment
    volunteered = item.accepted or any(cost.may for cost in plan.choices.additional_costs)
    if item.discretionary or volunteered or not payment or not payment.bill:
        return False
    floating = (payment.energy - len(payment.exhaust), len(payment.power))
    is_floating = floating == (payment.bill.energy, len(payment.bill.power))
    may_refuse = not is_floating or item.origin is not Origin.CARD
    may_refuse = may_refuse or game.follows(Switch.PAYING_IS_OPTIONAL)
    refusal: tuple[bool] = await _WhetherToPay(
        player=item.controller.name,
        source=naming.object_option(game, item.source),
        question=f"Does {item.controller} pay {payment.bill} for {item}?",
        rule="cost.may-decline",
        among=[naming.word_option(False, "to pay"), naming.word_option(True, NOT_TO_PAY)],
        permits=lambda chosen: may_refuse or not chosen[0],
        presumed=Reply((False,)),
        for_trigger=item.origin is Origin.TRIGGERED,
    )
    return refusal[0]


def _take_waiting_abilities(game: Game, item: ChainItem) -> None:
    if item.terms.permit:
        abilities.use_up(game, item.terms.permit)
    for ability in abilities.waiting_for(item.context):
        abilities.use_up(game, ability)
        item.source.granted += (ability,)


def _remove(game: Game, item: ChainItem, rule: str, text: str) -> bool:
    game.log(E.ITEM_REMOVED, rule, text, item.source)
    if item.origin is not Origin.CARD:
        game.chain.items.remove(item)
        return False
    zone = item.came_from or Zone.GONE
    card = zones.put(game, item.source, Zone.TRASH if zone is Zone.CHAIN else zone)
    if zone is Zone.DECK:
        deck = card.owner.zones[zone]
        deck.insert(0, deck.pop())
    return False
