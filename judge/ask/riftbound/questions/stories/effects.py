"""What a story says is done to things, and by which of its cards."""

from __future__ import annotations

from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import HARMS
from judge.ask.riftbound.questions.linking.things import has, only
from judge.ask.riftbound.questions.linking.things import is_spell as is_a_spell
from judge.ask.riftbound.questions.linking.things import is_unit as is_a_unit
from judge.ask.riftbound.questions.records import claims, entries
from judge.ask.riftbound.questions.records.signs import OF_PLAYERS
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.causing import CAUSES, Causing
from judge.ask.riftbound.questions.stories.describing import describe
from judge.ask.riftbound.questions.stories.matching import is_spell
from judge.ask.riftbound.questions.stories.progress import both
from judge.ask.riftbound.questions.stories.stand_ins import SPELLS
from judge.ask.riftbound.questions.stories.using import manner
from judge.ask.riftbound.staging import CannotStage, Piece, Use, other
from judge.ask.varying import Way

# What has no plain cause is taken to be so from the start.
STATES = {"empower": "empowered", "exhaust": "exhausted"}
# A card that is said to do one of these must have it in its text.
CHECKED = ("move", "stun", "buff", "bounce", "banish", "save", "fetch", "steal", "copy", "see")
# Where the object must be for each of these to be done to it.
SOURCES = {"discard": "hand", "see": "deck"}
FOUGHT = ("kill", "damage", "survive")


