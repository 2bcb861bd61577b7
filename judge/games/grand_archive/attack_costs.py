"""What an attack costs besides resting the attacker."""

from __future__ import annotations

from judge.games.decisions import CannotTell
from judge.games.grand_archive import objects, statics
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import Do
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Combat, Game, Item, Piece, Player, Zone
from judge.games.protocol import Illegal, Reason


def additional(attack: Combat) -> int:
    return sum(statics.total(part, Do.ATTACK_COST) for part in attack.parts)


def imposed(attack: Combat) -> int:
    """What a restriction asks for, which the player is free to refuse."""
    assert attack.attacker
    tolls = (statics.total(target, Do.TOLL) for target in attack.attacked if not attack.is_cleave)
    return statics.total(attack.attacker, Do.TAX) + sum(tolls)


def why_not_pay(game: Game, attack: Combat) -> Illegal | None:
    assert attack.attacker
    player, cost = attack.attacker.controller, additional(attack) + imposed(attack)
    hand = [card for card in game.cards(Zone.HAND, player) if card is not attack.intent]
    if player.tracks_costs and len(hand) < cost:
        doubt_shortfall(game, player)
        return Illegal(Reason.COST, "attack.extra-costs", f"The attack costs {cost} from the hand.")
    from judge.games.grand_archive import effects  # some of which begin attacks

    objections = (effects.why_not_pay(game, one, one.effects) for one in _instructed(attack))
    return next(filter(None, objections), None)


def _instructed(attack: Combat) -> list[Item]:
    parts = (one for one in attack.parts if one.card.attack_costs and one.has_abilities)
    return [
        Item(o.ref, o.controller, statics.unlocked(o.card.attack_costs, o.view, now=False))
        for o in parts
    ]


async def pay(game: Game, attack: Combat) -> None:
    assert attack.attacker
    player, cost = attack.attacker.controller, additional(attack) + imposed(attack)
    from judge.games.grand_archive import effects  # some of which begin attacks

    for item in _instructed(attack):
        await effects.follow(game, item, item.effects)
    if not cost:
        return
    rule = "attack.extra-costs" if player.tracks_costs else "assumed.cost-is-paid"
    game.log(E.COST_PAID, rule, f"{player} pays {cost} to attack with {attack.attacker}.")
    if player.tracks_costs:
        await objects.give_up(game, player, cost, Zone.MEMORY, "cost.reserve", attack.attacker)


def doubt_shortfall(game: Game, player: Player, card: Piece | None = None) -> None:
    """Some keywords pay a reserve cost in other ways than from the hand."""
    can_rest = any(o.has(Word.RESERVABLE) and not o.rested for o in game.cards(Zone.FIELD, player))
    if can_rest or (card and card.has(Word.KINDLE)):
        raise CannotTell("Paying by reservable or kindle is outside the engine's scope.")
