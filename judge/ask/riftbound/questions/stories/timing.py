"""How far a story has got, and letting play run on to when the next thing happens."""

from __future__ import annotations

from collections.abc import Sequence

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.stories.abilities import Speed
from judge.ask.riftbound.questions.stories.progress import Progress
from judge.ask.riftbound.staging import CannotStage, Job, Piece, helper, other, stage
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.varying import Way

AFTERWARDS = ("later", "after_that", "after_combat", "phase")


class Timing(Progress):
    def take_roles(self) -> None:
        """Start the combat that a unit was said to be attacking or defending in."""
        while self.cast.roles:
            piece, thing = self.cast.roles.pop(0)
            if "attacking" in thing and not piece.marches:
                self.scene.combat(attacker=piece)
                self.may_have_triggered = True
            elif "defending" in thing:
                enemy = None if self.scene.fight else self.latest_unit(other(piece.seat))
                is_free = enemy and enemy.now is None and enemy not in self.stood
                self.scene.combat(enemy if is_free else None, piece)
                self.may_have_triggered = True

    def situate(self, clause: Features, fighters: Sequence[Piece] = ()) -> None:
        """Make it the turn, and the showdown, that a clause says, with these units in it."""
        scene, seat = self.scene, clause.get("who", self.player)
        self._reach_turn(clause)
        places = (clause.get(key, {}) for key in ("to", "at", "from"))
        said = {key: value for one in (*places, clause) for key, value in one.items()}
        own = fighters[0].seat if fighters and "role" in clause else seat
        attacker = {"attacker": own, "defender": other(own)}.get(said.get("role", ""))
        if scene.fight and attacker not in (None, scene.fight.seat):
            raise CannotStage("The other player has that role.")
        if scene.fight:
            return
        if clause.get("during") == "noncombat":
            free = (one for one in fighters if one.holds_ground and not one.at)
            unit = next((one for one in free if scene.turn in (None, one.seat)), None)
            scene.move(unit or scene.unit(scene.turn or seat), self.cast.places.open_battlefield())
        elif attacker or "fight" in said or clause.get("during") in ("showdown", "combat"):
            self.start_combat(fighters, attacker)

    def _reach_turn(self, clause: Features) -> None:
        scene, turn, phase = self.scene, clause.get("turn"), clause.get("phase")
        if "next_turn" in clause or (phase and "response" not in clause):
            self.settle()
            if phase == "beginning" and scene.turn is None:
                scene.begin_turn(turn or self.player)
            else:
                scene.turn_of(self.player)
                scene.end_turn()
            self.may_have_triggered = True
        if "next_turn" in clause and not phase:
            self.settle()
        if turn:
            scene.side(turn)
        if turn and scene.turn not in (None, turn):
            self.settle()
        if turn:
            scene.pass_turn_to(turn)

    def start_combat(self, fighters: Sequence[Piece], attacker: str | None) -> None:
        """Those who take no part by name are stand-ins, to which "my unit" may then refer."""
        scene, units = self.scene, [one for one in fighters if one.holds_ground]
        self.resolve()
        if attacker is None:
            seats = {f"{one} attacks": one for one in scene.turn or self._likely_attackers(units)}
            attacker = self.variant.pick(Way.FIRST, seats)
        own, enemy = (
            next((one for one in units if one.seat == seat), None) or self.latest_unit(seat)
            for seat in (attacker, other(attacker))
        )
        if not own or own.now not in (None, "base") or own in self.cast.placed:
            own = self.cast.mention(scene.unit(attacker))
        is_out = enemy and enemy.now in (None, *BATTLEFIELDS)
        self.cast.places.last = scene.combat(own, enemy if is_out else None)
        for twin in (one for unit in self.fighters() for one in self.cast.twins.get(unit, ())):
            scene.put(twin, twin.now or self.cast.places.last)
        scene.empty_chain()

    def _likely_attackers(self, units: Sequence[Piece]) -> str:
        """A unit that stands at a battlefield, or has a card hidden by it, defends."""
        placed = (one for one in (*units, *self.cast.mentioned) if one.now in BATTLEFIELDS)
        first = next((other(one.seat) for one in placed), None) or self.player.replace("C", "A")
        return first + other(first)

    def time(
        self, clause: Features, seat: str, speed: Speed, fighters: Sequence[Piece] = ()
    ) -> None:
        """Let play run on to when a player does something."""
        scene = self.scene
        self.situate({**clause, "who": seat}, fighters)
        if not scene.moves and (self.backdrop or scene.turn == other(seat)):
            self._give_a_moment(clause, seat, fighters)
        if "response" in clause or ("as" in clause and self.is_asking and not scene.fight):
            self._give_something_to_answer(clause, seat)
        elif not self._is_in_response(clause, seat, speed):
            self._run_on(clause, seat, is_slow=not (speed or self.is_asking))
            if speed and not (self.is_asking or scene.fight) and scene.turn == other(seat):
                scene.showdown(other(seat))
                self._assume_a_showdown(seat)

    def _run_on(self, clause: Features, seat: str, *, is_slow: bool) -> None:
        scene = self.scene
        self.resolve()
        if scene.moves and scene.turn is None and scene.likely_turn:
            scene.turn_of(scene.likely_turn)
        is_over = "after_combat" in clause or clause.get("during") == "calm"
        if scene.fight and (is_over or (is_slow and "during" not in clause)):
            self.settle()
        if is_slow and "opens" in clause and "who" in clause:
            scene.pass_turn_to(seat)

    def _give_a_moment(self, clause: Features, seat: str, fighters: Sequence[Piece]) -> None:
        if clause.get("during") == "calm":
            raise CannotStage("Nobody has priority then.")
        if self.backdrop:
            self.start_combat(fighters, self.backdrop)
            self.cast.assumed.append("It is in a combat, so that the units are at one battlefield.")
        elif "response" not in clause:
            self.start_combat(fighters, other(seat))
            self._assume_a_showdown(seat)

    def _assume_a_showdown(self, seat: str) -> None:
        self.backdrop = other(seat)
        self.cast.assumed.append(f"{seat} needs a chain or a showdown in which to act.")

    def _give_something_to_answer(self, clause: Features, seat: str) -> None:
        scene = self.scene
        if not (scene.chain or self.may_have_triggered):
            if "racing" in clause or not (self.is_asking or self.coming.get("asks") == "can"):
                raise CannotStage("It is not clear what it would come before.")
            self.play_idly(other(seat))
            self.cast.assumed.append(f"{scene.chain[-1].label} stands for what is responded to.")
        # Whether anything did trigger is for the play to show.
        scene.chain = scene.chain or [Piece(other(seat), None, "")]

    def is_answering(self, clause: Features) -> bool:
        """To ask whether something "still" happens is to say that the story came before it."""
        is_still = "still" in self.cast.question and not self.is_asking and not self.has_had_effect
        return "first" in clause or (is_still and clause.keys().isdisjoint(AFTERWARDS))

    def _is_in_response(self, clause: Features, seat: str, speed: Speed) -> bool:
        """Whether a play answers the other player's last, though nobody said that it does."""
        chain = self.scene.chain
        if self.is_answering(clause) and chain and speed is Speed.REACTION:
            return True
        if self.has_had_effect or not clause.keys().isdisjoint(AFTERWARDS):
            return False
        last = chain[-1] if chain else self.subject
        if "during" in clause or (
            last and last.seat == seat and (chain or not self.may_have_triggered)
        ):
            return False
        if speed is Speed.REACTION:
            return bool(chain) or self.may_have_triggered
        if not (chain and self.is_asking):
            return False
        if "by" in clause:
            return bool(clause["verb"] == "save")
        moments = {"it is in response": True, "it is afterwards": False}
        return self.variant.pick(Way.EVERY, moments, "when it is played")

    def play_idly(self, seat: str) -> None:
        """Put a spell on the chain that has no bearing on anything."""
        stage(self.scene, self.supplied(helper(self.scene, Job.DRAW, seat, "hand")))