class Effects(Causing):
    def effect(self, clause: Features) -> None:
        verb, scene = clause["verb"], self.scene
        if "response_to" in clause:
            self.on_chain(clause["response_to"], clause)
        by = clause.get("by", {})
        if verb == "save" and has(by, "spell") and not has(by, "saves") and scene.chain:
            use = {"verb": "use", "card": by, "on": clause["object"], "response": True}
            self.use(use | only(clause, "who"))
        elif verb == "kill" and clause.get("phase") == "beginning" and "by" not in clause:
            self._expire(clause["object"])
        elif self._is_a_stalemate(clause):
            self.stalemate(clause)
        elif self.is_fought(clause) and not scene.fight:
            self.fight(clause)
        elif "by" in clause:
            self._done_by(clause)
        elif verb == "choose" and "same_player" in clause and self.subject:
            self.by({**clause, "by": {"same": self.cast.thing_for(self.subject)}})
        elif self._came_about(clause):
            self.await_outcome(clause, self.object_of(clause, "AB"))
        elif verb == "lose_control":
            self._lose_control(clause)
        elif verb in STATES or (verb == "damage" and "amount" in clause and not scene.moves):
            state = {STATES[verb]: True} if verb in STATES else {"damage": clause["amount"]}
            self.subject = self.patient(clause, "AB")
            describe(self.cast, self.subject, state)
        else:
            self.cause(clause)

    def _lose_control(self, clause: Features) -> None:
        """The player's only unit there is removed."""
        unit = {"kind": "unit", "side": self.player, "fresh": True, **only(clause, "at")}
        self.cause({"verb": "remove", "object": unit, **only(clause, "turn")})
        self.claim({"verb": "lose_control", "who": unit["side"]})
        self.settle()

    def _expire(self, thing: Features) -> None:
        """A unit is about to die to Temporary."""
        if "cards" not in thing:
            thing.get("same", thing).setdefault("having", "temporary")
        self.on_chain({"part": "trigger", "occasion": "temporary", "same": thing}, {"who": "B"})

    def is_fought(self, clause: Features) -> bool:
        means = clause.get("by", {})
        is_by_text = means and ("part" in means or not is_a_unit(means))
        is_said = clause.get("during") == "combat" or {"role", "against"} & clause.keys()
        return (
            clause["verb"] in FOUGHT
            and bool(is_said)
            and not (is_by_text or "by_a_spell" in clause)
        )

    def _is_a_stalemate(self, clause: Features) -> bool:
        """Whether it tells that both sides survive, or that an attacker is recalled for that."""
        verb, said = clause["verb"], {*clause, *clause.get("object", ())}
        is_fought = self.scene.fight or said & {"after_combat", "attacking"}
        is_of_attackers = "defending" in said and "attacking" in self.coming.get("object", ())
        is_of_attackers &= self.coming.get("verb") in ("move", "recall")
        is_of_both = verb == "survive" and (is_of_attackers or said & {"every", "with", "count"})
        return "by" not in clause and bool(is_of_both or (verb == "recall" and is_fought))

    def _came_about(self, clause: Features) -> bool:
        """Whether it is only the result of what was told before."""
        is_done = not {"response", "by_a_spell"}.isdisjoint(clause) or clause["verb"] == "remove"
        is_done |= clause["verb"] == "move" and "later" in clause
        if is_done or not self.scene.moves:
            return False
        ways = {"it came about": True, "it was done": False}
        return clause["verb"] not in CAUSES or self.variant.pick(Way.FIRST, ways)

    def _done_by(self, clause: Features) -> None:
        """What is told last must be seen to happen, or the card was aimed otherwise."""
        verb, (by, target) = clause["verb"], self.by(clause)
        if by not in self.acted and self.is_fought(clause):
            self.await_outcome(only(clause, "verb", "trading"), target)
        elif verb == "survive":
            self.claim({"verb": verb}, target)
        elif target and verb in CHECKED and "asks" in self.coming and not self._may_be_undone():
            told = self.located(only(clause, "verb", "to"), target)
            self.claims.append(lambda trace: entries.signs(trace, told, target, by))
        elif target and verb == "kill" and "together" in clause:
            self.claims.append(partial(claims.dies, target))
        elif target and by in self.acted and abilities.has(by, "target") and verb not in SOURCES:
            self.claims.append(partial(claims.is_acted_on, target, by))
        if target and verb in ("damage", "pump", "shrink") and "amount" in clause:
            self.claims.append(
                partial(claims.is_by_as_much, only(clause, "verb", "amount"), target, by)
            )
        if verb in OF_PLAYERS and "amount" in clause and "only" in clause:
            self.claim({**only(clause, "verb", "amount", "only"), "who": by.seat})
        is_told_so = verb not in ("choose", "affect") and "purpose" not in clause
        is_over = not is_spell(by) or self.coming.get("asks") == "can"
        self.has_had_effect = is_told_so and is_over and by in self.acted

    def _may_be_undone(self) -> bool:
        return self.coming["asks"] == "can" or "prevents" in self.coming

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
        if self.is_fought(clause) or (not abilities.has_text(piece) and self.scene.moves):
            return piece, self.object_of(clause, other(piece.seat))
        use = self._use_for(piece, clause)
        seats = abilities.seats_aimed_at(use, piece.seat, is_harm=verb in HARMS)
        target = self._target(piece, clause, seats)
        is_taken = verb == "steal" and abilities.does_only_answer(piece)
        if is_taken or verb == "counter" or (verb == "save" and self.scene.chain):
            clause = {**clause, "response": True}
        if not (piece in self.acted and self.acted[piece].ability is use.ability):
            on = self._aims(piece, target, clause, seats)
            self._act_on(piece, use, on, {**clause, **manner(thing)})
        return piece, target

    def _aims(
        self, piece: Piece, target: Piece | None, clause: Features, seats: str
    ) -> list[Piece]:
        verb, roles = clause["verb"], ("aim", "on", "also")
        aim, *more = (
            self.cast.piece(clause[one], seats, self.way) if one in clause else None
            for one in roles
        )
        is_only_a_result = verb == "see" or (aim and verb == "save")
        on = [aim, None if is_only_a_result else target, *(() if verb == "counter" else more)]
        return list(dict.fromkeys(filter(None, (*on, *self.fetched(clause, piece.seat)))))

    def _doer(self, clause: Features) -> Piece:
        verb, thing = clause["verb"], clause["by"]
        if thing.get("kind") == "spell" and "cards" not in thing and verb in SPELLS:
            thing.setdefault("job", verb)
        who = clause.get("who", "").replace("anybody", "")
        way = Way.ANY if self.is_asking and not is_a_spell(thing) else Way.FIRST
        fits = abilities.has_text if "it" in thing else None
        piece = self.cast.piece(thing, who or self._likely_doers(clause), way, fits)
        serves_anybody = verb in OF_PLAYERS or abilities.has(piece, "battlefield")
        if who not in ("", piece.seat) and not serves_anybody:
            raise CannotStage(f"{piece.label} is the other player's.")
        return piece

    def _likely_doers(self, clause: Features) -> str:
        """With no story, what is asked of the other player's things is asked of one's own card."""
        verb, thing = clause["verb"], clause.get("object", {})
        known = self.cast.known(thing) if thing else None
        side: str | None = known.seat if known else thing.get("side")
        is_of_another = side in ("B", "C") or (verb == "counter" and "side" not in thing)
        if is_of_another and self.is_asking and not self.scene.moves:
            return "A"
        if side is None:
            return "AB"
        return (
            side.replace("C", "A")
            if verb == "save"
            else both(other(side) if verb in HARMS else side)
        )

    def _target(self, piece: Piece, clause: Features, seats: str) -> Piece | None:
        verb, thing = clause["verb"], clause.get("object", {})
        if thing and (verb == "counter" or (verb == "steal" and abilities.does_only_answer(piece))):
            aimed = {**thing, "on": clause.get("on"), "same": thing.get("same", thing)}
            return self.countered_by(
                piece, aimed if "on" in clause and "on" not in thing else thing
            )
        is_own = verb in ("fetch", "save", "see")
        way = Way.FIRST if "cards" in thing else self.way
        if thing.keys().isdisjoint(("cards", "it", "same")) and self.cast.known(thing) is piece:
            self.cast.mentioned.remove(piece)  # in "I heal my unit with her" there are two
        target = self.object_of(clause, piece.seat if is_own else seats, way)
        if target is piece and "cards" not in thing:
            return self.latest_unit(seats[0])
        if target and verb in SOURCES:
            self.scene.put(target, SOURCES[verb])
        return target

    def _use_for(self, piece: Piece, clause: Features) -> Use:
        verb, thing = clause["verb"], clause["by"]
        use = self.acted.get(piece) if "part" not in thing or is_spell(piece) else None
        use = use if abilities.does(use, verb) or not abilities.can(piece, verb) else None
        if (use := use or self.use_of(piece, thing, verb)) is None:
            raise CannotStage("A unit with no text does nothing.")
        if verb in (*CHECKED, "recall") and not (self.is_asking or abilities.can(piece, verb)):
            raise CannotStage(f"{piece.label} does not do that.")
        if is_spell(piece) and "occasion" in thing:
            raise CannotStage("That is an ability that the spell gives.")
        return use

    def _act_on(self, piece: Piece, use: Use, on: list[Piece], clause: Features) -> None:
        is_timed = self.is_asking and "during" not in clause
        may_be_early = clause["verb"] == "save" and is_spell(piece) and not is_timed
        if may_be_early and self.variant.pick(Way.FIRST, {"then": False, "beforehand": True}):
            with self.scene.earlier():
                self.act(piece, use, on, {})
        else:
            self.act(piece, use, on, clause)

    def _is_in_danger(self) -> bool:
        """Whether what has been told may be what a unit is saved from."""
        can_kill = self.has_fought or any(abilities.can(one, "kill") for one in self.acted)
        return bool(self.scene.moves) and (can_kill or not self.acted or self.is_asking)

    def _endanger(self, clause: Features) -> None:
        """A unit that is saved must have been about to die."""
        saved = clause["object"]
        if "cards" not in saved and "same" not in saved:
            saved.setdefault("hint", clause["by"].get("side", "A"))
        with self.telling():
            if clause.get("phase") == "beginning":
                self._expire(saved)
            elif "threat" in clause:
                _, unit = self.by({"verb": "kill", "by": clause["threat"], "object": saved})
                if unit and (has(clause["by"], "saves") or not unit.likely):
                    unit.likely = 1
            elif clause.get("during") == "combat" or not self._is_in_danger():
                self.effect({"verb": "kill", "object": saved} | only(clause, "during", "role"))
