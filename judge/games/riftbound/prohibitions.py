"""What passive abilities forbid. Each function gives the source of a ban, or None."""

from __future__ import annotations

from judge.games.riftbound import abilities, referents
from judge.games.riftbound.language.abilities import CannotReady, CannotTakeDamage, PlayOnlyTo
from judge.games.riftbound.objects import GameObject, Location
from judge.games.riftbound.state import Game


def on_damage(game: Game, unit: GameObject) -> GameObject | None:
    for ban in abilities.active(game, CannotTakeDamage):
        if referents.covers(ban.context, ban.text.cannot_take_damage, unit):
            return ban.context.source
    return None


def on_readying(game: Game, obj: GameObject) -> GameObject | None:
    for ban in abilities.active(game, CannotReady):
        if referents.covers(ban.context, ban.text.cannot_ready, obj):
            return ban.context.source
    return None


def on_playing_to(game: Game, card: GameObject, location: Location) -> GameObject | None:
    for ban in abilities.active(game, PlayOnlyTo):
        allowed = referents.locations(ban.context, ban.text.play_only_to, card)
        if location not in allowed and referents.covers(ban.context, ban.text.of, card):
            return ban.context.source
    return None
