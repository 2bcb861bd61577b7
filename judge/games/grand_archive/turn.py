"""The phases of a turn, and one turn after another."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from judge.games.grand_archive import checks, combat, damage, objects, opportunity, statics
from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.descriptions import THIS
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import AT_NEXT_TURN, OUTLAST_THE_TURN, Do, On, Span
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Game, GameOver, Item, Phase, Player, ThisTurn, Zone

AGILITY = (Effect.from_text("return a card in your memory"),)
VIGOR = (Effect(do=Do.WAKE, to=THIS),)
CURRENTS = (Effect(do=Do.SHIFT, may=True),)
FOSTER = (Effect(do=Do.FOSTER, to=THIS),)


async def play_on(game: Game) -> None:
    """Play from within the board's phase until the game is over."""
    with suppress(GameOver):
        while True:
            await PHASES[game.phase](game)
            _begin_next_phase(game)


def can_end(game: Game) -> bool:
    """Whether nothing but passes stands between now and the end of the turn."""
    return game.phase in (Phase.MAIN, Phase.END) and not game.stack


def _begin_next_phase(game: Game) -> None:
    if game.phase is Phase.END:
        _begin_next_turn(game)
    elif game.turn_player.lost:
        game.phase = Phase.END
    else:
        order = list(PHASES)
        game.phase = order[order.index(game.phase) + 1]
    name = game.phase.replace("_", " ")
    game.log(E.PHASE_BEGAN, "turn.phases", f"{game.turn_player}'s {name} phase begins.")
    if game.phase in (Phase.RECOLLECTION, Phase.END):
        _trigger(game, game.turn_player)


def _trigger(game: Game, player: Player) -> None:
    """What happens as the recollection phase or the end phase begins."""
    objects.notice(game, On(game.phase), player.champion)
    for unit in (one for one in game.cards(Zone.FIELD, player) if one.card.is_unit):
        if game.phase is Phase.END:
            game.triggered += [
                Item(unit.ref, player, VIGOR, "Vigor") for _ in unit.amounts(Word.VIGOR)
            ]
        elif unit.has(Word.FOSTER) and not unit.was_hurt:
            game.triggered.append(Item(unit.ref, player, FOSTER, "Foster"))
    if game.phase is Phase.END:
        if player.facing:
            game.triggered.append(Item(player.champion.ref, player, CURRENTS, "Shifting Currents"))
        for one in game.remaining:
            for count in one.champion.amounts(Word.AGILITY):
                game.triggered.append(Item(one.champion.ref, one, AGILITY * count, "Agility"))
        game.triggered, game.delayed = game.triggered + game.delayed, []


def _begin_next_turn(game: Game) -> None:
    player = game.after(game.turn_player)
    if game.players.index(player) < game.players.index(game.turn_player):
        game.is_first_cycle = False
    game.turn_player = player
    game.this_turn.clear()
    game.spent.clear()
    objects.end_effects(game, lambda one: one.effect.span is Span.NEXT_TURN and one.you is player)
    for one in (*game.rules, *(one for piece in game.pieces for one in piece.modifiers)):
        if one.you is player and one.effect.span and one.effect.span in AT_NEXT_TURN:
            one.effect = replace(one.effect, span=AT_NEXT_TURN[one.effect.span])
    if game.is_first_cycle:
        game.phase = Phase.DRAW
        game.log(E.TURN_BEGAN, "turn.first", f"{player}'s first turn begins.")
    else:
        game.phase = Phase.WAKE_UP
        game.log(E.TURN_BEGAN, "turn.phases", f"{player}'s turn begins.")


async def _wake_up(game: Game) -> None:
    for piece in game.cards(Zone.FIELD, game.turn_player):
        if piece.rested and not (piece.stays_rested or statics.on(piece, Do.STAY_RESTED)):
            objects.wake(game, piece, "turn.wake-up")
        piece.stays_rested = False


async def _materialize(game: Game) -> None:
    player = game.turn_player
    if not game.cards(Zone.MATERIAL_DECK, player):
        return
    if act := await opportunity.Prompt(player, is_opportunity=False):
        await act()
        await opportunity.empty_the_stack(game)
    else:
        game.log(E.OPPORTUNITY_PASSED, "materialize.once", f"{player} materializes nothing.")


async def _recollection(game: Game) -> None:
    await opportunity.window(game)
    for card in game.cards(Zone.MEMORY, game.turn_player):
        objects.move(game, card, Zone.HAND, "turn.recollection")


async def _draw(game: Game) -> None:
    objects.draw(game, game.turn_player, "turn.draw")
    await opportunity.empty_the_stack(game)


async def _main(game: Game) -> None:
    await opportunity.window(game)
    while game.combat:
        await combat.fight(game, game.combat)
        if not game.turn_player.lost:
            game.log(E.PHASE_BEGAN, "end-of-combat.main-phase", "The same main phase resumes.")
        await opportunity.window(game)


async def _end(game: Game) -> None:
    await opportunity.window(game)
    _clean_up(game)
    # Losing a bonus to life can kill, and whatever answers that is cleaned up in its turn.
    while await _state_changes(game):
        await opportunity.window(game)
        _clean_up(game)


def _clean_up(game: Game) -> None:
    for piece in game.cards(Zone.FIELD):
        if piece.is_a(CardType.ALLY):
            damage.remove(game, piece, piece.damage, "damage.ally-clears")
        piece.this_turn = ThisTurn()
        piece.distant &= piece.controller is not game.turn_player
        piece.was_hurt &= piece.controller is not game.turn_player
    objects.end_effects(game, lambda one: one.effect.span not in OUTLAST_THE_TURN)
    for player in game.players:
        player.empower = 0


async def _state_changes(game: Game) -> bool:
    before = len(game.events)
    await checks.check_state(game)
    return len(game.events) > before


PHASES = {
    Phase.WAKE_UP: _wake_up,
    Phase.MATERIALIZE: _materialize,
    Phase.RECOLLECTION: _recollection,
    Phase.DRAW: _draw,
    Phase.MAIN: _main,
    Phase.END: _end,
}
