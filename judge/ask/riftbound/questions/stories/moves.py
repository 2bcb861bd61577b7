"""What the players of a story do with no card: moving, fighting, scoring and ending the turn."""

from __future__ import annotations

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import are_one, has, only, things_in, without
from judge.ask.riftbound.questions.linking.things import is_unit as is_a_unit
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.abilities import Speed
from judge.ask.riftbound.questions.stories.causing import OVERKILL
from judge.ask.riftbound.questions.stories.effects import Effects
from judge.ask.riftbound.questions.stories.matching import is_spell, is_unit
from judge.ask.riftbound.questions.stories.places import is_particular, place_in
from judge.ask.riftbound.staging import CannotStage, Piece, cause, other
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.riftbound.staging.scene import NOBODY
from judge.ask.situations import Wait
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import Occasion
from judge.games.riftbound.model.modes import Mode

PILES = ("hand", "trash", "champion", "deck")


class Moves(Effects):
    def attack(self, clause: Features) -> None:
        scene, unit = self.scene, self._mover(clause)
        if scene.fight and (unit.now == scene.fight.to or unit.seat == scene.fight.seat):
            if unit.seat != scene.fight.seat and clause["verb"] == "attack":
                raise CannotStage("The other player is attacking.")
            if unit.now != scene.fight.to and self.is_asking:
                return self._march(unit, scene.fight.to, clause)
            self._settle_place(clause, unit)
            return scene.put(unit, scene.fight.to)
        said = place_in(clause)
        place = self.cast.places.of(said, unit.seat) if is_particular(said) else None
        if "open" not in said and self.scene.holders.get(place or "") != NOBODY:
            if defender := self._defender(clause, other(unit.seat)):
                scene.put(defender, place or "battlefield")
            place = scene.control(other(unit.seat), defender.now if defender else place)
        self.cast.places.last = place
        self._march(unit, place or "battlefield", clause)
        self.cast.mention(unit)
        return None

    def _settle_place(self, clause: Features, unit: Piece) -> None:
        """A combat that is going on must be where the clause says."""
        said, fight = place_in(clause), self.scene.fight
        if fight and is_particular(said) and self.cast.places.of(said, unit.seat) != fight.to:
            raise CannotStage("The combat is elsewhere.")

    def _defender(self, clause: Features, seat: str) -> Piece | None:
        if "against" not in clause:
            unit = self.latest_unit(seat)
            return unit if unit and unit.now != "base" else None
        piece = self.cast.piece(clause["against"], seat)
        if piece.seat != seat or is_spell(piece):
            raise CannotStage("A unit attacks only enemies.")
        # To attack into a legend is to attack its player.
        return piece if is_unit(piece) else None

    def defend(self, clause: Features) -> None:
        if has(clause.get("by", {}), "mover"):
            thing = clause.get("aim") or clause.get("object") or {"kind": "unit", "fresh": True}
            moved = {"verb": "move", "object": thing, "inward": True, "role": "defender"}
            return self.effect({**without(clause, "aim"), **moved})
        unit = self._standing(clause)
        enemy = None if self.scene.fight else self._defender(clause, other(unit.seat))
        enemy = enemy or (None if self.scene.fight else self.scene.unit(other(unit.seat)))
        self.cast.places.last = self.scene.combat(enemy and self.cast.mention(enemy), unit)
        for twin in self.cast.with_twins([unit, *self._companions(clause, unit)])[1:]:
            self.scene.combat(defender=twin)
        self.cast.mention(unit)
        self.may_have_triggered = True
        return None

    def _companions(self, clause: Features, unit: Piece) -> list[Piece]:
        is_along = is_a_unit(clause.get("by", {})) and clause["verb"] != "move"
        thing = clause.get("also") or (clause["by"] if is_along else None)
        return [self.cast.piece(thing, unit.seat, fits=is_unit)] if thing else []

    def move(self, clause: Features) -> None:
        if is_a_unit(clause.get("by", {})) and not has(clause["by"], "mover"):
            clause = {**without(clause, "by"), "also": clause["by"]}
        if "pushed" in clause and "after_combat" in clause and "by" not in clause:
            return self.effect({**without(clause, "to"), "verb": "recall"})
        if self._is_an_escape(clause):
            clause = {**clause, "response": True}
        if unit := self._spent_mover(clause):
            clause = self._by_a_card(unit, clause)
        if self._is_by_an_effect(clause):
            return self.effect(clause)
        if "gank" in clause and "object" not in clause:
            clause = {**clause, "object": {"kind": "unit"}}
        if "gank" in clause and "cards" not in clause["object"]:
            clause["object"].setdefault("having", "ganking")
        unit = self._mover(clause)
        if clause.get("from", {}).get("area") in PILES:
            raise CannotStage("That is no move.")
        if "from" in clause:
            self.scene.put(unit, self.cast.places.of(clause["from"], unit.seat, standing=True))
        elif "gank" in clause or "leaving" in clause:
            self.scene.put(unit, "battlefield")
        if "against" in clause or ("inward" in clause and "to" not in clause):
            return self.attack({**clause, "object": self.cast.thing_for(unit)})
        return self._march(unit, self._heading(unit, clause), clause)

    def _spent_mover(self, clause: Features) -> Piece | None:
        """The unit that is told to move, if its own move has exhausted it."""
        thing = clause.get("object")
        unit = self.cast.known(thing) if thing else self.latest_unit(clause.get("who", "A"))
        is_readied = any(abilities.does(use, "ready") for use in self.acted.values())
        is_bare = clause.keys().isdisjoint(("by", "pushed", "response", "next_turn", "turn"))
        is_spent = unit and unit.marches and not (is_readied or self.is_asking or self.scene.fight)
        is_elsewhere = not place_in(clause).keys().isdisjoint(("other", "cards"))
        return unit if is_spent and is_bare and not is_elsewhere else None

    def _by_a_card(self, unit: Piece, clause: Features) -> Features:
        is_out = unit.now in BATTLEFIELDS
        to = {"area": "base"} if is_out else {"area": "battlefield", "known": True}
        unsaid = {"object": self.cast.thing_for(unit), "to": to, "who": unit.seat}
        return {**unsaid, **without(clause, "leaving", "back"), "by_a_spell": True}

    def _is_an_escape(self, clause: Features) -> bool:
        """Whether a unit is moved while the other player's item is aimed at it."""
        unit = self.cast.known(clause["object"]) if "object" in clause else None
        items = (one for one in self.scene.chain[-1:] if unit in self.aims.get(one, ()))
        threats = (one for one in items if not abilities.does(self.acted[one], "move"))
        is_then = not (self.is_asking or self.has_had_effect or {"later", "by"} & clause.keys())
        return is_then and any(unit and one.seat != unit.seat for one in threats)

    def _is_by_an_effect(self, clause: Features) -> bool:
        side = clause.get("object", {}).get("side")
        is_theirs = "who" in clause and side == other(clause["who"])
        is_waiting = any(
            abilities.does(self.acted.get(one), "move") for one in self.scene.chain[-1:]
        )
        is_out_of_one = "leaving" in clause and (
            "during" in clause or "fight" in clause.get("from", ())
        )
        is_mid_fight = (
            (self.scene.fight or is_out_of_one) and not self.is_asking and "later" not in clause
        )
        return (
            is_theirs
            or is_waiting
            or bool(is_mid_fight)
            or not clause.keys().isdisjoint(("by", "by_a_spell", "pushed", "response"))
        )

    def _heading(self, unit: Piece, clause: Features) -> str:
        said = place_in(clause)
        if said and (unit.now not in BATTLEFIELDS or is_particular(said)):
            return self.cast.places.of(said, unit.seat)
        if unit.now not in BATTLEFIELDS:
            return "battlefield"
        is_home = (not said or said["area"] == "base") and "gank" not in clause
        return "base" if is_home else self.scene.other_battlefield(unit.now)

    def conquer(self, clause: Features) -> None:
        seat, said = clause.get("who", "A"), place_in(clause)
        if self.scene.turn == other(seat) and clause.keys() & {"same_turn", "after_combat"}:
            clause = {"turn": other(seat), **clause}
        if "object" not in clause and not self.scene.fight and self._has_no_free_unit(seat):
            self.cast.mention(self.scene.unit(seat))
        if not self.scene.fight and (clause.get("turn", seat) != seat or "by" in clause):
            self._bring_to_conquer(clause)
        elif not self.scene.fight:
            unit = self._mover(clause)
            to = self.cast.places.of(said, unit.seat) if said else "battlefield"
            self._march(unit, to, clause)
        self._win_the_combat(clause)

    def _has_no_free_unit(self, seat: str) -> bool:
        unit = self.latest_unit(seat)
        return bool(unit and unit.now in BATTLEFIELDS and not unit.has("ganking"))

    def _bring_to_conquer(self, clause: Features) -> None:
        """With no Standard Move, it takes an effect: the turn player's, unless one is named."""
        unit, said = self._mover(clause), place_in(clause)
        to = said if is_particular(said) else {"area": "battlefield", "open": True}
        how = only(clause, "by", "turn") | ({} if "by" in clause else {"who": clause["turn"]})
        self.effect({"verb": "move", "object": self.cast.thing_for(unit), "to": to, **how})
        self.player = unit.seat

    def win_combat(self, clause: Features) -> None:
        if not self.scene.fight:
            self.attack(clause)
        self._win_the_combat(clause)

    def _win_the_combat(self, clause: Features) -> None:
        self.resolve()
        unit = self.object_of(clause, "AB")
        seat = unit.seat if unit else self.player
        for one in self.fighters():
            one.likely = OVERKILL if one.seat == seat else 1
        self.scene.moves.append(Wait(lambda read: not read("game", "showdown")))
        self.scene.fight, self.scene.chain, self.may_have_triggered = None, [], True
        since = None if "again" in clause else self.last_tag  # to retake it is no conquer
        self.claim({"verb": clause["verb"], "who": seat, "since": since})

    def hold(self, clause: Features) -> None:
        said = place_in(clause)
        is_of_both = "every" in said and self.scene.mode is Mode.DUEL
        if is_of_both:
            self.cast.places.mean(said, self.scene.battlefield_of(self.player))
        unit = self._standing(clause)
        if is_of_both:
            self.scene.unit(unit.seat, at=self.scene.other_battlefield(unit.now))
        self.settle()
        cause(self.scene, Occasion.HOLD, unit)
        self.claims.append(lambda trace: entries.signs(trace, {"verb": "hold"}, who=unit.seat))
        self.may_have_triggered = True

    def showdown(self, clause: Features) -> None:
        unit, said = self._mover(clause), clause.get("at") or clause.get("to")
        self._march(unit, self.cast.places.of(said, unit.seat) if said else "battlefield", clause)

    def end_turn(self, clause: Features) -> None:
        self.settle()
        self.scene.pass_turn_to(self.player)
        self.scene.end_turn()
        self.may_have_triggered = True

    def pass_(self, clause: Features) -> None:
        self.situate(clause)
        if not (self.scene.chain or self.scene.fight):
            raise CannotStage("There is nothing to pass on.")
        self.scene.do(f"{self.player} passes")

    def _standing(self, clause: Features) -> Piece:
        unit = self._mover(clause)
        if said := place_in(clause):
            self.scene.put(unit, self.cast.places.of(said, unit.seat, standing=True))
        return unit

    def _mover(self, clause: Features) -> Piece:
        """The unit that is named, or else the player's last, or the one that is asked about."""
        seat = clause.get("who")
        unit = self.object_of(clause, seat or "AB")
        unit = unit or self._last_free_unit(seat or "A") or self._focal_unit(seat or "A")
        if not is_unit(unit) or seat not in (None, unit.seat) or unit.now in PILES:
            raise CannotStage(f"{unit.label} cannot do that.")
        self.player, self.subject = unit.seat, self.cast.mention(unit)
        self.cast.alone += [unit] if "alone" in clause else []
        return unit

    def _last_free_unit(self, seat: str) -> Piece | None:
        """In "I play it and then attack", it is exhausted and another is meant."""
        unit = self.latest_unit(seat)
        is_new = unit and unit.now == "base" and unit.at == "hand" and not self.is_asking
        return None if unit and is_new and not abilities.may_enter_ready(unit) else unit

    def _focal_unit(self, seat: str) -> Piece:
        focus = self.focus or {}
        named = self.cast.cards_of(focus)
        told = (thing for one in self.clauses if "asked" not in one for thing in things_in(one))
        is_told = any(are_one(thing, focus) for thing in told)
        is_one = named and not is_told and all(card.type is CardType.UNIT for card in named)
        piece = self.cast.piece(focus, seat) if is_one else None
        return piece if piece and piece.seat == seat else self.scene.unit(seat)

    def _march(self, unit: Piece, to: str, clause: Features) -> None:
        if self.is_asking:
            self.time(clause, unit.seat, Speed.SLOW)
        else:
            self.settle()
            self.situate(only(clause, "turn", "next_turn"))
            if "opens" in clause:
                self.scene.pass_turn_to(unit.seat)
        was = unit.now
        march = self.scene.move(unit, to, attempt=self.is_asking, tag=self.new_tag())
        self.cast.placed.add(unit)
        self.cast.places.last = next(one for one in (unit.now, was, None) if one != "base")
        for twin in self.cast.with_twins([unit, *self._companions(clause, unit)])[1:]:
            self.scene.join(twin, march)
        self.may_have_triggered = True
