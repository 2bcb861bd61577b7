"""Opportunity: who may act, and what happens when everybody passes."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Generator
from dataclasses import dataclass

from judge.games.grand_archive import checks, declaration, resolution
from judge.games.grand_archive.events import E
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Game, Phase, Player, Zone

# What a player does when prompted. None passes.
Act = Callable[[], Awaitable[None]] | None


@dataclass(frozen=True)
class Prompt:
    """The game waits for a line: a player has Opportunity, or else the choice to materialize."""

    player: Player
    is_opportunity: bool = True

    def __await__(self) -> Generator[Prompt, Act, Act]:
        return (yield self)


async def window(game: Game) -> None:
    """Offer Opportunity until everybody passes on an empty stack, or combat begins or is ended."""
    combat = game.combat
    while game.combat is combat:
        await checks.check_state(game)
        if not game.stack and _is_skipped(game):
            return
        if not await _round(game) or not game.stack:
            return
        await resolution.resolve_top(game)


def _is_skipped(game: Game) -> bool:
    if game.combat and game.combat.was_cut_short:
        return True
    return game.turn_player.lost and game.phase is not Phase.END


async def empty_the_stack(game: Game) -> None:
    """Offer Opportunity only for as long as something is waiting to resolve."""
    await checks.check_state(game)
    while game.stack:
        await _round(game)
        await resolution.resolve_top(game)
        await checks.check_state(game)


async def _round(game: Game) -> bool:
    """Go round until everybody has passed in a row. False if an attack is declared first."""
    combat, passes = game.combat, 0
    holder = game.in_turn_order()[0]
    while passes < len(game.remaining):
        if any(card.has(Word.INTERDICTION) for card in game.cards(Zone.STACK)):
            break
        if act := await Prompt(holder):
            await act()
            passes = 0
            if game.combat is not combat:
                return False
        elif holder is game.turn_player and (objection := declaration.why_not_move_on(game)):
            raise objection
        else:
            game.log(E.OPPORTUNITY_PASSED, "opportunity.pass", f"{holder} passes.")
            holder, passes = game.after(holder), passes + 1
    return True
