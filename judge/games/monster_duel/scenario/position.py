"""A duel paused in a turn, taking lines."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games import position
from judge.games.decisions import Decide, run
from judge.games.monster_duel import attacks, hand, targets, turn
from judge.games.monster_duel.cards import Hits
from judge.games.monster_duel.scenario.lines import Line, Verb
from judge.games.monster_duel.scenario.picture import picture
from judge.games.monster_duel.state import Duel, Monster, Target, Zone
from judge.games.protocol import Area, Illegal, Reason


class Position(position.Position):
    game: Duel

    def __init__(self, duel: Duel) -> None:
        super().__init__(duel)
        self._monsters = {monster.handle: monster for monster in duel.monsters}
        self._players = {player.name: player for player in duel.players}

    @property
    def to_act(self) -> str | None:
        return None if self.game.is_over else self.game.active.name

    def picture(self) -> tuple[Area, ...]:
        return picture(self.game)

    def subjects(self) -> list[str]:
        """Shuffled cards are left out, since nobody can say whose they are."""
        known = (monster.handle for monster in self.game.monsters if monster.owner)
        return ["game", "supply", *self._players, *known]

    def find(self, handle: str) -> Target:
        return self._players.get(handle) or self._monsters[handle]

    def carry_out(self, line: Line, decide: Decide) -> None:
        run(self._act(line), decide)

    async def _act(self, line: Line) -> None:
        duel, cards = self.game, [self._monsters[handle] for handle in line.cards]
        if line.verb is Verb.DEAL:
            await turn.deal(duel)
            return
        self._check_turn(line.player)
        if line.verb is Verb.SUMMONS:
            for card in cards:
                self._check_turn(line.player)
                hand.summon(duel, card)
        elif line.verb is Verb.TRADES:
            await hand.trade(duel, cards)
        elif line.verb is Verb.ENDS:
            await turn.end_turn(duel)
        else:
            await attacks.attack(duel, cards[0], line.attack, list(map(self.find, line.targets)))

    def _check_turn(self, player: str) -> None:
        if not self.game.is_dealt:
            raise Illegal(Reason.TIMING, "game.start", "The cards have not been dealt.")
        if self.game.is_over:
            rule = "game.win" if self.game.winner else "assumed.draw"
            raise Illegal(Reason.PRIORITY, rule, "The game is over.")
        if player != self.to_act:
            raise Illegal(Reason.PRIORITY, "assumed.round", f"It is {self.to_act}'s turn.")

    def legal_lines(self) -> list[str]:
        duel = self.game
        if duel.is_over or not duel.is_dealt:
            return [] if duel.is_over else ["deal"]
        held = duel.cards(duel.active, Zone.HAND)
        actions = [f"summons {card}" for card in held if not hand.why_not_summon(duel, card)]
        actions += [action for user in duel.side(duel.active) for action in self._attacks(user)]
        actions += [] if hand.why_not_trade(duel, ()) else ["trades"]
        return [f"{duel.active} {action}" for action in (*actions, "ends the turn")]

    def _attacks(self, user: Monster) -> Iterator[str]:
        uses = [] if attacks.why_not_attack(self.game, user) else attacks.uses(self.game, user)
        for use in (use for use in uses if not attacks.why_not_use(use)):
            aims = targets.legal_targets(use) if use.attack.hits is Hits.ONE else [None]
            for target in aims:
                if target and use.attack.harms:
                    using = f" using {use.name}" if uses[1:] else ""
                    yield f"attacks {target} with {user}{using}"
                else:
                    on = f" on {target}" if target else ""
                    yield f"uses {user}{on}{f' with {use.name}' if uses[1:] else ''}"
