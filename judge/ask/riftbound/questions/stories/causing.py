"""What a story says comes about with no card named: by a combat, or by a card that we supply."""

from __future__ import annotations

from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import HARMS
from judge.ask.riftbound.questions.linking.things import first_mention, without
from judge.ask.riftbound.questions.records import claims
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.matching import is_unit
from judge.ask.riftbound.questions.stories.progress import both
from judge.ask.riftbound.questions.stories.using import Using
from judge.ask.riftbound.staging import CannotStage, Job, Piece, helper, other
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.situations import Wait
from judge.ask.varying import Way

# What does a thing that is told with no cause: in a player's own time, and in response.
CAUSES = {
    "kill": (Job.KILL_IN_SHOWDOWN, None),
    "remove": (Job.BOUNCE, Job.BOUNCE_IN_RESPONSE),
    "bounce": (Job.BOUNCE, Job.BOUNCE_IN_RESPONSE),
    "damage": (Job.DAMAGE, None),
    "stun": (Job.STUN, None),
    "shrink": (Job.SHRINK, Job.SHRINK),
    "counter": (Job.COUNTER, Job.COUNTER),
    "move": (Job.MOVE_ENEMY, Job.FLEE),
    "buff": (Job.BUFF, None),
    "pump": (Job.PUMP, Job.PUMP),
    "choose": (Job.PUMP, Job.PUMP),
    "ready": (Job.READY, None),
    "banish": (Job.BANISH, None),
    "discard": (Job.DISCARD, None),
    "fetch": (Job.PLAY_FROM_TRASH, None),
}
ALREADY = {"stun": "stunned", "buff": "buffed"}
CHANGES = {"pump": 2, "shrink": -1}  # of Might, by the cards for those jobs
OWN = ("discard", "fetch")
OVERKILL = 6


def _gives_temporary(piece: Piece) -> bool:
    return "Temporary" in (abilities.text_of(piece) if piece.card else "")


