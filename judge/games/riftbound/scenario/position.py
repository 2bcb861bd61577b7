"""A game paused at priority, taking lines."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from judge.games.decisions import Decide, Decision
from judge.games.position import PriorityPosition, is_open
from judge.games.protocol import Area, CannotTell, Illegal, Missing, Reason
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Declared
from judge.games.riftbound.model.objects import BLANK, UNKNOWN_RUNE, GameObject, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.scenario import legal_lines, mulligans
from judge.games.riftbound.scenario.board import Start
from judge.games.riftbound.scenario.lines import Line, Verb
from judge.games.riftbound.scenario.picture import picture
from judge.games.riftbound.scenario.setup import place_named
from judge.games.riftbound.turn import discretionary, opening, phases
from judge.games.riftbound.turn.discretionary import Action, Priority
from judge.games.riftbound.turn.opening import Mulligan, OpeningHand
from judge.names import fold

BLANK_KEY = fold(BLANK.name)


class Position(PriorityPosition[Game, Priority | OpeningHand]):
    pauses = (Priority, OpeningHand)
    game_over_rule = "cleanup.win"
    nothing_to_resolve = ("chain.resolve", "There is nothing on the chain.")

    def __init__(self, game: Game, start: Start) -> None:
        super().__init__(
            game, opening.play(game) if start is Start.MULLIGAN else phases.play_on(game)
        )

    @property
    def stack(self) -> Sequence[object]:
        return self.game.chain.items

    def legal_lines(self) -> list[str]:
        """Lines that can be played now. `conceivable` says which are worth listing."""
        if self.waiting is None:
            return []
        if isinstance(self.waiting, OpeningHand):
            return [*mulligans.offered(self.game, self.waiting), Verb.SETTLE.value]
        lines = legal_lines.conceivable(self.game, self.waiting.holder)
        legal = [text for text, line in lines if self._allows(self.waiting, line)]
        legal += [Verb.RESOLVE.value] if self.game.chain.items else []
        return legal + ([] if self._is_settled else [Verb.SETTLE.value])

    def _allows(self, priority: Priority, line: Line) -> bool:
        try:
            return priority.allows(self._action(line, priority.holder))
        except CannotTell:
            return False

    def subjects(self) -> list[str]:
        """One name for each thing that `expect` can be about. What only fills a deck has none."""
        game = self.game
        named = (one for one in game.pieces if one.card is not UNKNOWN_RUNE)
        handles = (piece.handle for piece in named if piece.handle != BLANK.name)
        return ["game", *(player.name for player in game.seats), *handles]

    def picture(self) -> tuple[Area, ...]:
        return picture(self.game, self.waiting.holder if self.waiting else None)

    def settle(self, decide: Decide) -> None:
        while isinstance(self.waiting, OpeningHand):
            self.take(Mulligan(), decide)
        self.pass_while(lambda: not self._is_settled, decide)

    @property
    def _is_settled(self) -> bool:
        is_turn_players = self.to_act == self.game.turn.player.name
        return is_turn_players and discretionary.is_neutral_open(self.game)

    def passing(self, waiting: Priority | OpeningHand) -> Action:
        return discretionary.Pass()

    def act(self, line: Line, waiting: Priority | OpeningHand, decide: Decide) -> None:
        if line.verb is Verb.CONCEDES and isinstance(waiting, Priority):
            self.take(discretionary.Concede(self._player(line.player)), decide)
            return
        if line.player != waiting.player:
            text = f"{waiting.player} has priority, not {line.player}."
            if self._is_settled and line.player == str(waiting.holder.ally):
                text += f' A teammate acts only after "{waiting.player} invites {line.player}".'
            raise Illegal(Reason.PRIORITY, "priority.exclusive", text)
        if isinstance(waiting, OpeningHand):
            self.take(mulligans.meant_by(line, waiting.holder, self.meanings), decide)
        elif line.verb in (Verb.MULLIGANS, Verb.KEEPS):
            text = "Each player has one mulligan, before play begins."
            raise Illegal(Reason.TIMING, "setup.mulligan", text)
        else:
            self.take(self._action(line, waiting.holder), decide)

    def _player(self, name: str) -> Player:
        for player in self.game.players:
            if player.name == name:
                return player
        raise Missing(f"{name} has left the game")

    def decided(self, decision: Decision[Any], value: object) -> None:
        is_presumed = decision.presumed is not None and decision.presumed.value == value
        if not is_presumed and is_open(decision):
            self.game.log(E.CHOICE_MADE, decision.rule, f"{decision.spell(value)}.")

    def meanings(self, name: str) -> tuple[GameObject, ...]:
        """The objects that answer to a name now. Only runes and blank cards share one."""
        key, game = fold(name), self.game
        if key == BLANK_KEY:
            game.in_zone(Zone.DECK)  # which deals any blank deck
        if found := naming.named(game, key):
            return tuple(piece.object for piece in found)
        if sum(fold(piece.card.name) == key for piece in game.pieces) > 1:
            raise Missing(f'several tokens are called {name}; say "{naming.newest(name)}"')
        raise Missing(f"there is no {name}")

    def find(self, name: str, player: Player | None = None, *, spent: bool = False) -> GameObject:
        """The object of a name. Among runes, a player's own, and if `spent` an exhausted one."""
        return min(
            self.meanings(name),
            key=lambda obj: (
                obj.controller is not player,
                not obj.on_board,
                obj.exhausted != spent,
            ),
        )

    def _action(self, line: Line, player: Player) -> Action:
        if line.verb in (Verb.PASSES, Verb.ENDS):
            return discretionary.Pass() if line.verb is Verb.PASSES else discretionary.EndTurn()
        if line.verb is Verb.INVITES:
            return discretionary.Invite(self._player(line.player_targeted or ""))
        objects = tuple(self.find(name, player) for name in line.objects)
        declared = Declared(
            targets=None if line.targets is None else self._targets(line.targets, player),
            place=line.place,
            zone=line.zone,
            options=line.options,
            sources=tuple(map(self.meanings, line.sources)),
            shown=tuple(self.find(name, player) for name in line.shown),
            player=line.player_targeted,
            repeats=tuple(self._targets(names, player) for names in line.repeats),
        )
        place = place_named(self.game, player, line.place or "base")
        if line.verb is Verb.MOVES:
            return discretionary.StandardMove(objects, place, declared)
        if line.verb is Verb.HIDES:
            return discretionary.Hide(objects[0], place, declared)
        if line.verb is Verb.PLAYS:
            return discretionary.PlayCard(objects[0], declared)
        twin = self.find(line.objects[0], player, spent=True)
        return discretionary.Activate(objects[0], declared, twin)

    def _targets(self, names: Sequence[str], player: Player) -> tuple[GameObject, ...]:
        targets: list[GameObject] = []
        for name in names:
            target = self.find(name, player, spent=True)
            if target.card.type is CardType.RUNE:
                others = (rune for rune in self.meanings(name) if rune.controller is player)
                target = next((r for r in (target, *others) if r not in targets), target)
            targets.append(target)
        return tuple(targets)
