"""A story, told clause by clause. grammar/ says what the parts of a clause are."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import only, without
from judge.ask.riftbound.questions.records import claims, entries, states
from judge.ask.riftbound.questions.stories.abilities import Speed, plays_itself
from judge.ask.riftbound.questions.stories.describing import describe
from judge.ask.riftbound.questions.stories.matching import is_spell, is_unit
from judge.ask.riftbound.questions.stories.moves import Moves
from judge.ask.riftbound.questions.stories.progress import ON_THE_BOARD
from judge.ask.riftbound.staging import CannotStage, other
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS

ROLES = {"attacking": "attack", "defending": "defend"}
SCORING = ("score", "conquer")


class Story(Moves):
    def tell(self, clause: Features) -> None:
        clause = self.seated(clause)
        if clause.get("who") == "anybody":
            raise CannotStage("It is not clear who.")
        is_first = not self.scene.moves or "first" in clause
        if clause["verb"] in SCORING and ("past" in clause or ("same_turn" in clause and is_first)):
            raise CannotStage("That came earlier than it is told.")
        self.player = clause.get("who", self.player)
        if "lacking" in clause and clause["verb"] in ("move", "attack", "conquer", "hold"):
            self.lacking.append((self.player, clause["lacking"]))
        if "same_turn" in clause and "turn" not in clause:
            is_held = any(one.get("verb") == "hold" for one in self.clauses)
            self.claims.append(partial(claims.is_in_one_turn, is_held))
        if clause["verb"] == "kill" and "denied" in clause and not clause.keys() & {"object", "by"}:
            self.stalemate(clause)
        elif "denied" in clause and clause["verb"] not in ("use", "have", "be", "setting"):
            self.claim(clause, holds=False)
            self.has_had_effect |= clause["verb"] == "trigger"
        elif "negated" in clause or "denied" in clause:
            raise CannotStage("What did not happen cannot be staged.")
        elif clause.get("beforehand"):
            with self.scene.earlier():
                self.use(clause)
        else:
            clause = self.lead_up_to(clause)
            answered = [one for one in self.scene.chain[-1:] if one.card and "response" in clause]
            with self.telling(is_asking="attempted" in clause):
                TELLINGS.get(clause["verb"], Story.effect)(self, clause)
            if "response_to" not in clause and not set(answered) <= set(self.scene.chain):
                raise CannotStage("What it responds to has resolved.")
        self.take_roles()

    def seated(self, clause: Features) -> Features:
        """A clause with the seat of a player whom it only describes."""
        who = clause.get("who")
        if "player_of" in clause:
            return {**clause, "who": self.cast.piece(clause["player_of"]).seat}
        if who in ("attacker", "defender"):
            if not self.scene.fight:
                self._make_a_combat(clause)
            assert self.scene.fight
            seat = self.scene.fight.seat
            return {**clause, "who": seat if who == "attacker" else other(seat)}
        if "by_itself" in clause and "card" in clause:
            return {"who": self.cast.piece(clause["by_itself"]).seat, **clause}
        return clause

    def _make_a_combat(self, clause: Features) -> None:
        """It is the one that sets off what they respond to, if anything does."""
        if "response_to" in clause:
            self.on_chain(clause["response_to"], {})
        if not self.scene.fight:
            self.start_combat([], "A" if clause["who"] == "attacker" else "B")

    def finish(self) -> None:
        """Put what has only been mentioned where it bears on the rest, and let all resolve."""
        self.take_roles()
        self.cast.check_all_are_there()
        self._give_a_defender()
        cast_size = len(self.scene.pieces)
        for piece in list(self.cast.mentioned):
            is_aimed_at = any(piece in aims for aims in self.aims.values())
            if is_aimed_at and piece.at is None and piece.card and plays_itself(piece.card):
                self.scene.put(piece, "base")
            if piece not in self.acted and piece.at not in ("hand", "trash", "deck"):
                self.stand(piece)
        self.take_away([one for one in self.scene.pieces[cast_size:] if one not in self.acted])
        for unit in self.cast.alone:
            self.scene.put(unit, unit.now or "battlefield")
            self.claims.append(partial(claims.is_ever_alone, unit))
        self.cast.place_twins()
        self._check_there_are_no_others()
        self.resolve(entries.CHAIN_OVER)
        # How a combat of our own making comes out is no part of the answer.
        if not self.backdrop:
            self.settle()

    def _give_a_defender(self) -> None:
        """To ask about a unit's part in a combat is to say that there is one."""
        question, fight = self.cast.question, self.scene.fight
        said = {*question, question.get("verb"), question.get("then", {}).get("verb")}
        is_of_combat = said & {"attacking", "defending", "join", "combat_damage"}
        if is_of_combat and fight and self.scene.holders.get(fight.to) == other(fight.seat):
            self.scene.control(other(fight.seat), fight.to)

    def _check_there_are_no_others(self) -> None:
        units = [one for one in self.scene.pieces if one.holds_ground and one not in self.only]
        for unit in filter(is_unit, self.only):
            is_out = unit in self.cast.placed and unit.at in BATTLEFIELDS
            places = (
                BATTLEFIELDS if is_out and "every" not in self.cast.said[unit] else ON_THE_BOARD
            )
            if any(one.seat == unit.seat and one.at in places for one in units):
                raise CannotStage(f"{unit.label} is said to be the only one.")
        for unit in (one for one in units if one.at in ON_THE_BOARD and one not in self.acted):
            if {(unit.seat, "own"), (other(unit.seat), "enemy")}.intersection(self.lacking):
                raise CannotStage(f"{unit.seat} is said to have no unit.")

    def pending(self, clause: Features) -> None:
        self.on_chain(clause["object"], {"who": self.coming.get("who", "B")})

    def resolved(self, clause: Features) -> None:
        self.situate(only(clause, "during"))
        piece = self.on_chain(clause["object"], {"who": self.coming.get("who", "A")})
        chain = self.scene.chain
        if chain[1:] and chain[-1] is piece:
            self.scene.resolve()
        else:
            self.resolve()

    def triggered(self, clause: Features) -> None:
        if "by" in clause:
            self.use({"card": clause["by"]})
        self.on_chain({"part": "trigger", **clause["object"], "same": clause["object"]}, {})

    def hide(self, clause: Features) -> None:
        """Unless it matters when, the card has been facedown since an earlier turn."""
        scene, seat, card = self.scene, self.player, clause["card"]
        thing = without(card, "hidden", "at") | ({} if "cards" in card else {"keyword": "hidden"})
        piece = self.cast.alias(card, self.cast.piece(thing, seat))
        said = clause.get("at") or clause.get("to") or card.get("at") or {"area": "battlefield"}
        coming = self.coming
        verb = coming.get("verb")
        is_answered = verb == "trigger" or (verb == "use" and "card" not in coming)
        is_answered |= "asks" in coming and ("aside" in clause or verb != "use")
        is_fresh = any("same_turn" in one for one in self.clauses)
        is_fresh |= "later" in coming and coming.get("who") == seat
        if not (self.is_asking or is_answered or is_fresh):
            describe(self.cast, piece, {"hidden": True, "at": said})
            return
        scene.put(piece, clause.get("from", {}).get("area", "hand"))
        self.time(clause, seat, Speed.SLOW)
        scene.open_for(seat, fast=False)
        place = self.cast.places.of(said, seat, standing=True)
        if scene.holders.get(place) == seat or "cards" in said:
            scene.control(seat, place)
        line = f"{seat} hides {piece.label} at {place}"
        scene.do(line, attempt=self.is_asking, tag=self.new_tag())
        self.may_have_triggered = True

    def equip(self, clause: Features) -> None:
        if clause["card"].get("kind") == "gear" and "cards" not in clause["card"]:
            clause["card"]["kind"] = "equipment"
        gear = self.cast.piece(clause["card"], self.player, fits=lambda one: not is_unit(one))
        if "other" in clause.get("on", ()) and not (gear.wearer or self.scene.moves):
            describe(self.cast, gear, {"equipped": True})
        on = [self.cast.piece(clause["on"], gear.seat, fits=is_unit)] if "on" in clause else []
        self.act(gear, self.use_of(gear, {"how": "equip"}), on, clause)

    def have(self, clause: Features) -> None:
        """To have a spell, unless it is in some zone, is to have its effect."""
        if "on" in clause and (role := ROLES.keys() & clause.keys()):
            deed = {"verb": ROLES[role.pop()], "against": clause["on"]}
            return TELLINGS[deed["verb"]](self, only(clause, "object", "at") | deed)
        piece = self.object_of(clause, clause.get("who", "AB"))
        if piece is None or (is_spell(piece) and not (piece.at or "cards" in clause["object"])):
            raise CannotStage("It is not clear what is meant.")
        if "every" in clause["object"] and piece.card is None:
            self.only += self.cast.with_twins([piece])
        told = without(clause, "object", "cards")
        if "during" in clause or "role" in clause:
            self.situate(clause, [piece])
        if "pending" in clause:
            self.pending(clause)
        elif self.scene.moves and piece.now and clause["verb"] == "be" and "wearing" not in told:
            self.claims.append(partial(states.is_ever_so, piece, self.located(told, piece)))
        elif "also" not in clause or "at" not in clause["object"]:
            describe(self.cast, piece, told)
        if is_spell(piece) and piece not in self.acted and not (piece.at or "as_it_is" in clause):
            with self.scene.earlier():
                self.act(piece, self.use_of(piece, {}), [], {})
        self.subject = piece
        self.had.append(piece)
        is_only = "only" in clause or "alone" in clause["object"]
        self.only += (
            [piece] if is_only and ("only" in clause or piece.now not in BATTLEFIELDS) else []
        )
        if also := clause.get("also"):
            second = self.cast.piece(also, piece.seat)
            describe(self.cast, second, {} if "at" in also else told)
            describe(self.cast, piece, {} if piece.at else {"at": also.get("at", {})})
        return None

    def lack(self, clause: Features) -> None:
        is_anybodys = "everybody" in clause and clause["lacking"] == "own"
        if self.scene.moves:
            raise CannotStage("What is not there must be said first.")
        self.lacking.append((self.player, "target" if is_anybodys else clause["lacking"]))

    def pay(self, clause: Features) -> None:
        """Deflect is paid as a matter of course."""
        if clause.get("option") == "accelerate" and "entering" in self.coming:
            self.use({"card": self.coming["object"], "option": "accelerate"} | only(clause, "who"))
        elif "option" in clause:
            raise CannotStage("It is not clear what that is paid for.")

    def setting(self, clause: Features) -> None:
        if said := clause.get("at"):
            self.cast.places.of(said, self.player)
        self.situate(clause)

    def points(self, clause: Features) -> None:
        self.scene.side(self.player).points = clause["amount"]

    def control(self, clause: Features) -> None:
        self.scene.control(
            self.player, self.cast.places.of(clause["at"], self.player, standing=True)
        )


TELLINGS: dict[str, Callable[[Story, Features], None]] = {
    "use": Story.use,
    "pending": Story.pending,
    "resolve": Story.resolved,
    "trigger": Story.triggered,
    "attack": Story.attack,
    "defend": Story.defend,
    "move": Story.move,
    "conquer": Story.conquer,
    "hold": Story.hold,
    "showdown": Story.showdown,
    "end_turn": Story.end_turn,
    "hide": Story.hide,
    "equip": Story.equip,
    "have": Story.have,
    "be": Story.have,
    "lack": Story.lack,
    "points": Story.points,
    "control": Story.control,
    "setting": Story.setting,
    "pay": Story.pay,
    "win_combat": Story.win_combat,
    "pass": Story.pass_,
}
