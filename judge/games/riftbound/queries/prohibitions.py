"""What passive abilities forbid. Each function gives the source of a ban, or None."""

from __future__ import annotations

from judge.games.riftbound.language.abilities.kinds import Dependent
from judge.games.riftbound.language.abilities.restrictions import (
    CannotBeChosen,
    CannotGainPoints,
    CannotPlayTo,
    CannotReady,
    CannotScore,
    CannotTakeDamage,
    NoCombatDamage,
    PlayOnlyTo,
)
from judge.games.riftbound.model.objects import GameObject, Location, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities, referents


def _covering(game: Game, kind: type[Dependent], obj: GameObject) -> GameObject | None:
    return next((ban.context.source for ban in abilities.covering(game, kind, obj)), None)


def on_damage(game: Game, unit: GameObject) -> GameObject | None:
    return _covering(game, CannotTakeDamage, unit)


def on_readying(game: Game, obj: GameObject) -> GameObject | None:
    return _covering(game, CannotReady, obj)


def on_playing_to(game: Game, card: GameObject, location: Location) -> GameObject | None:
    for bar in abilities.active(game, CannotPlayTo):
        barred = referents.locations(bar.context, bar.text.cannot_play_to, card)
        if location in barred and referents.covers(bar.context, bar.text.of, card):
            return bar.context.source
    for ban in abilities.bearing_on(game.context(card), PlayOnlyTo):
        allowed = referents.locations(ban.context, ban.text.play_only_to, card)
        if location not in allowed and referents.covers(ban.context, ban.text.of, card):
            return ban.context.source
    return None


def on_gaining_points(game: Game, player: Player, *, by_burn_out: bool) -> GameObject | None:
    for ban in abilities.active(game, CannotGainPoints):
        is_excepted = by_burn_out and ban.text.except_burn_out
        if (
            player in referents.players(ban.context, ban.text.cannot_gain_points)
            and not is_excepted
        ):
            return ban.context.source
    return None


def on_scoring(game: Game, player: Player, battlefield: Location) -> GameObject | None:
    for ban in abilities.active(game, CannotScore):
        places = referents.locations(ban.context, ban.text.cannot_score, ban.context.source)
        if battlefield in places and player.turns < ban.text.before_turn:
            return ban.context.source
    return None


def on_choosing(game: Game, player: Player, obj: GameObject) -> GameObject | None:
    for ban in abilities.covering(game, CannotBeChosen, obj):
        if player in ban.context.controller.opponents:
            return ban.context.source
    return None


def on_dealing_combat_damage(game: Game, unit: GameObject) -> GameObject | None:
    return _covering(game, NoCombatDamage, unit)
