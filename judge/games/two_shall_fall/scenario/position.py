"""A game in its Action Phase, taking lines."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from judge.games import position
from judge.games.decisions import Decide, run
from judge.games.protocol import Area, CannotTell, Illegal, Reason
from judge.games.two_shall_fall import combat, inspiring, movement, regeneration, spells, turn
from judge.games.two_shall_fall.choices import passing
from judge.games.two_shall_fall.scenario.lines import Line, Verb
from judge.games.two_shall_fall.scenario.picture import picture
from judge.games.two_shall_fall.state import Game, Piece, Pile, Player
from judge.games.two_shall_fall.traits import T
from judge.names import series


class Position(position.Position):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._pieces = {piece.name: piece for piece in game.pieces}
        self._noted: set[tuple[str, str]] = set()
        self._note_standing_assumptions()

    @property
    def to_act(self) -> str | None:
        """Always somebody, because the trait list does not say how a game ends."""
        return self.game.turn.value

    def picture(self) -> tuple[Area, ...]:
        return picture(self.game)

    def subjects(self) -> list[str]:
        return ["game", *(player.value for player in Player), *self._pieces]

    def find(self, handle: str) -> Piece:
        return self._pieces[handle]

    def carry_out(self, line: Line, decide: Decide) -> None:
        run(self._act(line), decide)
        self._note_standing_assumptions()

    async def _act(self, line: Line) -> None:
        game = self.game
        unit, spell, target = (
            self.find(name) if name else None for name in (line.unit, line.spell, line.target)
        )
        if line.verb is Verb.DRAWS:
            raise CannotTell("Decks and drawing are out of scope: the trait list has neither.")
        if (player := line.player or (unit and unit.owner)) != game.turn:
            text = f"It is {game.turn}'s turn, not {player}'s."
            raise Illegal(Reason.PRIORITY, "assumed.turns", text)
        if spell:
            await spells.activate(game, spell, unit, target)
        elif unit is None:
            turn.end_turn(game)
        elif line.verb is Verb.PLACES:
            await movement.place(game, unit, line.hex)
        elif line.verb is Verb.MOVES:
            await movement.move(game, unit, line.hex, line.via)
        else:
            await combat.attack(game, unit, target)

    def _note_standing_assumptions(self) -> None:
        """An expectation can see these at work without any event, so each is logged once."""
        for note in _standing_assumptions(self.game):
            if note not in self._noted:
                self._noted.add(note)
                self.game.assume(*note)

    def legal_lines(self) -> list[str]:
        """Hexes are left to a decision, since a unit can have dozens to go to."""
        game, player = self.game, self.game.turn
        units, hand = game.units(player), game.pile(player, Pile.HAND)
        placeable = [one for one in hand if one.card.is_unit and movement.empty_hexes(game)]
        movable = passing(units, partial(turn.check_can_move, game))
        found = [f"places {unit}" for unit in placeable]
        found += [f"moves {unit}" for unit in movable if movement.destinations(game, unit)]
        for unit in passing(units, partial(combat.check_can_attack, game)):
            found += [f"attacks {target} with {unit}" for target in combat.targets(game, unit)]
        for spell in (one for one in hand if one.has(T.SPELL)):
            found += self._castings(spell)
        return [f"{player} {line}" for line in (*found, "ends the turn")]

    def _castings(self, spell: Piece) -> Iterator[str]:
        game = self.game
        for unit in passing(game.units(), partial(spells.check_can_cast, game, spell=spell)):
            line = f"activates {spell} with {unit}"
            if spells.needs_target(spell):
                yield from (f"{line} on {one}" for one in spells.targets(game, unit, spell))
            else:
                yield line


def _standing_assumptions(game: Game) -> Iterator[tuple[str, str]]:
    units = game.units()
    may_stack = sum(unit.has(T.INSPIRING) for unit in units) > 1
    for unit in units:
        if may_stack and len(allies := inspiring.inspirers(game, unit)) > 1:
            yield "assumed.inspiring-adds-up", f"{series(allies)} each add to the ATK of {unit}."
    for unit in game.pieces:
        if unit.damage and regeneration.is_guessed(game, unit):
            yield regeneration.GUESS, f"We guess that {unit} heals only at a cleanup, if alive."
