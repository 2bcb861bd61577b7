"""What a story says is done to things: by a card that it names, or by one that we supply."""

from __future__ import annotations

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import HARMS
from judge.ask.riftbound.questions.linking.things import is_unit as is_a_unit
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.cast import SPELLS, is_spell, is_unit
from judge.ask.riftbound.questions.stories.using import Using, manner
from judge.ask.riftbound.staging import CannotStage, Job, Piece, Use, helper, other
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
}
# What has no such cause is taken to be so from the start.
STATES = {"empower": "empowered", "exhaust": "exhausted"}
# A card that is last said to do one of these must be seen to, or it was aimed otherwise.
CHECKED = ("move", "stun", "buff", "bounce", "banish", "save", "fetch", "steal", "copy")
OVERKILL = 6


def both(first: str) -> str:
    return first + other(first)


def _only(clause: Features, *keys: str) -> dict[str, object]:
    return {key: clause[key] for key in keys if key in clause}


class Effects(Using):
    def effect(self, clause: Features) -> None:
        verb, scene = clause["verb"], self.scene
        if "response_to" in clause:
            self.on_chain(clause["response_to"], clause)
        is_fought = verb in ("kill", "damage", "survive") and self._is_in_combat(clause)
        if is_fought and not scene.fight:
            self._fight(clause)
        elif "by" in clause:
            by, target = self.by(clause)
            if target and verb in CHECKED and self.coming.get("asks") == "does":
                self.claims.append(
                    lambda trace: entries.signs(trace, {"verb": verb}, target, by, None)
                )
        elif verb == "choose" and "same_player" in clause and self.subject:
            self.by({**clause, "by": {"same": self.cast.thing_for(self.subject)}})
        elif self._came_about(clause):
            self._expect(clause)
        elif verb in STATES or (verb == "damage" and "amount" in clause and not scene.moves):
            state = {STATES[verb]: True} if verb in STATES else {"damage": clause["amount"]}
            self.subject = self._patient(clause, "AB")
            self.cast.describe(self.subject, state)
        else:
            self.cause(clause)

    def _is_in_combat(self, clause: Features) -> bool:
        means = clause.get("by", {})
        is_by_a_card = "by_a_spell" in clause or (
            means and ("part" in means or not is_a_unit(means))
        )
        is_said = clause.get("during") == "combat" or {"role", "against"} & clause.keys()
        return bool(is_said) and not is_by_a_card

    def _expect(self, clause: Features) -> None:
        """What comes about is waited for, so that it can be responded to."""
        unit = self.object_of(clause, "AB")
        fight = self.scene.fight
        if clause["verb"] == "kill" and unit and fight and not self.scene.chain:
            self.scene.put(unit, unit.now or fight.to)
            self._outmatch(unit)
            self._until_it_dies(unit)
        self.claim(clause, unit)

    def _outmatch(self, unit: Piece) -> None:
        enemies = [one for one in self._spare() if one.seat != unit.seat]
        for one in enemies or [self.scene.unit(other(unit.seat), at=unit.now)]:
            one.likely = unit.might + OVERKILL

    def _until_it_dies(self, unit: Piece) -> None:
        self.scene.moves.append(Wait(lambda read: read(unit.label, "at") not in BATTLEFIELDS))
        self.may_have_triggered = True

    def _came_about(self, clause: Features) -> bool:
        """Whether it is only the result of what was told before."""
        if not self.scene.moves or not {"response", "by_a_spell"}.isdisjoint(clause):
            return False
        ways = {"it came about": True, "it was done": False}
        return clause["verb"] not in CAUSES or self.variant.pick(Way.FIRST, ways)

    def _patient(self, clause: Features, seats: str) -> Piece:
        if clause["verb"] == "counter" and "object" in clause:
            return self.on_chain(clause["object"], clause)
        if (piece := self.object_of(clause, seats)) is None:
            raise CannotStage("It is not clear to what.")
        return piece

    def cause(self, clause: Features) -> None:
        """Have a plain card do what a clause says."""
        verb, doer = clause["verb"], clause.get("who")
        if verb not in CAUSES:
            raise CannotStage("No plain card does that.")
        is_harm = verb in HARMS or (verb == "move" and "pushed" in clause)
        target = self._patient(clause, both(other(doer) if is_harm else doer) if doer else "AB")
        doer = doer or (other(target.seat) if is_harm else target.seat)
        doer = self.variant.pick(Way.FIRST, {one: one for one in clause.get("who", both(doer))})
        if verb == "counter" or ("if_waiting" in clause and self.scene.chain):
            clause = {**clause, "response": True}
        piece = self._plain_card(clause, doer, target)
        self.cast.assumed.append(f"{piece.label} is what does it.")
        self.act(piece, self.use_of(piece, {}), [target], clause)
        self.cast.mentioned.remove(piece)
        self.claim({key: clause[key] for key in clause.keys() - {"during", "turn"}}, target)

    def _plain_card(self, clause: Features, doer: str, target: Piece) -> Piece:
        scene, verb, is_response = self.scene, clause["verb"], "response" in clause
        if verb == "kill" and not is_unit(target):
            return helper(scene, Job.KILL_GEAR, doer)
        if verb == "kill" and is_response:
            # Only a facedown card kills at that speed, so it lies where the unit is.
            scene.put(target, "battlefield")
            assert target.now
            piece = scene.add(
                Job.KILL_FROM_HIDDEN.cards[0], scene.holders[target.now], facedown=True
            )
            scene.put(piece, target.now)
            return piece
        if verb == "kill" and target.now == "base":
            return helper(scene, Job.KILL, doer)
        if verb == "move" and is_response and clause.get("to", {}).get("area") == "battlefield":
            raise CannotStage("No plain card does that in response.")
        if verb == "move" and (is_response or doer == target.seat):
            seat = clause.get("who", target.seat)
            return helper(scene, Job.FLEE if is_response else Job.MOVE_FRIEND, seat)
        if (job := CAUSES[verb][is_response]) is None:
            raise CannotStage("No plain card does that in response.")
        return scene.add(self.variant.pick(Way.FIRST, {one: one for one in job.cards}), doer)

    def _fight(self, clause: Features) -> None:
        """A unit is in a combat, which comes out as the clause says."""
        unit = self._patient(clause, "AB")
        if not is_unit(unit):
            raise CannotStage(f"{unit.label} cannot fight.")
        self.settle()
        enemy = clause.get("against") or clause.get("by")
        enemies = [self.cast.piece(enemy, other(unit.seat), fits=is_unit)] if enemy else []
        is_placed = unit.now in BATTLEFIELDS or not enemies
        role = {"role": "defender"} if is_placed and self.scene.turn != unit.seat else {}
        self.situate({**role, **clause, "during": "combat"}, [unit, *enemies])
        if clause["verb"] == "kill":
            self._outmatch(unit)
            self._until_it_dies(unit)
        self.claim({key: clause[key] for key in clause.keys() - {"by"}}, self.cast.mention(unit))

    def by(self, clause: Features) -> tuple[Piece, Piece | None]:
        """Have something act on the object, unless it already has. Returns them both."""
        verb, thing = clause["verb"], clause["by"]
        if verb == "save":
            self._endanger(clause)
        elif "aim" in clause:
            clause = {"object": clause["aim"], **clause}
        if "response_to" in clause:
            self.on_chain(clause["response_to"], clause)
        piece = self._doer(clause)
        is_fighter = piece in self._spare() and "part" not in thing and piece not in self.acted
        is_dealer = is_fighter and verb in ("kill", "damage") and not abilities.can(piece, verb)
        if is_dealer or (not abilities.has_text(piece) and self.scene.moves):
            return piece, self.object_of(clause, other(piece.seat))
        use = self._use_for(piece, clause)
        seats = abilities.seats_aimed_at(use, piece.seat, is_harm=verb in HARMS)
        if verb == "counter" and "object" in clause:
            target: Piece | None = self.on_chain(clause["object"], {"who": piece.seat})
        else:
            is_own = verb in ("fetch", "save")
            way = Way.FIRST if "cards" in clause.get("object", ()) else self.way
            target = self.object_of(clause, piece.seat if is_own else seats, way)
        if target is piece and "cards" not in clause["object"]:
            target = self.latest_unit(seats[0])
        if verb == "counter" or (verb == "save" and self.scene.chain):
            clause = {**clause, "response": True}
        if not (piece in self.acted and self.acted[piece].ability is use.ability):
            aim, *more = (
                self.cast.piece(clause[role], seats, self.way) if role in clause else None
                for role in ("aim", "on", "also", "fetches")
            )
            patient = None if aim and verb == "save" else target
            on = list(dict.fromkeys(filter(None, (aim, patient, *more))))
            self._act_on(piece, use, on, {**clause, **manner(thing)})
        return piece, target

    def _doer(self, clause: Features) -> Piece:
        verb, thing = clause["verb"], clause["by"]
        if thing.get("kind") == "spell" and "cards" not in thing and verb in SPELLS:
            thing.setdefault("job", verb)
        known = self.cast.known(clause["object"]) if "object" in clause else None
        side = known.seat if known else clause.get("object", {}).get("side")
        seats = both(other(side) if verb in HARMS else side) if side else "AB"
        seats = "A" if side == "B" and self.is_asking and not self.scene.moves else seats
        fits = abilities.has_text if "it" in thing else None
        return self.cast.piece(thing, clause.get("who", seats), fits=fits)

    def _use_for(self, piece: Piece, clause: Features) -> Use:
        verb, thing = clause["verb"], clause["by"]
        use = self.acted.get(piece) if "part" not in thing or is_spell(piece) else None
        use = use or self.use_of(piece, thing, verb)
        if use is None:
            raise CannotStage("A unit with no text does nothing.")
        if verb in CHECKED and not (self.is_asking or abilities.can(piece, verb)):
            raise CannotStage(f"{piece.label} does not do that.")
        if is_spell(piece) and "occasion" in thing:
            raise CannotStage("That is an ability that the spell gives.")
        return use

    def _act_on(self, piece: Piece, use: Use, on: list[Piece], clause: Features) -> None:
        may_be_early = clause["verb"] == "save" and is_spell(piece) and not self.is_asking
        if may_be_early and self.variant.pick(Way.FIRST, {"then": False, "beforehand": True}):
            with self.scene.earlier():
                self.act(piece, use, on, {})
        else:
            self.act(piece, use, on, clause)

    def _endanger(self, clause: Features) -> None:
        """A unit that is saved must have been about to die."""
        saved = clause.get("object", {"kind": "unit"})
        if "cards" not in saved and "same" not in saved:
            saved.setdefault("hint", clause["by"].get("side", "A"))
        with self.telling():
            if "threat" in clause:
                self.by({"verb": "kill", "by": clause["threat"], "object": saved})
            elif not self.scene.moves:
                self.effect({"verb": "kill", "object": saved} | _only(clause, "during", "role"))
