"""Energy and Power: the rune pool, and paying from it and from runes.

Payment never branches. A player uses the sources that the line names, then floating resources,
then as few runes as possible, recycling exhausted ones before ready ones.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import field

from judge.games.protocol import CannotTell, Illegal, Reason
from judge.games.records import mutable
from judge.games.riftbound.actions import cards, in_place
from judge.games.riftbound.costs import restricted_resources
from judge.games.riftbound.language.abilities.one_offs import AddMore
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.instructions.on_players import Add
from judge.games.riftbound.language.selectors import Price
from judge.games.riftbound.language.terms import Domain
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Ability, ChainItem, Context
from judge.games.riftbound.model.objects import GameObject, Player
from judge.games.riftbound.model.resources import Resources, Restricted, Symbol
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import abilities, amounts, referents
from judge.names import series


def own_symbol(game: Game, obj: GameObject) -> Symbol:
    domains = obj.card.domains
    return (
        () if len(domains) > 1 and not game.follows(Switch.OWN_POWER_NEEDS_OWN_DOMAIN) else domains
    )


def resources(context: Context, price: Price) -> Resources:
    energy, power, any_power = (
        amounts.amount(context, one) or 0 for one in (price.energy, price.power, price.any_power)
    )
    own = (own_symbol(context.game, context.printed_on),) * power if power else ()
    return Resources(energy, own + ((),) * any_power)


def added_by(context: Context, price: Price) -> Resources:
    """What an Add instruction gives, with any more that other abilities have its source give."""
    more = (
        resources(one.context, one.text.add_more)
        for one in abilities.active(context.game, AddMore)
        if referents.covers(one.context, one.text.of, context.source)
    )
    return sum(more, resources(context, price))


def add(game: Game, player: Player, added: Resources, rule: str = "action.add") -> None:
    player.energy += added.energy
    player.power += map(_as_power, added.power)
    game.log(E.RESOURCES_ADDED, rule, f"{player} adds {added}.", player=player)


def restrict(player: Player, added: Resources, purpose: Ability[Add]) -> None:
    player.restricted += [Restricted(purpose, True) for _ in range(added.energy)]
    player.restricted += [Restricted(purpose, False, _as_power(one)) for one in added.power]


def _as_power(symbol: Symbol) -> Domain | None:
    return symbol[0] if len(symbol) == 1 else None


def empty_pools(game: Game) -> None:
    for player in game.players:
        if player.energy or player.power:
            player.energy, player.power = 0, []
            player.restricted.clear()
            text = f"{player} loses their unspent Energy and Power."
            game.log(E.RUNE_POOL_EMPTIED, "rune-pool.empties", text, player=player)


@mutable
class Payment:
    """How a bill will be met: the runes to use, and what then leaves the rune pool."""

    player: Player
    bill: Resources
    item: ChainItem | None = None
    exhaust: list[GameObject] = field(default_factory=list)
    recycle: list[GameObject] = field(default_factory=list)
    energy: int = 0
    power: list[Domain | None] = field(default_factory=list)


def plan(
    game: Game,
    player: Player,
    bill: Resources,
    added: Sequence[tuple[GameObject, Resources]] = (),
    named_runes: Sequence[GameObject] = (),
    item: ChainItem | None = None,
) -> Payment:
    """Work out a payment without making it. `added` is what named sources will add first."""
    payment = Payment(player, bill, item)
    floating_energy, floating_power = restricted_resources.spendable(player, item)
    runes = game.permanents(CardType.RUNE, player)
    runes.sort(key=lambda rune: (rune not in named_runes, not rune.exhausted))
    unpaid = _plan_power(payment, floating_power, added, runes, named_runes)

    available = floating_energy + sum(resources.energy for _, resources in added)
    ready = [rune for rune in runes if not rune.exhausted]
    # Every named rune must do something, and a rune about to be recycled is free to exhaust.
    idle = [rune for rune in named_runes if rune not in payment.recycle]
    ready.sort(key=lambda rune: (rune not in idle, rune not in payment.recycle))
    needed = min(max(bill.energy - available, len(idle)), bill.energy)
    payment.exhaust = ready[:needed]
    payment.energy = min(bill.energy, available + len(payment.exhaust))

    useless = [rune for rune in idle if rune not in payment.exhaust]
    useless += [source for source, gives in added if not helps(gives, bill)]
    if useless:
        text = f"{series(useless)} can pay no part of {bill}."
        raise Illegal(Reason.COST, "cost.energy-and-power", text)
    if not player.pays_anything and (unpaid or payment.energy < bill.energy):
        unknown = [rune for rune in runes if not rune.card.domains and rune not in payment.recycle]
        if len(unknown) >= len(unpaid) and payment.energy == bill.energy:
            raise CannotTell(
                f"Whether {player} can pay {bill} depends on the domains of their runes. "
                'Name each, and give a "rune_deck" for those that they channel.'
            )
        raise Illegal(Reason.COST, "cost.pay", f"{player} cannot pay {bill}.")
    return payment


def _plan_power(
    payment: Payment,
    floating: list[Domain | None],
    added: Sequence[tuple[GameObject, Resources]],
    runes: list[GameObject],
    named_runes: Sequence[GameObject],
) -> list[Symbol]:
    """Match each symbol to a source, the fussiest first, and return those left unpaid."""
    supply: list[Domain | GameObject | None] = []
    supply += [_as_power(symbol) for _, resources in added for symbol in resources.power]
    supply += [rune for rune in runes if rune in named_runes]
    supply += floating
    if not payment.player.pays_anything:
        supply += [rune for rune in runes if rune not in named_runes]
    unpaid = []
    for symbol in sorted(payment.bill.power, key=lambda symbol: len(symbol) or len(Domain)):
        index = next((n for n, source in enumerate(supply) if _pays(source, symbol)), None)
        if index is None:
            unpaid.append(symbol)
        elif isinstance(source := supply.pop(index), GameObject):
            payment.recycle.append(source)
        else:
            payment.power.append(source)
    return unpaid


def _pays(source: Domain | GameObject | None, symbol: Symbol) -> bool:
    domains: Iterable[Domain | None]
    domains = source.card.domains if isinstance(source, GameObject) else [source]
    return not symbol or any(domain is None or domain in symbol for domain in domains)


def helps(gives: Resources, bill: Resources) -> bool:
    return bool(gives.energy and bill.energy) or any(
        _pays(_as_power(power), symbol) for power in gives.power for symbol in bill.power
    )


def settle(game: Game, payment: Payment) -> None:
    player = payment.player
    in_place.exhaust(game, player, payment.exhaust, "rune.energy")
    for rune in payment.recycle:
        cards.recycle_rune(game, rune, "rune.power")
    restricted_resources.spend(
        player, payment.item, payment.energy - len(payment.exhaust), payment.power
    )
    player.energy += len(payment.exhaust) - payment.energy
    for power in payment.power:
        player.power.remove(power)
    game.turn.power_spent[player] += len(payment.bill.power)
    if payment.bill:
        game.log(E.COST_PAID, "cost.pay", f"{player} pays {payment.bill}.", player=player)


def can_afford(
    game: Game,
    player: Player,
    bill: Resources,
    added: Sequence[tuple[GameObject, Resources]] = (),
    item: ChainItem | None = None,
) -> bool:
    try:
        plan(game, player, bill, added, item=item)
    except Illegal:
        return False
    return True
