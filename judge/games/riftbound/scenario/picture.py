"""The board as plain data for showing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from judge.games.protocol import Area
from judge.games.riftbound.actions import battlefields
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.modes import Mode
from judge.games.riftbound.model.objects import BLANK, Battlefield, GameObject, Location, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import layers
from judge.names import counted, series

PILES = (Zone.CHAMPION, Zone.HAND, Zone.TRASH, Zone.BANISHMENT)


def picture(game: Game, priority: Player | None) -> tuple[Area, ...]:
    chain = tuple(f"{item} ({item.controller})" for item in reversed(game.chain.items))
    return (
        Area("Game", _state(game, priority)),
        *([Area("Chain", ("next to resolve first",), chain)] if chain else []),
        *(_battlefield(game, battlefield) for battlefield in _from_left_to_right(game)),
        *(_player(game, player) for player in game.players),
    )


def _from_left_to_right(game: Game) -> Sequence[Battlefield]:
    if game.mode is Mode.DUEL:
        return game.battlefields
    left, right, middle, *added = game.battlefields
    return left, middle, right, *added


def _state(game: Game, priority: Player | None) -> tuple[str, ...]:
    if game.winner:
        team = sorted(map(str, game.winner.team))
        return (f"{series(team)} {'have' if game.winner.ally else 'has'} won",)
    if not any(player.turns for player in game.players):
        return (f"{game.turn.player} goes first", f"{priority} may mulligan")
    notes = [f"{game.turn.player}'s turn"]
    notes += [f"{priority} has priority"] if priority else []
    notes += [f"{game.showdown.focus} has focus"] if game.showdown else []
    return tuple(notes)


def _battlefield(game: Game, battlefield: Battlefield) -> Area:
    card = battlefields.card_at(game, battlefield)
    controller = battlefield.controller
    notes = [f"controlled by {controller}" if controller else "uncontrolled"]
    notes += [f"contested by {battlefield.contested_by}"] if battlefield.contested_by else []
    if game.is_fought_over(battlefield):
        notes.append("combat" if game.combat else "showdown")
    title = battlefield.name if str(card) == battlefield.name else f"{battlefield.name}: {card}"
    contents = (f"{obj.controller}: {_described(game, obj)}" for obj in _at(game, battlefield))
    return Area(title, tuple(notes), tuple(contents))


def _player(game: Game, player: Player) -> Area:
    notes = [counted(player.points, "point"), f"{len(player.zones[Zone.DECK])} in deck"]
    notes += [f"teammate of {player.ally}"] if player.ally else []
    notes += [f"{player.xp} XP"] if player.xp else []
    runes = game.permanents(CardType.RUNE, player)
    if runes or not player.pays_anything:
        ready = sum(not rune.exhausted for rune in runes)
        notes.append(f"{counted(len(runes), 'rune')} ({ready} ready)")
    notes += [f"{player.energy} Energy floating"] if player.energy else []
    notes += [f"{len(player.power)} Power floating"] if player.power else []
    legends = (obj for obj in game.in_zone(Zone.LEGEND) if obj.controller is player)
    contents = [f"legend: {_described(game, legend)}" for legend in legends]
    contents += [f"base: {_described(game, obj)}" for obj in _at(game, player.base)]
    contents += [f"{zone}: {_pile(player.zones[zone])}" for zone in PILES if player.zones[zone]]
    return Area(player.name, tuple(notes), tuple(contents))


def _at(game: Game, location: Location) -> list[GameObject]:
    scenery = (CardType.RUNE, CardType.BATTLEFIELD)
    return [obj for obj in game.board if obj.location is location and obj.card.type not in scenery]


def _described(game: Game, obj: GameObject) -> str:
    notes = [f"{layers.might(game, obj)} Might"] if obj.is_a(CardType.UNIT) else []
    notes += [f"{obj.damage} damage"] if obj.damage else []
    notes += [counted(obj.buffs, "buff")] if obj.buffs else []
    notes += ["empowered"] * obj.empowered
    flags = {"exhausted": obj.exhausted, "stunned": obj.stunned}
    flags |= {"facedown": obj.zone is Zone.FACEDOWN, str(obj.role): obj.role is not None}
    notes += [name for name, is_set in flags.items() if is_set]
    notes += [f"attached to {obj.attached_to}"] if obj.attached_to else []
    return f"{obj} [{', '.join(notes)}]" if notes else str(obj)


def _pile(cards: Iterable[GameObject]) -> str:
    copies = Counter(map(str, cards))
    blanks = copies.pop(BLANK.name, 0)
    names = [name if n == 1 else f"{name} x{n}" for name, n in copies.items()]
    return "; ".join(names + ([counted(blanks, BLANK.name)] if blanks else []))