class Causing(Using):
    def patient(self, clause: Features, seats: str) -> Piece:
        if clause["verb"] == "counter" and "object" in clause:
            return self.on_chain(clause["object"], clause)
        if (piece := self.object_of(clause, seats)) is None:
            raise CannotStage("It is not clear to what.")
        return piece

    def cause(self, clause: Features) -> None:
        """Have a plain card do what a clause says."""
        verb, who = clause["verb"], clause.get("who")
        if verb not in CAUSES or ("after_combat" in clause and "who" not in clause):
            raise CannotStage("No plain card does that.")
        if verb == "kill" and not who and any(map(_gives_temporary, self.acted)):
            raise CannotStage("It may be Temporary that kills it.")
        if "every" in (thing := clause.get("object", {})) and not thing.keys() & {"count", "same"}:
            thing["alone"] = thing.pop("every")  # one card is enough for all that there are
        if verb == "choose" and who == "B" and "cards" in thing:
            first_mention(thing).setdefault("side", "A")
        is_harm = verb in HARMS or (verb == "move" and "pushed" in clause)
        target = self.patient(clause, both(other(who) if is_harm else who) if who else "AB")
        if verb == "damage" and target in self.fighters() and not (who or "by_a_spell" in clause):
            raise CannotStage("It may be combat damage that is meant.")
        doers = who or both(other(target.seat) if is_harm else target.seat)
        doer = self.variant.pick(
            Way.FIRST, {one: one for one in doers[: 1 if verb == "counter" else 2]}
        )
        if verb == "counter" or ("if_waiting" in clause and self.scene.chain):
            clause = {**clause, "response": True}
        if verb == "fetch" and clause.get("from", {}).get("area") != "trash":
            raise CannotStage("It is not clear what plays it.")
        if verb == "discard":
            self.scene.put(target, "hand")
        if verb in CHANGES and "size" in clause and not target.card:
            target.likely = clause["size"] - CHANGES[verb]
        piece = self.supplied(self._plain_card(clause, doer, target), chooses=verb == "choose")
        self.cast.assumed.append(f"{piece.label} is what does it.")
        is_placed = verb in OWN or piece.statuses.get("facedown")
        when = without(clause, "from", "to", "at") if is_placed else clause
        self.act(piece, self.use_of(piece, {}), [target], when)
        self.cast.mentioned.remove(piece)
        self.has_had_effect = verb != "choose" and self.coming.get("asks") == "can"
        likely = target.likely
        if ALREADY.get(verb) not in self.cast.said[target]:
            self.claim(without(clause, "during", "turn"), target)
        target.likely = likely  # our card kills a unit of any size

    def _plain_card(self, clause: Features, doer: str, target: Piece) -> Piece:
        scene, verb, is_response = self.scene, clause["verb"], "response" in clause
        if verb == "kill" and not is_unit(target):
            return helper(scene, Job.KILL_GEAR, doer)
        if verb == "kill" and is_response:
            # Only a facedown card kills at that speed, so it lies where the unit is.
            scene.put(target, "battlefield")
            assert target.now
            return self._facedown(Job.KILL_FROM_HIDDEN, scene.holders[target.now], target.now)
        if verb == "kill" and target.now == "base":
            return helper(scene, Job.KILL, doer)
        if verb == "move" and is_response and clause.get("to", {}).get("area") == "battlefield":
            scene.put(target, target.now or "base")
            place = self.cast.places.of(clause["to"], target.seat, standing=True)
            return self._facedown(Job.SWAP_FROM_HIDDEN, doer, place)
        if verb == "move" and (is_response or doer == target.seat or self._is_into_a_fight(clause)):
            seat = clause.get("who", target.seat)
            return helper(scene, Job.FLEE if is_response else Job.MOVE_FRIEND, seat)
        if (job := CAUSES[verb][is_response]) is None:
            raise CannotStage("No plain card does that in response.")
        return scene.add(self.variant.pick(Way.FIRST, {one: one for one in job.cards}), doer)

    def _is_into_a_fight(self, clause: Features) -> bool:
        return "who" not in clause and not clause.get("to", {}).keys().isdisjoint(("fight", "role"))

    def _facedown(self, job: Job, seat: str, place: str) -> Piece:
        if seat not in self.scene.players:
            raise CannotStage("Nobody can have hidden a card there.")
        return self.scene.add(job.cards[0], seat, place, facedown=True)

    def fight(self, clause: Features) -> None:
        """A unit is in a combat, which comes out as the clause says."""
        unit = self.patient(clause, "AB")
        if not is_unit(unit):
            raise CannotStage(f"{unit.label} cannot fight.")
        self.settle()
        enemy = (
            clause.get("against")
            or clause.get("by")
            or ("trading" in clause and clause.get("with"))
        )
        enemies = [self.cast.piece(enemy, other(unit.seat), fits=is_unit)] if enemy else []
        is_placed = unit.now in BATTLEFIELDS or not enemies
        role = {"role": "defender"} if is_placed and self.scene.turn != unit.seat else {}
        self.situate({**role, **clause, "during": "combat"}, [unit, *enemies])
        self.await_outcome(without(clause, "by"), self.cast.mention(unit))

    def stalemate(self, clause: Features) -> None:
        """Nobody dies in a combat only if the bigger side is stunned."""
        thing = clause.get("object", {})
        is_one = thing and thing.keys().isdisjoint(("count", "it"))
        unit = self.cast.piece(thing, fits=is_unit) if is_one else None
        self.take_roles()
        self.resolve()
        if not self.scene.fight:
            self.start_combat([unit] if unit else [], unit.seat if unit else "A")
        assert self.scene.fight
        for seat in {"A", "B"} - {one.seat for one in self.fighters()}:
            self.scene.unit(seat, at=self.scene.fight.to)
        units = self.fighters()
        self.cast.alias(thing, unit or units[0])
        big = max(units, key=lambda one: ("stunned" in one.statuses, not one.card, one.might))
        if not any(abilities.does(use, "stun") for use in self.acted.values()):
            big.set("stunned", True)
        big.limit_might(sum(one.might for one in units if one.seat != big.seat) + 1, None)
        self.claim({"verb": "kill"}, holds=False)
        self.is_after_combat = clause["verb"] == "recall"
        self.claim({"verb": "recall"}, unit if self.is_after_combat else None)

    def await_outcome(self, clause: Features, unit: Piece | None) -> None:
        """A death in combat is waited for, so that what it triggers can be responded to."""
        scene = self.scene
        if clause["verb"] == "kill" and unit and scene.fight and not scene.chain:
            for one in self.cast.with_twins([unit]):
                scene.put(one, one.now or scene.fight.to)
            self._outmatch(unit, is_even="trading" in clause)
            scene.moves.append(Wait(lambda read: read(unit.label, "at") not in BATTLEFIELDS))
            self.may_have_triggered = True
        self.claim(clause, unit)

    def _outmatch(self, unit: Piece, *, is_even: bool) -> None:
        enemies = [one for one in self.fighters() if one.seat != unit.seat]
        needed = sum(one.might for one in self.fighters() if one.seat == unit.seat)
        for one in enemies or [self.scene.unit(other(unit.seat), at=unit.now)]:
            one.likely = needed if is_even else needed + OVERKILL
            self.claims += [partial(claims.dies, one)] * is_even
