"""How far a story has got, and letting play run on to when the next thing happens."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.stories.abilities import Speed
from judge.ask.riftbound.questions.stories.cast import Cast, is_permanent, is_spell, is_unit
from judge.ask.riftbound.staging import (
    CannotStage,
    Job,
    Piece,
    Scene,
    Use,
    helper,
    other,
    stage,
    stand,
)
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.situations import Trace
from judge.ask.varying import Variant, Way
from judge.games.riftbound.model.modes import Mode

# What a pronoun must stand for to have each thing done to it, if not a unit.
KINDS_OF_OBJECT = {
    "counter": is_spell,
    **dict.fromkeys(("kill", "bounce", "exhaust", "ready", "steal", "detach"), is_permanent),
    **dict.fromkeys(("fetch", "recycle", "discard", "banish"), bool),
}
STURDY = 9


class Timing:
    """`claims` are what the story says happened, which a play of it must bear out.

    `acted` has the use that each piece was put to, and `aims` what it was about. `subject` is the
    piece that the last clause was about, and `player` whoever it was of.
    """

    def __init__(self, scene: Scene, variant: Variant, clauses: Sequence[Features]) -> None:
        self.scene, self.variant = scene, variant
        self.cast = Cast(scene, variant, clauses)
        self.claims: list[Callable[[Trace], object]] = []
        self.acted: dict[Piece, Use] = {}
        self.aims: dict[Piece, list[Piece]] = {}
        self.player = "A"
        self.subject: Piece | None = None
        self.is_asking = False
        self.may_have_triggered = False
        self._stood: set[Piece] = set()

    @property
    def way(self) -> Way:
        """What is open in a story is as is likeliest, and in a question as the asker would like."""
        return Way.ANY if self.is_asking else Way.FIRST

    @contextmanager
    def telling(self) -> Iterator[None]:
        """What is staged within this is part of the story, though it comes of what is asked."""
        was_asking, self.is_asking = self.is_asking, False
        yield
        self.is_asking = was_asking

    def object_of(self, clause: Features, seats: str, way: Way = Way.FIRST) -> Piece | None:
        if "object" not in clause:
            return None
        thing, verb = clause["object"], clause["verb"]
        is_open = "it" not in thing or "kind" in thing or verb in entries.ABOUT_ITEMS
        fits = None if is_open else KINDS_OF_OBJECT.get(verb, is_unit)
        return self.cast.piece(thing, seats, way, fits)

    def latest_unit(self, seats: str = "AB", but: Piece | None = None) -> Piece | None:
        units = (one for one in reversed(self.cast.mentioned) if one.holds_ground)
        return next((one for one in units if one.seat in seats and one is not but), None)

    def seated(self, clause: Features) -> Features:
        """A clause with the seat of a player whom it only describes."""
        who = clause.get("who")
        if "player_of" in clause:
            return {**clause, "who": self.cast.piece(clause["player_of"]).seat}
        if who in ("attacker", "defender"):
            if not self.scene.fight:
                self._start_combat([], "A" if who == "attacker" else "B")
            assert self.scene.fight
            seat = self.scene.fight.seat
            return {**clause, "who": seat if who == "attacker" else other(seat)}
        if "by_itself" in clause and "card" in clause:
            return {"who": self.cast.piece(clause["by_itself"]).seat, **clause}
        return clause

    def claim(self, clause: Features, target: Piece | None = None, *, holds: bool = True) -> None:
        target = target or self.object_of(clause, "AB")
        who = clause.get("who", target.seat if target else self.player)
        if clause["verb"] == "survive":
            clause, holds = {**clause, "verb": "kill", "for_good": True}, not holds
        if clause["verb"] not in entries.SIGNS:
            raise CannotStage("There is no telling whether that happened.")
        if target and target.card is None and clause["verb"] == "kill":
            target.likely = 1 if holds else STURDY
        would, clause = "for_good" not in clause, self.located(clause, target)
        self.claims.append(
            lambda trace: (
                bool(entries.signs(trace, clause, target, None, who, would=would)) == holds
            )
        )
        self.subject = target or self.subject

    def located(self, clause: Features, piece: Piece | None) -> Features:
        """A clause with the very battlefield that it means, if it means one in particular."""
        said = clause.get("to") or clause.get("at") or {}
        if said.get("area") != "battlefield" or said.keys() <= {"area", "fresh"}:
            return clause
        if "other" in said:
            return clause
        seat = piece.seat if piece else self.player
        return {**clause, "place": self.cast.place(said, seat, standing=True)}

    def stand(self, piece: Piece, near: Piece | None = None, use: Use | None = None) -> None:
        """Put a card where its text bears on a piece: by default the last unit to be mentioned."""
        if piece.card and piece not in self._stood and not is_spell(piece) and piece.at != "made":
            self._stood.add(piece)
            near = near if near and near is not piece else self.latest_unit(but=piece)
            stand(self.scene, piece, near, use)

    def take_roles(self) -> None:
        """Start the combat that a unit was said to be attacking or defending in."""
        while self.cast.roles:
            piece, thing = self.cast.roles.pop(0)
            if "attacking" in thing and not piece.marches:
                self.scene.combat(attacker=piece)
            elif "defending" in thing:
                self.scene.combat(defender=piece)

    def situate(self, clause: Features, fighters: Sequence[Piece] = ()) -> None:
        """Make it the turn, and the showdown, that a clause says, with these units in it."""
        scene, seat = self.scene, clause.get("who", self.player)
        scene.mode = Mode(clause.get("mode", scene.mode))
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
            mover = scene.turn or seat
            scene.move(scene.unit(mover), self.cast.open_battlefield(mover))
        elif attacker or "fight" in said or clause.get("during") in ("showdown", "combat"):
            self._start_combat(fighters, attacker)

    def _reach_turn(self, clause: Features) -> None:
        scene, turn, phase = self.scene, clause.get("turn"), clause.get("phase")
        if "next_turn" in clause or (phase and "response" not in clause):
            self.settle()
            scene.turn_of(other(self.player) if phase == "beginning" else self.player)
            scene.end_turn()
            self.may_have_triggered = True
        if "next_turn" in clause and not phase:
            self.settle()
        if turn and scene.turn not in (None, turn):
            self.settle()
        if turn:
            scene.pass_turn_to(turn)

    def _start_combat(self, fighters: Sequence[Piece], attacker: str | None) -> None:
        """Those who take no part by name are stand-ins, to which "my unit" may then refer."""
        scene, units = self.scene, [one for one in fighters if one.holds_ground]
        self.resolve()
        if attacker is None:
            seats = {f"{one} attacks": one for one in scene.turn or self._likely_attackers(units)}
            attacker = self.variant.pick(Way.FIRST, seats)
        own = next((one for one in units if one.seat == attacker), None)
        own = own or self.latest_unit(attacker)
        own = (
            own if own and own.now not in BATTLEFIELDS else self.cast.mention(scene.unit(attacker))
        )
        enemy = next((one for one in units if one.seat != attacker), None)
        enemy = enemy or self.latest_unit(other(attacker))
        self.cast.last_battlefield = scene.combat(
            own, enemy if enemy and enemy.now != "base" else None
        )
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
        if scene.turn == other(seat) and not (scene.moves or "response" in clause):
            self._give_a_moment(clause, seat, fighters)
        if "response" in clause or ("as" in clause and self.is_asking and not scene.fight):
            self._give_something_to_answer(clause, seat)
        elif not self._is_in_response(clause, seat, speed):
            self.resolve()
            if scene.moves and scene.turn is None and scene.likely_turn:
                scene.turn_of(scene.likely_turn)
            is_over = "after_combat" in clause or clause.get("during") == "calm"
            if scene.fight and (is_over or not (speed or self.is_asking or "during" in clause)):
                self.settle()
            if not (speed or self.is_asking) and "opens" in clause and "who" in clause:
                scene.pass_turn_to(seat)

    def _give_a_moment(self, clause: Features, seat: str, fighters: Sequence[Piece]) -> None:
        if clause.get("during") == "calm":
            raise CannotStage("Nobody has priority then.")
        self._start_combat(fighters, other(seat))
        self.cast.assumed.append(f"{seat} needs a chain or a showdown in which to act.")

    def _give_something_to_answer(self, clause: Features, seat: str) -> None:
        scene = self.scene
        if not (scene.chain or self.may_have_triggered):
            if "racing" in clause:
                raise CannotStage("It is not clear what it would come before.")
            self.play_idly(other(seat))
            self.cast.assumed.append(f"{scene.chain[-1].label} stands for what is responded to.")
        # Whether anything did trigger is for the play to show.
        scene.chain = scene.chain or [Piece(other(seat), None, "")]

    def _is_in_response(self, clause: Features, seat: str, speed: Speed) -> bool:
        """Whether a play answers the other player's last, though nobody said that it does."""
        chain = self.scene.chain
        if "first" in clause and chain and speed is Speed.REACTION:
            return True
        last = chain[-1] if chain else self.subject
        if "later" in clause or "during" in clause or "phase" in clause:
            return False
        if last and last.seat == seat and not (self.may_have_triggered and not chain):
            return False
        if speed is Speed.REACTION:
            return bool(chain) or self.may_have_triggered
        if not (chain and self.is_asking):
            return False
        if "by" in clause:
            return bool(clause["verb"] == "save")
        moments = {"it is in response": True, "it is afterwards": False}
        return self.variant.pick(Way.ALL, moments, "when it is played")

    def play_idly(self, seat: str) -> None:
        """Put a spell on the chain that has no bearing on anything."""
        stage(self.scene, helper(self.scene, Job.DRAW, seat, "hand"))

    def resolve(self, tag: str | None = None) -> None:
        if self.scene.moves:
            self.scene.empty_chain(tag)
        self.may_have_triggered = False

    def settle(self) -> None:
        if self.scene.moves:
            self.scene.settle()
        self.may_have_triggered = False
