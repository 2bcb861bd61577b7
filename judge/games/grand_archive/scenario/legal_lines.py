"""The lines that a prompted player can play. Intercepts and retaliation are left to decisions."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.grand_archive import abilities, declaration, playing, turn
from judge.games.grand_archive.cards import BLANK, CardType
from judge.games.grand_archive.opportunity import Prompt
from judge.games.grand_archive.state import Combat, Game, Plan, Player, Zone


def legal_lines(game: Game, prompt: Prompt) -> list[str]:
    player = prompt.player
    acts = _with_opportunity(game, player) if prompt.is_opportunity else _materials(game, player)
    is_held_up = player is game.turn_player and declaration.why_not_move_on(game)
    return [f"{player} {act}" for act in (*acts, *([] if is_held_up else ["passes"]))]


def _materials(game: Game, player: Player) -> Iterator[str]:
    for card in game.cards(Zone.MATERIAL_DECK, player):
        if not playing.why_not_materialize(game, player, card):
            yield f"materializes {card}"


def _with_opportunity(game: Game, player: Player) -> Iterator[str]:
    if not declaration.why_not_now(game, player):
        yield from _attacks(game, player)
    for card in (one for one in game.pieces if one.owner is player):
        if card.card is not BLANK and not abilities.why_not_play(game, player, playing.Play(card)):
            yield f"plays {card}"
    for source in (one for one in game.pieces if one.controller is player):
        for number in range(1, len(source.card.activated) + 1):
            if not abilities.why_not(game, player, source, number, Plan()):
                is_numbered = number > 1 or not source.on_field
                yield f"activates {source}{f' ability {number}' * is_numbered}"
    if player is game.turn_player and turn.can_end(game) and not declaration.why_not_move_on(game):
        yield "ends the turn"


def _attacks(game: Game, player: Player) -> Iterator[str]:
    field = game.cards(Zone.FIELD, player)
    for unit in (one for one in field if not declaration.why_not_rest(player, one)):
        for weapon in (None, *(one for one in field if one.is_a(CardType.WEAPON))):
            plan = Plan(None, (weapon,) if weapon else ())
            if not declaration.why_not_plan(game, unit, None, plan):
                wielding = f" wielding {weapon}" if weapon else ""
                for aim in declaration.aims(game, Combat(unit, weapon, None)):
                    yield f"attacks {aim} with {unit}{wielding}"
