"""A game paused where a player must act, taking lines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from judge.games.decisions import Decide
from judge.games.grand_archive import abilities, combat, declaration, intercept, playing, turn
from judge.games.grand_archive.cards import BLANK
from judge.games.grand_archive.opportunity import Act, Prompt
from judge.games.grand_archive.scenario.legal_lines import legal_lines
from judge.games.grand_archive.scenario.lines import Line, Verb
from judge.games.grand_archive.scenario.picture import picture
from judge.games.grand_archive.state import (
    Combat,
    Game,
    Phase,
    Piece,
    Plan,
    Player,
    Step,
    Zone,
)
from judge.games.position import PriorityPosition
from judge.games.protocol import Area, Illegal, Misplaced, Missing, Reason


class Position(PriorityPosition[Game, Prompt]):
    pauses = (Prompt,)
    game_over_rule = "ending.win"
    nothing_to_resolve = ("stack.resolve", "The effects stack is empty.")

    def __init__(self, game: Game) -> None:
        super().__init__(game, turn.play_on(game))

    @property
    def stack(self) -> Sequence[object]:
        return self.game.stack

    def picture(self) -> tuple[Area, ...]:
        return picture(self.game, self.to_act)

    def legal_lines(self) -> list[str]:
        return legal_lines(self.game, self.waiting) if self.waiting else []

    def subjects(self) -> list[str]:
        handles = [piece.handle for piece in self.game.pieces if piece.handle != BLANK.name]
        return ["game", *(player.name for player in self.game.players), *handles]

    def find(self, name: str) -> Piece:
        champions = (player.champion for player in self.game.players)
        for piece in (one for one in (*champions, *self.game.pieces) if name in one.names):
            return piece
        raise Missing(f"there is no {name}")

    def carry_out(self, line: Line, decide: Decide) -> None:
        super().carry_out(line, decide)
        if self.waiting:
            combat.note_wear(self.game)

    def settle(self, decide: Decide) -> None:
        self.pass_while(lambda: not self._is_open_main_phase(), decide)

    def act(self, line: Line, waiting: Prompt, decide: Decide) -> None:
        game = self.game
        player = next(one for one in game.players if one.name == line.player)
        if player.lost:
            raise Illegal(Reason.PRIORITY, "ending.leaves-game", f"{player} is out of the game.")
        match line.verb:
            case Verb.PASSES:
                self._take(player, None, decide)
            case Verb.ATTACKS:
                _refuse(declaration.why_not_now(game, player))
                unit = self.find(line.units[0]) if line.units else player.champion
                attack = partial(declaration.attack_with, game, player, unit, self._plan(line))
                self._take(player, attack, decide)
            case Verb.PLAYS:
                self._activate(player, line, decide)
            case Verb.MATERIALIZES:
                self._materialize(player, self.find(line.card), decide)
            case Verb.WIELDS:
                self._wield(player, self._plan(line).weapons)
            case Verb.INTERCEPTS:
                self._intercept(player, tuple(map(self.find, line.units)), decide)
            case Verb.RETALIATES:
                self._retaliate(player, line, decide)
            case Verb.ENDS:
                self._end_turn(player, decide)

    def _activate(self, player: Player, line: Line, decide: Decide) -> None:
        card = self.find(line.card)
        places = (Zone.FIELD, Zone.INTENT, *(one.where for one in card.card.activated))
        is_ability = line.ability or (card.zone in places and card.zone is not Zone.HAND)
        if card.zone is Zone.HAND and not is_ability:
            _refuse(playing.why_not_now(self.game, player, card))
        if self.waiting and not self.waiting.is_opportunity:
            text = "Nobody has Opportunity before the choice to materialize."
            raise Illegal(Reason.PRIORITY, "materialize.once", text)
        if card.card.activated and is_ability:
            act = partial(
                abilities.activate, self.game, player, card, line.ability or 1, self._plan(line)
            )
            self._take(player, act, decide)
            return
        attacker = self.find(line.units[0]) if line.units else None
        payment = None if line.payment is None else self._payment(player, card, line.payment)
        play = playing.Play(card, self._plan(line), attacker, payment)
        self._take(player, partial(abilities.play, self.game, player, play), decide)

    def _materialize(self, player: Player, card: Piece, decide: Decide) -> None:
        if self.waiting != Prompt(player, is_opportunity=False):
            text = f"{player} may materialize once, as their own materialize phase begins."
            raise Illegal(Reason.TIMING, "materialize.once", text)
        self._take(player, partial(playing.materialize, self.game, player, card), decide)

    def _wield(self, player: Player, weapons: tuple[Piece, ...] | None) -> None:
        """Announce the weapon for an attack card that has yet to resolve."""
        for item in reversed(self.game.stack):
            if item.controller is player and item.attacker and not self.game.combat:
                item.plan = replace(item.plan, weapons=weapons)
                unit, card = item.attacker.piece, item.source.piece
                _refuse(declaration.why_not_plan(self.game, unit, card, item.plan))
                return
        text = "A weapon can be wielded only as an attack is declared."
        raise Illegal(Reason.TIMING, "weapon.declared-with-attack", text)

    def _intercept(self, player: Player, allies: tuple[Piece, ...], decide: Decide) -> None:
        fight = self._combat("intercept.trigger", decide)
        waiting = partial(intercept.waiting, self.game, player)
        for ally in allies:
            if ally not in waiting():
                raise intercept.why_no_trigger(fight, player, ally)
        fight.announced_interceptors[player] = allies
        self.pass_while(lambda: any(not allies or one in allies for one in waiting()), decide)
        _confirm(allies, fight.defenders)

    def _retaliate(self, player: Player, line: Line, decide: Decide) -> None:
        fight = self._combat("retaliation.choice", decide)
        if fight.step is not Step.RETALIATION:
            raise Illegal(Reason.TIMING, "retaliation.choice", "The retaliation step is over.")
        if line.weapons:
            text = "A weapon cannot be used to retaliate."
            raise Illegal(Reason.FORBIDDEN, "retaliation.needs-power", text)
        units = fight.announced_retaliators[player] = tuple(map(self.find, line.units))
        self.pass_while(lambda: fight.step is Step.RETALIATION, decide)
        _confirm(units, fight.retaliators)

    def _combat(self, rule: str, decide: Decide) -> Combat:
        """The combat under way, once an attack card that is still on the stack has begun it."""
        game = self.game
        self.pass_while(lambda: not game.combat and any(i.attacker for i in game.stack), decide)
        if not game.combat:
            raise Illegal(Reason.TIMING, rule, "No combat is under way.")
        return game.combat

    def _end_turn(self, player: Player, decide: Decide) -> None:
        game = self.game
        if game.turn_player is not player or not turn.can_end(game):
            text = f"{player} can end only their own turn, with no combat and an empty stack."
            raise Illegal(Reason.TIMING, "turn.main-ends", text)
        self._take(player, None, decide)
        self.pass_while(
            lambda: game.turn_player is player or game.phase is Phase.RECOLLECTION, decide
        )

    def _is_open_main_phase(self) -> bool:
        game = self.game
        return game.phase is Phase.MAIN and not game.stack and self.to_act == game.turn_player.name

    def _take(self, player: Player, act: Act, decide: Decide) -> None:
        """Act for the prompted player, and run on to the next prompt."""
        if self.to_act != player.name:
            text = f"It is for {self.to_act} to act, not {player}."
            raise Illegal(Reason.PRIORITY, "opportunity.holder", text)
        self.take(act, decide)

    def _plan(self, line: Line) -> Plan:
        aim = None if line.targets is None else tuple(map(self._aim, line.targets))
        if line.weapons is None:
            return Plan(aim, None if aim is None else ())
        return Plan(aim, tuple(map(self.find, line.weapons)))

    def _aim(self, name: str) -> Piece | Player:
        if name == BLANK.name:
            raise Missing("A blank card is never a target.")
        return next((one for one in self.game.players if one.name == name), None) or self.find(name)

    def _payment(self, player: Player, card: Piece, names: Sequence[str]) -> tuple[Piece, ...]:
        """Each "blank" is another blank card, so the cards with names of their own come first."""
        hand = [piece for piece in self.game.cards(Zone.HAND, player) if piece is not card]
        paid: list[Piece] = []
        for name in sorted(names, key=BLANK.name.__eq__):
            piece = next((one for one in hand if name in one.names and one not in paid), None)
            if piece is None:
                text = f"{player} has no {name} left in hand to reserve."
                raise Misplaced("cost.reserve", text, Reason.COST)
            paid.append(piece)
        return tuple(paid)


def _confirm(announced: Sequence[Piece], acted: Sequence[Piece]) -> None:
    """What was on the effects stack may have ended the combat before the announced choice came."""
    if any(unit not in acted for unit in announced):
        raise Illegal(Reason.TIMING, "combat.ended-early", "The combat is over before that choice.")


def _refuse(objection: Illegal | None) -> None:
    if objection:
        raise objection
