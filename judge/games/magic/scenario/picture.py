"""The game as a few short areas."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic import targeting
from judge.games.magic.characteristics import is_summoning_sick, keywords, power, toughness
from judge.games.magic.state import BLANK, Game, GameObject, Moment, Pause, Player, Zone
from judge.games.magic.terms import Type
from judge.games.protocol import Area
from judge.names import series


def picture(game: Game, pause: Pause | None) -> tuple[Area, ...]:
    stack = tuple(f"{item}{targeting.aimed(item)}" for item in reversed(game.stack))
    areas = [Area("Turn", (f"{game.active}'s {game.step}", _waiting(game, pause)))]
    areas += [Area("Stack", contents=stack)] if stack else []
    return (*areas, *(area for player in game.players for area in _side(game, player)))


def _waiting(game: Game, pause: Pause | None) -> str:
    if pause is None:
        return f"{series(game.losers)} lost"
    if pause.moment is Moment.PRIORITY:
        return f"{pause.player} has priority"
    return f"{pause.player} declares {pause.moment}"


def _side(game: Game, player: Player) -> Iterator[Area]:
    notes = [f"{player.life} life", *[f"{player.poison} poison"] * bool(player.poison)]
    permanents = tuple(_permanent(game, obj) for obj in game.permanents(player))
    yield Area(player.handle, tuple(notes), permanents)
    for zone in (Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.PHASED_OUT):
        cards = game.in_zone(zone, player)
        named = tuple(card.handle for card in cards if card.card is not BLANK)
        blanks = len(cards) - len(named)
        if cards:
            yield Area(f"{player}'s {zone}", (f"{blanks} blank",) * bool(blanks), named)


def _permanent(game: Game, obj: GameObject) -> str:
    body = f" {power(game, obj)}/{toughness(game, obj)}" if obj.is_a(Type.CREATURE) else ""
    notes = ", ".join(_notes(game, obj))
    return f"{obj}{body} ({notes})" if notes else f"{obj}{body}"


def _notes(game: Game, obj: GameObject) -> Iterator[str]:
    yield from sorted(set(map(str, keywords(game, obj))))
    if obj.counters:
        yield f"{obj.counters:+} in counters"
    if obj.is_a(Type.PLANESWALKER):
        yield f"loyalty {obj.loyalty}"
    if obj.is_a(Type.BATTLE):
        yield f"defense {obj.defense}, protected by {game.protector(obj)}"
    if obj.attached_to:
        yield f"on {obj.attached_to}"
    if obj.tapped:
        yield "tapped"
    if is_summoning_sick(game, obj) and obj.controller is game.active:
        yield "summoning sick"
    if obj.damage:
        yield f"{obj.damage} damage"
    if attack := game.attacks.get(obj):
        yield f"attacking {attack.objective or 'nothing'}{', blocked' * attack.blocked}"
    if obj in game.blocking:
        yield f"blocking {series(game.blocked_by(obj)) or 'nothing'}"
