"""A story, told clause by clause. grammar.txt says what the parts of a clause are."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.stories.abilities import Speed
from judge.ask.riftbound.questions.stories.cast import is_spell, is_unit
from judge.ask.riftbound.questions.stories.moves import Moves
from judge.ask.riftbound.staging import CannotStage
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.games.riftbound.model.events import E

SCORING = ("score", "conquer")


class Story(Moves):
    def tell(self, clause: Features) -> None:
        clause = self.seated(clause)
        if clause.get("who") == "anybody":
            raise CannotStage("It is not clear who.")
        if clause["verb"] in SCORING and not {"past", "same_turn"}.isdisjoint(clause):
            raise CannotStage("That came earlier than it is told.")
        self.player = clause.get("who", self.player)
        if "same_turn" in clause and "turn" not in clause:
            self.claims.append(lambda trace: not entries.of(trace, E.TURN_BEGAN))
        if "denied" in clause and clause["verb"] not in TELLINGS:
            self.claim(clause, holds=False)
        elif "negated" in clause or "denied" in clause:
            raise CannotStage("What did not happen cannot be staged.")
        elif "beforehand" in clause:
            with self.scene.earlier():
                self.use(clause)
        else:
            TELLINGS.get(clause["verb"], Story.effect)(self, clause)
        self.take_roles()

    def finish(self) -> None:
        """Put what has only been mentioned where it bears on the rest, and let all resolve."""
        self.take_roles()
        self.cast.check_all_are_there()
        for piece in list(self.cast.mentioned):
            if piece not in self.acted and piece.at not in ("hand", "trash"):
                self.stand(piece)
        for unit in self.cast.alone:
            self.scene.put(unit, unit.now or "battlefield")
            self.claims.append(partial(entries.is_ever_alone, piece=unit))
        self.cast.place_twins()
        self.resolve(entries.CHAIN_OVER)
        self.settle()

    def pending(self, clause: Features) -> None:
        self.on_chain(clause["object"], {"who": self.coming.get("who", "B")})

    def resolved(self, clause: Features) -> None:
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
        thing = {key: value for key, value in card.items() if key not in ("hidden", "at")}
        piece = self.cast.piece(thing if "cards" in thing else {"keyword": "hidden", **thing}, seat)
        said = clause.get("at") or clause.get("to") or card.get("at") or {"area": "battlefield"}
        is_answered = self.coming.get("verb") == "use" and "card" not in self.coming
        if not (self.is_asking or is_answered or "same_turn" in clause):
            self.cast.describe(piece, {"hidden": True, "at": said})
            return
        scene.put(piece, clause.get("from", {}).get("area", "hand"))
        self.time(clause, seat, Speed.SLOW)
        scene.open_for(seat, fast=False)
        place = self.cast.place(said, seat, standing=True)
        if scene.holders.get(place) == seat or "cards" in said:
            scene.control(seat, place)
        tag = entries.ASKED if self.is_asking else None
        scene.do(f"{seat} hides {piece.label} at {place}", attempt=self.is_asking, tag=tag)
        self.may_have_triggered = True

    def equip(self, clause: Features) -> None:
        gear = self.cast.piece(clause["card"], self.player, fits=lambda one: not is_unit(one))
        on = [self.cast.piece(clause["on"], gear.seat, fits=is_unit)] if "on" in clause else []
        self.act(gear, self.use_of(gear, {"how": "equip"}), on, clause)

    def have(self, clause: Features) -> None:
        """To have a spell, unless it is in some zone, is to have its effect."""
        piece = self.object_of(clause, clause.get("who", "AB"))
        if piece is None or (is_spell(piece) and not (piece.at or "cards" in clause["object"])):
            raise CannotStage("It is not clear what is meant.")
        told = {key: value for key, value in clause.items() if key not in ("object", "cards")}
        if "during" in clause or "role" in clause:
            self.situate(clause, [piece])
        if "pending" in clause:
            self.pending(clause)
        elif self.scene.moves and piece.now and clause["verb"] == "be":
            self.claims.append(lambda trace: entries.is_so(trace, piece, told, ever=True))
        elif "also" not in clause or "at" not in clause["object"]:
            self.cast.describe(piece, told)
        if is_spell(piece) and piece not in self.acted and not (piece.at or "as_it_is" in clause):
            self.act(piece, self.use_of(piece, {}), [], {})
            self.resolve()
        self.subject = piece
        is_only = "only" in clause or "alone" in clause["object"]
        self.only += [piece] if is_only and piece.now not in BATTLEFIELDS else []
        if also := clause.get("also"):
            second = self.cast.piece(also, piece.seat)
            self.cast.describe(second, {} if "at" in also else told)
            self.cast.describe(piece, {} if piece.at else {"at": also.get("at", {})})

    def lack(self, clause: Features) -> None:
        is_anybodys = "everybody" in clause and clause["lacking"] == "own"
        if self.scene.moves:
            raise CannotStage("What is not there must be said first.")
        self.lacking.append((self.player, "target" if is_anybodys else clause["lacking"]))

    def points(self, clause: Features) -> None:
        self.scene.side(self.player).points = clause["amount"]

    def control(self, clause: Features) -> None:
        self.scene.control(self.player, self.cast.place(clause["at"], self.player, standing=True))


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
    "setting": Story.situate,
    "win_combat": Story.win_combat,
    "pass": Story.pass_,
}
