"""The phases of a turn."""

from __future__ import annotations

from contextlib import suppress
from itertools import dropwhile

from judge.games.magic import actions, combat, triggers
from judge.games.magic.characteristics import has, is_barred
from judge.games.magic.events import E
from judge.games.magic.instructions import Draw
from judge.games.magic.language import Time
from judge.games.magic.lasting import Barred, End
from judge.games.magic.occasions import When
from judge.games.magic.stack import catch_up, give_priority
from judge.games.magic.state import ComingPhase, Game, GameOver, Phase, Step, Zone
from judge.games.magic.terms import Keyword

MAX_HAND = 7
AFTER_BEGINNING = (Phase.MAIN, Phase.COMBAT, Phase.MAIN, Phase.ENDING)
# Where a board can start, and how many of those phases have begun by then.
STARTS = {
    Step.UPKEEP: 0,
    Step.PRECOMBAT_MAIN: 1,
    Step.BEGINNING_OF_COMBAT: 2,
    Step.POSTCOMBAT_MAIN: 3,
    Step.END: 4,
}


async def play_on(game: Game) -> None:
    """Play from the first priority of the board's step until the game is over."""
    game.coming = [ComingPhase(phase) for phase in AFTER_BEGINNING[STARTS[game.step] :]]
    game.combats = AFTER_BEGINNING[: STARTS[game.step]].count(Phase.COMBAT)
    game.had_main_phase = game.step is not Step.UPKEEP
    with suppress(GameOver):
        while True:
            await _play_phase(game)
            if is_barred(game, game.active, Barred.HAVE_COMBAT):
                game.coming = list(dropwhile(lambda one: one.phase is Phase.COMBAT, game.coming))
            if game.coming:
                _begin_phase(game, game.coming.pop(0))
            else:
                _begin_turn(game)


def _begin_turn(game: Game) -> None:
    for obj in game.objects.values():
        if obj.controller is game.active:
            obj.attacked_in_last_turn = obj.times_attacked > 0
        obj.times_attacked, obj.used, obj.damaged_by = 0, (), ()
        obj.entered_this_turn, obj.blocked = False, ()
    for player in game.players:
        player.attackers_this_turn = player.spells_this_turn = player.life_lost_this_turn = 0
    regular = game.interrupted or game.active
    game.interrupted = regular if game.extra_turns else None
    game.active = game.extra_turns.pop() if game.extra_turns else game.opponent(regular)
    game.turns += 1
    game.combats, game.lands_played, game.had_main_phase = 0, 0, False
    game.coming = [ComingPhase(phase) for phase in AFTER_BEGINNING]
    game.log(E.TURN_BEGAN, "turn.phases", f"{game.active}'s turn begins.")
    game.begin(Step.UNTAP, "turn.untap")
    game.active.spent.clear()
    actions.end_effects(game, End.YOUR_NEXT_TURN)
    actions.shorten_effects(game)
    _phase_in_and_out(game)
    theirs = game.permanents(game.active)
    held = [obj for obj in theirs if obj.skips_untap or is_barred(game, obj, Barred.UNTAP)]
    for obj in theirs:
        obj.is_new = obj.skips_untap = False
        actions.set_tapped(game, obj, obj.tapped and obj in held, "turn.untap")
    game.begin(Step.UPKEEP, "turn.upkeep")
    triggers.among(game, When.YOUR_UPKEEP, game.active)


def _phase_in_and_out(game: Game) -> None:
    away = game.in_zone(Zone.PHASED_OUT)
    leaving = [obj for obj in game.permanents(game.active) if has(game, obj, Keyword.PHASING)]
    for obj in away:
        leader = obj.attached_to if obj.attached_to and obj.attached_to in away else obj
        if leader.controller is game.active:
            obj.zone = Zone.BATTLEFIELD
            game.log(E.PHASED, "phasing", f"{obj} phases in.")
    for obj in leaving:
        actions.phase_out(game, obj)


def _begin_phase(game: Game, coming: ComingPhase) -> None:
    if coming.phase is Phase.COMBAT:
        combat.begin(game, coming.delayed)
    elif coming.phase is Phase.MAIN:
        game.begin(
            Step.POSTCOMBAT_MAIN if game.had_main_phase else Step.PRECOMBAT_MAIN, "turn.main"
        )
        game.had_main_phase = True
    else:
        game.begin(Step.END, "turn.end")
        triggers.among(game, When.END_STEP, None)
        triggers.release(game, Time.END_STEP)
        if game.monarch is game.active:
            triggers.of_monarch(game, Draw(draw=1))


async def _play_phase(game: Game) -> None:
    phase = game.step.phase
    if phase is Phase.COMBAT:
        await combat.play(game)
        return
    await give_priority(game)
    if phase is Phase.BEGINNING:
        game.begin(Step.DRAW, "turn.draw")
        actions.draw(game, game.active, "turn.draw")
        await give_priority(game)
    elif phase is Phase.ENDING:
        await _clean_up(game)
        while await catch_up(game):
            await give_priority(game)
            await _clean_up(game)


async def _clean_up(game: Game) -> None:
    game.begin(Step.CLEANUP, "turn.cleanup")
    if (excess := len(game.in_zone(Zone.HAND, game.active)) - MAX_HAND) > 0:
        await actions.discard(game, game.active, excess, "turn.hand-size")
    actions.end_effects(game, End.OF_COMBAT, End.OF_TURN, rule="turn.cleanup")
    for obj in game.permanents() + game.in_zone(Zone.PHASED_OUT):
        if obj.damage:
            game.log(E.DAMAGE_REMOVED, "turn.cleanup", f"The damage on {obj} is removed.")
        obj.damage = obj.regenerations = 0
