"""Control of battlefields, and the facedown cards that depend on it."""

from __future__ import annotations

from judge.games.decisions import Choose
from judge.games.protocol import CannotTell
from judge.games.riftbound.actions import cards, contesting, zones
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.keywords import hiding
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.objects import Battlefield, GameObject, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import arrivals
from judge.games.riftbound.turn import scoring


def lose(game: Game, battlefield: Battlefield, rule: str) -> None:
    if player := battlefield.controller:
        battlefield.controller = None
        game.log(E.CONTROL_LOST, rule, f"{player} loses control of {battlefield}.", player=player)


async def establish(game: Game, battlefield: Battlefield, player: Player, rule: str) -> None:
    """The player whose units alone remain has the battlefield, and may score it."""
    gained, was_uncontrolled = battlefield.controller is not player, not battlefield.controller
    if gained:
        battlefield.controller = player
        game.log(E.CONTROL_GAINED, rule, f"{player} takes control of {battlefield}.", player=player)
    contesting.end_contest(game, battlefield, rule)
    trash_uncontrolled_facedown(game, battlefield)
    if gained:
        await scoring.conquer(game, player, battlefield, was_uncontrolled=was_uncontrolled)


def trash_uncontrolled_facedown(game: Game, battlefield: Battlefield) -> None:
    for card in game.facedown_at(battlefield):
        if card.controller is not battlefield.controller and cards.left_for_trash(game, [card]):
            text = f"{card} is trashed, since {card.controller} does not control {battlefield}."
            game.log(E.CARD_TRASHED, "cleanup.facedown", text, zones.put(game, card, Zone.TRASH))


def is_abandoned(game: Game, battlefield: Battlefield) -> bool:
    """Whether a cleanup takes the battlefield from its controller."""
    if game.units(battlefield, battlefield.controller):
        return False
    if battlefield.contested_by and not game.follows(Switch.ONLY_SHOWDOWNS_FREEZE_CONTROL):
        return False
    if game.combat and game.combat.battlefield is battlefield:
        # Once an old combat cleanup has ended the contest, nothing protects the defender.
        return not (
            battlefield.contested_by or game.follows(Switch.CONTESTED_OUTLASTS_COMBAT_CLEANUP)
        )
    if game.is_fought_over(battlefield):
        return False
    if game.units(battlefield) and not game.follows(Switch.CONTROL_NEEDS_OWN_UNITS):
        return False
    return not (game.chain.items and game.follows(Switch.CONTROL_KEPT_WHILE_CHAIN_EXISTS))


def check_occupants(game: Game, battlefield: Battlefield) -> None:
    """A play that was legal when it was made can still bring together players who cannot meet."""
    present = {*game.players_at(battlefield), *game.fighting_at(battlefield)}
    if not arrivals.can_meet(present):
        who = "more than two players" if len(present) > 2 else "teammates"
        raise CannotTell(f"The rules do not say who leaves when {who} meet at a battlefield.")


async def trash_excess(game: Game, battlefield: Battlefield) -> None:
    """A Facedown Zone that has lost room is cut down by its controller."""
    held = game.facedown_at(battlefield)
    if len(held) < 2 or (excess := len(held) - hiding.room(game, battlefield)) <= 0:
        return
    chosen: tuple[GameObject, ...] = await Choose(
        player=held[0].controller.name,
        question=f"Which facedown cards at {battlefield} are trashed?",
        rule="hidden.occupancy",
        among=naming.object_options(game, held),
        least=excess,
        most=excess,
    )
    for card in cards.left_for_trash(game, chosen):
        text = f"{card} is trashed, since {battlefield} has no room for it."
        game.log(E.CARD_TRASHED, "hidden.occupancy", text, zones.put(game, card, Zone.TRASH))


def combat_is_staged(game: Game, battlefield: Battlefield) -> bool:
    return len(game.players_at(battlefield)) > 1
