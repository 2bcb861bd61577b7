"""Attaching and detaching, and what an attached card lends to its top-most card."""

from __future__ import annotations

from judge.games.riftbound.events import E
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.objects import GameObject, Player
from judge.games.riftbound.state import Game


def attach(game: Game, player: Player, card: GameObject, top: GameObject) -> bool:
    if not (card.on_board and top.on_board):
        return False
    if card.is_a(CardType.UNIT) or card.attached_to is top:
        game.log(E.INSTRUCTION_NEGATED, "attach.nothing", f"Attaching {card} does nothing.")
        return False
    if card.attached_to:
        detach(game, card, "attach.link")
    card.attached_to, card.location = top, top.location
    game.log(E.ATTACHED, "attach.link", f"{card} is attached to {top}.", top, player=player)
    return True


def detach(game: Game, card: GameObject, rule: str = "action.detach") -> bool:
    top, card.attached_to = card.attached_to, None
    if top:
        game.log(E.DETACHED, rule, f"{card} detaches from {top}.", card)
    else:
        game.log(E.INSTRUCTION_NEGATED, rule, f"{card} is not attached to anything.")
    return top is not None
