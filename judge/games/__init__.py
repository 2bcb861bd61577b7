"""The rules engines: one package per game, behind `judge.games.definition.Engine`."""

from __future__ import annotations

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from judge.names import Names

if TYPE_CHECKING:
    from judge.games.definition import Engine

# The game that is meant where none is named.
MAIN_GAME = "riftbound"

_PACKAGES = {found.name.replace("_", "-") for found in iter_modules(__path__) if found.ispkg}
GAMES = (MAIN_GAME, *sorted(_PACKAGES - {MAIN_GAME}))


def find_game(name: str) -> str:
    return Names("game", ((game, game) for game in GAMES)).find(name)


def engine(game: str) -> Engine:
    """The engine for one of `GAMES`, imported on demand so that a look-up never pays for it."""
    found: Engine = import_module(f"judge.games.{game.replace('-', '_')}.engine").ENGINE
    return found
