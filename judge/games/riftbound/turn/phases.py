"""The phases of a turn."""

from __future__ import annotations

from contextlib import suppress

from judge.games.riftbound.actions import cards, in_place
from judge.games.riftbound.costs import runes
from judge.games.riftbound.language.abilities.one_offs import ChannelLimit
from judge.games.riftbound.language.abilities.restrictions import SkipAwaken, SkipDrawPhase
from judge.games.riftbound.language.terms import Duration
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.objects import Player
from judge.games.riftbound.model.state import Game, GameOver, Turn
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import abilities, referents
from judge.games.riftbound.triggering import mighty, reductions
from judge.games.riftbound.turn import cleanup, discretionary, scoring, showdown

RUNES_A_TURN = 2


async def play_on(game: Game) -> None:
    """Play from the middle of a Main Phase until somebody wins."""
    mighty.begin_watching(game)
    in_rotation = game.turn.player
    reductions.start_watching(game)
    with suppress(GameOver):
        while True:
            await _main_phase(game)
            if game.turn.player in game.players:
                await _ending_phase(game)
            else:
                await cleanup.clean_up(game, _expiration)
                await showdown.proceed(game)
            if not game.additional_turns:
                in_rotation = game.after(in_rotation)
            player = game.additional_turns.pop() if game.additional_turns else in_rotation
            await start_of_turn(game, player)


async def start_of_turn(game: Game, player: Player, rule: str = "turn.next") -> None:
    game.turn = Turn(player, first_event=len(game.events))
    player.turns += 1
    for battlefield in game.battlefields:
        battlefield.scored_by.clear()
    for obj in game.board:
        obj.hidden_this_turn = False
    game.log(E.TURN_BEGAN, rule, f"{player}'s turn begins.", player=player)
    for step in (_awaken, _beginning_step, scoring.hold, _channel_phase, _draw_phase, _begin_main):
        if player in game.players:
            await step(game, player)
            await showdown.proceed(game)


async def _awaken(game: Game, player: Player) -> None:
    theirs = [obj for obj in game.board if obj.exhausted and obj.controller is player]
    theirs = [obj for obj in theirs if not abilities.covering(game, SkipAwaken, obj)]
    in_place.ready(game, player, theirs, "turn.awaken")


async def _beginning_step(game: Game, player: Player) -> None:
    text = f"{player}'s Beginning Phase begins."
    game.turn.beginning_phase = slice(len(game.events), None)
    game.log(E.BEGINNING_PHASE_BEGAN, "turn.beginning", text, player=player)


async def _channel_phase(game: Game, player: Player) -> None:
    game.turn.beginning_phase = slice(game.turn.beginning_phase.start, len(game.events))
    limits = [limit.text.channel_limit for limit in abilities.active(game, ChannelLimit)]
    number = min([RUNES_A_TURN + player.extra_runes, *limits])
    player.extra_runes = 0
    usual = cards.channel(game, player, min(number, RUNES_A_TURN), "turn.channel")
    cards.channel(game, player, number - usual, "setup.extra-rune")


async def _draw_phase(game: Game, player: Player) -> None:
    if player.skips_first_draw:
        player.skips_first_draw = False
        text = f"{player} went first, and so does not draw."
        game.log(E.INSTRUCTION_NEGATED, "setup.first-draw", text)
        return
    for skip in abilities.active(game, SkipDrawPhase):
        if player in referents.players(skip.context, skip.text.skip_draw_phase):
            text = f"{skip.context.source} makes {player} skip their Draw Phase."
            game.log(E.REPLACEMENT_APPLIED, "action.skip", text)
            return
    await cards.draw(game, player, 1, "turn.draw")


async def _begin_main(game: Game, player: Player) -> None:
    game.log(E.MAIN_PHASE_BEGAN, "turn.main", f"{player}'s Main Phase begins.", player=player)
    runes.empty_pools(game)


async def _main_phase(game: Game) -> None:
    player = game.turn.player
    while player in game.players and await discretionary.act(game, player):
        await showdown.proceed(game)


async def _ending_phase(game: Game) -> None:
    player = game.turn.player
    game.turn.is_ending = True
    game.log(E.ENDING_PHASE_BEGAN, "turn.ending", f"{player} ends the turn.", player=player)
    _end_stuns(game, with_turn_effects=False)
    _end_what_lasts_until_now(game, player)
    await showdown.proceed(game)
    # The Expiration Step repeats if it uses the chain, so that nothing outlasts the turn.
    while True:
        added = game.chain.added
        await cleanup.clean_up(game, _expiration)
        await showdown.proceed(game)
        if added == game.chain.added or not game.follows(Switch.EXPIRATION_REPEATS):
            break


def _end_what_lasts_until_now(game: Game, player: Player) -> None:
    for delayed in list(game.delayed):
        context = delayed.ability.context
        if delayed.duration is Duration.UNTIL_YOUR_ENDING_PHASE and context.controller is player:
            game.delayed.remove(delayed)
            game.log(E.EFFECT_EXPIRED, "turn.ending", f"The effect of {context.source} ends.")


async def _expiration(game: Game) -> None:
    in_place.heal(game, game.units(), "turn.heal")
    in_place.expire(game, Duration.THIS_TURN, "turn.expire")
    _end_stuns(game, with_turn_effects=True)
    runes.empty_pools(game)


def _end_stuns(game: Game, *, with_turn_effects: bool) -> None:
    """Stun ends at one of two moments, according to the rules in force."""
    for unit in game.units():
        if unit.stunned and game.follows(Switch.STUN_ENDS_WITH_TURN_EFFECTS) == with_turn_effects:
            unit.stunned = False
            game.log(E.EFFECT_EXPIRED, "stun.ends", f"{unit} is no longer stunned.", unit)
