"""The game as a few short areas."""

from __future__ import annotations

from collections import Counter

from judge.games.grand_archive import stats
from judge.games.grand_archive.cards import BLANK
from judge.games.grand_archive.scenario.board import PILES
from judge.games.grand_archive.state import Combat, Game, Piece, Player, Zone
from judge.games.protocol import Area
from judge.names import series


def picture(game: Game, to_act: str | None) -> tuple[Area, ...]:
    notes = [f"{game.turn_player}'s {'first ' * game.is_first_cycle}turn"]
    notes += [f"{game.phase} phase", f"{to_act} to act"] if to_act else ["game over"]
    areas = [Area("Game", tuple(notes))]
    if game.stack:
        layers = (
            f"{item} on {series(item.view.targets)}" if item.targets else str(item)
            for item in game.stack
        )
        areas.append(Area("Effects stack", ("top first",), tuple(layers)[::-1]))
    if game.combat:
        areas.append(_combat(game.combat))
    for player in game.players:
        areas += _side(game, player)
    return tuple(areas)


def _combat(combat: Combat) -> Area:
    contents = []
    if combat.attacker:
        contents.append(f"attacking for {stats.attack_power(combat)}: {series(combat.parts)}")
    for role, pieces in (("defending", combat.defenders), ("retaliating", combat.retaliators)):
        contents += [f"{role}: {series(pieces)}"] if pieces else []
    return Area("Combat", (f"{combat.step.replace('_', ' ')} step",), tuple(contents))


def _side(game: Game, player: Player) -> list[Area]:
    field = sorted(game.cards(Zone.FIELD, player), key=lambda one: one is not player.champion)
    deck = player.deck + len(game.cards(Zone.DECK, player))
    notes = (
        "lost" if player.lost else f"deck {deck}",
        *[f"facing {player.facing}"] * bool(player.facing),
    )
    areas = [Area(player.name, notes, tuple(_object(game, piece) for piece in field))]
    for zone in PILES:
        pile = game.cards(zone, player)
        names = Counter(BLANK.name if one.card is BLANK else one.handle for one in pile)
        listed = tuple(name if n == 1 else f"{name} x{n}" for name, n in names.items())
        areas += [Area(f"{player}'s {zone.replace('_', ' ')}", (), listed)] if pile else []
    return areas


def _object(game: Game, piece: Piece) -> str:
    numbers = {
        "level": stats.level(piece),
        "power": stats.power(piece, game.combat),
        "life": stats.life(piece),
        "durability": piece.durability,
        "damage": piece.damage or None,
        "preparation": piece.preparation or None,
    }
    notes = [f"{name} {number}" for name, number in numbers.items() if number is not None]
    notes += [keyword.to_text() for keyword in piece.keywords] + ["rested"] * piece.rested
    return f"{piece} ({', '.join(notes)})" if notes else piece.handle
