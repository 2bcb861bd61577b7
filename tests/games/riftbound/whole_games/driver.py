"""One whole game from a seed, which settles the period, the decks and every choice.

A seed below 0 starts from a crowded board in mid-game, with cards that no legal deck could combine.
"""

import random
import traceback
from dataclasses import dataclass, replace
from pathlib import Path

from judge.faults import Faults, InputError
from judge.games.events import MAX_EVENTS_PER_LINE
from judge.games.protocol import CannotTell, Illegal, Missing
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.modes import Mode
from judge.games.riftbound.scenario.stage import Stage
from judge.library.cards import pool
from judge.library.rulebook import periods
from judge.library.timeline import timeline
from tests.games.riftbound.whole_games import decks
from tests.games.riftbound.whole_games.invariants import Referee
from tests.games.riftbound.whole_games.players import Player, Writer

PERIODS = periods("riftbound")
MAX_ACTIONS = 5000
# Both are slow, so one game in so many is played through text, and one is played twice.
WRITTEN_EVERY = 99
REPEATED_EVERY = 97
USES = (E.PLAY_BEGAN, E.ABILITY_ACTIVATED, E.ABILITY_TRIGGERED, E.UNIT_ENTERED, E.RUNE_CHANNELED)


class Stall(Exception):
    pass


@dataclass(frozen=True)
class Problem:
    """`kind` is crash, stall, cannot tell, refusal or invariant."""

    kind: str
    what: str
    trace: str


@dataclass(frozen=True)
class Result:
    """`cards` are those that were played or on the board. `log` has a line for each event."""

    seed: int
    first_player_won: bool | None
    turns: int
    cards: frozenset[str]
    log: tuple[str, ...]
    problem: Problem | None

    def __str__(self):
        trace = self.problem.trace if self.problem else ""
        return "\n".join([f"Seed {self.seed}, {period_of(self.seed).name}", *self.log, trace])


def period_of(seed):
    return PERIODS[seed % len(PERIODS)]


def day_of(seed):
    """By turns, each day of the seed's period on which a rule or a card changed."""
    period = period_of(seed)
    later = [one.effective for one in PERIODS if one.effective > period.effective]
    days = [day for day in timeline("riftbound").days if day >= period.effective]
    days = [day for day in days if not later or day < later[0]] or [period.effective]
    return days[seed // len(PERIODS) % len(days)]


def play(seed, mode=Mode.DUEL):
    result = play_once(seed, mode)
    if seed % REPEATED_EVERY == 0 and not result.problem and play_once(seed, mode) != result:
        problem = Problem("invariant", "the same seed gives the same game", "")
        return replace(result, problem=problem)
    return result


def play_once(seed, mode=Mode.DUEL):
    chance, day = random.Random(seed), day_of(seed)
    board = (decks.crowded if seed < 0 else decks.opening)(chance, day, mode)
    cards, faults = pool("riftbound"), Faults()
    stage = Stage(board, cards.cards, cards.names, faults)
    assert not faults.found, faults.found
    position = stage.start(timeline("riftbound").on(day))
    player = (Player if seed % WRITTEN_EVERY else Writer)(chance, stage)
    game, problem = position.game, None
    try:
        _play_out(position, player)
    except Exception as error:
        problem = _problem(error)
    used = [obj for event in game.events if event.what in USES for obj in event.objects]
    return Result(
        seed=seed,
        first_player_won=game.winner and board.turn in map(str, game.winner.team),
        turns=sum(event.what is E.TURN_BEGAN for event in game.events),
        cards=frozenset(obj.piece.card.name for obj in (*used, *game.board)),
        log=tuple(event.text for event in game.events),
        problem=problem,
    )


def _play_out(position, player):
    game, referee = position.game, Referee(position)
    for _ in range(MAX_ACTIONS):
        game.event_limit = len(game.events) + MAX_EVENTS_PER_LINE
        player.act(position)
        referee.check()
        if position.waiting is None:
            return
    raise Stall(f"Nobody has won after {MAX_ACTIONS:,} actions.")


def _problem(error):
    where = traceback.extract_tb(error.__traceback__)[-1]
    what = str(error).partition("\n")[0]
    if isinstance(error, Stall | CannotTell):
        kind = "stall" if isinstance(error, Stall) or "loops" in what else "cannot tell"
    elif isinstance(error, Illegal | Missing | InputError):
        kind = "refusal"
    elif isinstance(error, AssertionError) and Path(where.filename).parent == Path(__file__).parent:
        kind = "invariant"
    else:
        kind, what = "crash", f"{error!r} in {Path(where.filename).name}, {where.name}"
    return Problem(kind, what, "".join(traceback.format_exception(error)))
