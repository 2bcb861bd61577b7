"""State-based checks, which come before anybody receives Opportunity."""

from __future__ import annotations

from judge.games.decisions import Option, Order
from judge.games.grand_archive import objects, replacement, stats, targeting
from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.events import E
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import (
    Combat,
    Game,
    GameOver,
    Item,
    Piece,
    Player,
    Ref,
    Step,
    Zone,
)

DESTROYED_BY = {
    CardType.CHAMPION: "damage.champion-counters",
    CardType.ALLY: "ally.lethal-damage",
    CardType.WEAPON: "weapon.breaks",
    CardType.DOMAIN: "siegeable.destroyed",
}


async def check_state(game: Game) -> None:
    # The loss of one object's static ability can doom another.
    while doomed := [one for one in game.cards(Zone.FIELD) if _is_doomed(one)]:
        rules = {o: "link.broken" if _is_unlinked(o) else DESTROYED_BY[o.card.type] for o in doomed}
        await replacement.destroy(game, rules)
    for card in (one for one in game.cards(Zone.LOADED) if not (one.host and one.host.current)):
        objects.move(game, card, Zone.GRAVEYARD, "zones.graveyard")
    for piece in game.cards(Zone.FIELD):
        piece.this_turn.on_kill = ()
    _check_losses(game)
    if game.combat and game.combat.step is not Step.END_OF_COMBAT:
        _check_roles(game, game.combat)
    _check_targets(game)
    await stack_triggers(game)


def _is_doomed(piece: Piece) -> bool:
    is_spent = piece.card.type in DESTROYED_BY and stats.is_spent(piece)
    return (is_spent or _is_unlinked(piece)) and not piece.has(Word.IMMORTALITY)


def _is_unlinked(piece: Piece) -> bool:
    return bool(piece.card.link) and not (piece.host and piece.host.current)


def _check_losses(game: Game) -> None:
    losers = [one for one in game.remaining if one.drew_from_nothing or not one.champion.on_field]
    for player in losers:
        player.lost = True
        why = "had no card to draw" if player.champion.on_field else "has no champion"
        game.log(E.PLAYER_LOST, "ending.loss", f"{player} {why}, and loses.")
    if not game.remaining:
        game.log(E.GAME_ENDED, "ending.draw", "The game is a draw.")
        raise GameOver
    if len(game.remaining) == 1:
        game.log(E.GAME_ENDED, "ending.win", f"{game.remaining[0]} wins.")
        raise GameOver
    for player in losers:
        _leave_the_game(game, player)


def _leave_the_game(game: Game, player: Player) -> None:
    for piece in game.pieces:
        was_theirs = piece.controller is player
        piece.taken_by = tuple(taker for taker in piece.taken_by if taker is not player)
        if piece.owner is player and piece.zone in (Zone.FIELD, Zone.STACK, Zone.INTENT):
            objects.put(game, piece, Zone.GONE)
            game.log(E.CARD_MOVED, "ending.leaves-game", f"{piece} leaves the game with {player}.")
        elif was_theirs and game.combat:
            game.combat.remove(piece)
    game.stack = [item for item in game.stack if item.ability or item.source.current]
    game.triggered = [item for item in game.triggered if item.controller is not player]
    if game.combat and player is game.turn_player:
        game.combat.was_cut_short = True


def _check_roles(game: Game, combat: Combat) -> None:
    if combat.retaliation_target and not combat.retaliation_target.current:
        combat.retaliators = []
    for defender in list(combat.defenders) if combat.attacker else ():
        objection = targeting.why_not_reach(combat, defender)
        if objection and not combat.is_cleave:
            # It may go on retaliating, so it is not removed from combat altogether.
            combat.defenders.remove(defender)
            game.log(E.LEFT_COMBAT, "attack.target-lost", f"{objection.text} It stops defending.")
        elif objection and defender not in combat.cleaved_unseen:
            combat.cleaved_unseen.append(defender)
            text = f"The stealth of {defender} does not shelter it from cleave."
            game.log(E.ASSUMED, "assumed.cleave-reaches-stealth", text)


def _check_targets(game: Game) -> None:
    """This repeats, since a card that fizzles may itself be the target of another."""
    while lapsed := [one for one in game.stack if _still_legal(one) != one.targets]:
        item = lapsed[-1]
        item.targets, item.has_lost_a_target = _still_legal(item), True
        wanted = targeting.wanted(item).items()
        required = [item.targets[n] for n, its in wanted if targeting.is_required(its)]
        if required and not any(required):
            game.stack.remove(item)
            fizzle(game, item, "effect.target-gone", "Its target is gone.")


def _still_legal(item: Item) -> dict[int, tuple[Ref, ...]]:
    wanted = targeting.wanted(item)
    return {
        n: tuple(ref for ref in refs if ref.current in targeting.targets(wanted[n], item))
        for n, refs in item.targets.items()
    }


def fizzle(game: Game, item: Item, rule: str, why: str) -> None:
    game.log(E.FIZZLED, rule, f"{item} fizzles. {why}")
    if not item.ability:
        objects.move(game, item.source.piece, Zone.GRAVEYARD, "zones.graveyard")


async def stack_triggers(game: Game) -> None:
    triggered, game.triggered = game.triggered, []
    for player in game.in_turn_order():
        for item in reversed(
            await _ordered([one for one in triggered if one.controller is player])
        ):
            game.log(E.ABILITY_TRIGGERED, "trigger.stacked", f"{item} triggers.")
            if targeting.why_not_announce(item):
                fizzle(game, item, "effect.target-gone", "It has nothing to target.")
                continue
            await targeting.announce(item)
            game.stack.append(item)


async def _ordered(items: list[Item]) -> list[Item]:
    """One player's triggers, starting with the first to resolve."""
    if len(items) < 2:
        return items
    order = await Order(
        player=items[0].controller.name,
        question="In what order do these triggers resolve?",
        rule="trigger.stacked",
        among=[
            Option(
                item,
                str(item.source.piece),
                item.source.piece.names,
                (str(item), item.effects, item.it, item.hit),
            )
            for item in items
        ],
    )
    return list(order)
