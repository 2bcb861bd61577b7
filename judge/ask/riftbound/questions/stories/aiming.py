"""What a card is aimed at where nobody says, and where it sends what it moves or plays."""

from __future__ import annotations

from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking import things_in
from judge.ask.riftbound.questions.records import claims
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.matching import is_permanent, is_spell, is_unit
from judge.ask.riftbound.questions.stories.places import is_particular
from judge.ask.riftbound.questions.stories.timing import Timing
from judge.ask.riftbound.staging import Act, CannotStage, Piece, Use, other
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.riftbound.staging.scene import March
from judge.ask.varying import Way
from judge.games.riftbound.language.terms import Place

INTO_THE_FIGHT = {"area": "battlefield", "known": True}
# These turn on where the units are.
OF_GROUND = ("score", "conquer", "attack", "defend", "combat", "showdown", "role")
PILES = ("deck", "hand", "trash")
A_UNIT = Piece("A", None, "")


class Aiming(Timing):
    def implied_aim(self, piece: Piece, use: Use | None, clause: Features) -> list[Piece]:
        """All that a player has, or the units in a base at which a spell is played."""
        place = clause.get("at", {})
        if place.get("area") == "base" and is_spell(piece) and not abilities.does(use, "move"):
            seat = place.get("side", other(piece.seat))
            there = [one for one in self.cast.mentioned if one.holds_ground and one.seat == seat]
            return there or [self.scene.unit(seat)]
        return list(filter(abilities.may_aim_at(use), self.only))

    def likely_aim(self, piece: Piece, use: Use | None) -> list[Piece]:
        """With no target named, it is one that has been or will be spoken of, if any fits."""
        if not abilities.wants_objects(use):
            return []
        seats, fits = abilities.seats_aimed_at(use, piece.seat), abilities.may_aim_at(use)
        known = [
            one
            for one in reversed(self.cast.mentioned)
            if one is not piece and fits(one) and (one in self.scene.chain or not is_spell(one))
        ]
        known = [one for one in known if self.focus or not abilities.watches_plays(one.card)]
        known.sort(key=lambda one: one.seat != seats[0])
        options: list[Features | Piece | None] = [*self._yet_to_come(piece), *known[:2], None]
        picked = self.variant.pick(Way.FIRST, {str(n): one for n, one in enumerate(options)})
        if picked is None or isinstance(picked, Piece):
            return [picked] if picked else []
        return [self.cast.piece(picked, seats, Way.ANY, fits)]

    def only_foe(self, piece: Piece, use: Use) -> list[Piece]:
        """A trigger in a fight is aimed at the enemy that was told of, and not at a stand-in."""
        fight, fits = self.scene.fight, abilities.may_aim_at(use)
        if not (fight and piece.now == fight.to and abilities.wants_objects(use)):
            return []
        seat = abilities.seats_aimed_at(use, piece.seat)[0]
        there = {one for one in self.cast.mentioned if one.now == fight.to and one.seat == seat}
        foes = [one for one in there if one.seat != piece.seat and is_unit(one) and fits(one)]
        return [] if foes[1:] else foes

    def _yet_to_come(self, piece: Piece) -> list[Features]:
        """What the response to it is aimed at, and what the question is about."""
        coming, focus = self.coming, self.focus
        answered = "response" in coming and (coming.get("on") or coming.get("object"))
        things = (thing for clause in self.clauses for thing in things_in(clause))
        is_named = any(piece.label in one.get("cards", ()) for one in things)
        cards = map(self.cast.card, focus.get("cards", ()) if focus else ())
        is_onlooker = any(abilities.watches_plays(one) for one in cards)
        is_new = focus and not (self.cast.known(focus) or is_onlooker)
        focus = focus if is_named and is_new else None
        things = (one for one in (answered, focus) if one and self.cast.known(one) is not piece)
        return [one for one in things if one.keys().isdisjoint(("it", "part"))]

    def destination(
        self, piece: Piece, use: Use | None, on: list[Piece], clause: Features
    ) -> str | None:
        """Where a line sends something. A place that is no destination is where the targets are."""
        said = clause.get("to") or (INTO_THE_FIGHT if {"inward", "against"} & clause.keys() else {})
        said = {} if said.get("area") == "hand" else said
        if is_permanent(piece) and (use is None or use.is_play):
            return self._entry(piece, on, said or clause.get("at", {}), clause)
        if abilities.does(use, "move"):
            return self._where_it_moves(piece, use, on, said, clause)
        if abilities.has(piece, "play") or abilities.has(piece, "play_token"):
            self.steer(piece.seat, said or clause.get("at", {}))
        elif where := clause.get("at") or said:
            # A spell is "at" the place of its targets.
            each = (self.aims.get(one, []) if is_spell(one) else [one] for one in on)
            self._aim_there(piece, [it for one in each for it in one], where)
        return None

    def steer(self, seat: str, said: Features) -> None:
        """Have what an effect plays go to a place, if it may. That it did is claimed or asked."""
        if said.get("area") in ("base", "battlefield"):
            place = self._place_to_enter(seat, said)
            self.scene.answers.insert(0, f"{seat} chooses {place}")

    def _place_to_enter(self, seat: str, said: Features) -> str:
        place = self.cast.places.of(said, seat, standing=True)
        is_unclaimed = said.keys().isdisjoint(("side", "open", "other", "role"))
        if is_unclaimed and place in BATTLEFIELDS and self.scene.holders.get(place, seat) == seat:
            self.scene.control(seat, place)
        return place

    def _entry(self, piece: Piece, on: list[Piece], said: Features, clause: Features) -> str | None:
        if "by" in clause:
            # It is its effect that the clause tells of.
            if clause["verb"] in ("fetch", "token"):
                self.steer(piece.seat, said)
            elif "at" in clause and on:
                self._aim_there(piece, on, clause["at"])
            return None
        if not said:
            return None
        if piece.statuses.get("facedown"):
            is_here = self.cast.places.of(said, piece.seat, standing=True) == piece.at
            is_elsewhere = "to" in clause and not on and not {"other", "role"}.isdisjoint(said)
            if not is_here or is_elsewhere:
                raise CannotStage("A facedown card has no choice of place.")
            return None
        self.cast.placed.add(piece)
        place = self._place_to_enter(piece.seat, said)
        if place == "base":
            self.scene.put(piece, piece.at or "hand")  # from facedown it could not go there
        return place

    def _where_it_moves(
        self, piece: Piece, use: Use | None, on: list[Piece], said: Features, clause: Features
    ) -> str | None:
        places, scene = self.cast.places, self.scene
        if on and "from" in clause:
            scene.put(on[0], places.of(clause["from"], on[0].seat, standing=True))
        elif on and "leaving" in clause:
            scene.put(on[0], "battlefield")
        if "at" in clause:
            self._aim_there(piece, on, clause["at"])
        if (
            "back" in clause
            and not said
            and on
            and on[0].at in BATTLEFIELDS
            and on[0].now != on[0].at
        ):
            said = {"area": "battlefield", "named": on[0].at}
        if not said:
            is_scored = any(one.get("verb") in OF_GROUND for one in self.clauses if "asked" in one)
            if is_scored and abilities.chooses_destination(use) and "leaving" not in clause:
                raise CannotStage("It is not clear where it goes.")
            return None
        to = places.of(said, on[0].seat if on else piece.seat)
        if on and to == on[0].now and to in BATTLEFIELDS and not is_particular(said):
            to = scene.other_battlefield(to)
        if to in BATTLEFIELDS and abilities.may_aim_at(use)(A_UNIT):
            if not on:
                on.append(self.cast.mention(scene.unit(abilities.seats_moved(use, piece.seat))))
            scene.put(on[0], on[0].now or "base")
        if abilities.chooses_destination(use):
            return to
        if to in BATTLEFIELDS and not self.is_asking:
            self.claims.append(partial(claims.is_ever_at, on[-1] if on else piece, to))
        return None

    def _aim_there(self, piece: Piece, on: list[Piece], where: Features) -> None:
        for one in on:
            self.scene.put(one, self.cast.places.of(where, one.seat, standing=True))
            self.cast.placed.add(one)
        if not on:
            if self.is_asking and not ("cards" in where or piece.statuses.get("facedown")):
                raise CannotStage("It is not clear what is there.")
            self.cast.places.of(where, piece.seat)

    def check_aim(self, done: Act, on: list[Piece], clause: Features, *, is_guess: bool) -> None:
        """Only what is asked may be aimed amiss, and then not because of where we put a unit."""
        label = done.piece.label
        for piece, slot in done.misfits:
            is_out_of_reach = (
                slot.wanted.at in (Place.BATTLEFIELD, Place.HERE) and piece.now == "base"
            )
            if (
                is_guess
                or not self.is_asking
                or (is_out_of_reach and piece not in self.cast.placed)
            ):
                raise CannotStage(f"{label} cannot be aimed at that.")
            if slot.wanted.side and not self._is_side_settled(
                done, piece, slot.usual_seat(done.piece.seat)
            ):
                raise CannotStage("Nobody said whose it is.")
            if self._costs_as_we_chose(piece, slot.wanted.max_energy):
                raise CannotStage("It was we who chose a spell of that cost.")
            self.misaimed = done
        if not (is_guess or (self.is_asking and "by" in clause) or set(on) <= set(done.about)):
            raise CannotStage(f"{label} has nothing to do with that.")
        if (
            is_guess
            and any(one.now in PILES and not is_spell(one) for one in on)
            and not abilities.has(done.piece, "play")
        ):
            raise CannotStage("Nobody said that it is not in play.")
        is_paired = abilities.can(done.piece, "counter") and done.targets[1:]
        is_paired = is_paired or (
            abilities.has_a_relative_limit(done.use) and done.about[len(on) :]
        )
        if is_paired and not done.misfits:
            # Its targets must suit each other, and we chose one of them.
            self.claims.append(lambda trace: not trace.refusal or trace.refusal.reason != "target")
        self._check_our_guesses(done)
        items = self.scene.chain[:-1]
        answered = [one for item in items for one in (item, *self.aims.get(item, ()))]
        is_apart = done.targets and set(done.targets).isdisjoint(answered)
        if is_guess and is_apart and any(map(is_unit, answered)) and not self.is_asking:
            raise CannotStage(f"{label} would have no bearing.")

    def _costs_as_we_chose(self, piece: Piece, limit: object) -> bool:
        if not (piece.card and is_spell(piece) and isinstance(limit, int)):
            return False
        is_too_dear = "printed" in self.cast.said[piece] and (piece.card.energy or 0) > limit
        return piece in self.cast.stand_ins and not is_too_dear

    def _check_our_guesses(self, done: Act) -> None:
        """Whose a target is, and where a card is hidden, are not ours to say if they may decide."""
        piece, cast = done.piece, self.cast
        is_sided = cast.question.get("verb") == "deflect"
        is_sided |= any(map(abilities.waits, cast.mentioned))
        is_odd = done.is_against_interest and len({one.seat for one in done.targets}) == 1
        is_said = any(self._is_side_settled(done, one, "") for one in done.targets)
        if is_sided and is_odd and not (is_said or piece in self.helpers):
            raise CannotStage(f"Nobody said that {piece.label} is aimed against its player.")
        own = {one for one in done.about if is_spell(one) and one.seat == piece.seat}
        if self.is_asking and own - cast.owned - {piece}:
            raise CannotStage("Nobody said that it answers its own player's.")
        away = [one for one in done.targets if is_unit(one) and one.now != piece.at]
        is_confined = piece.statuses.get("facedown") and not abilities.has(piece, "not_at")
        if self.is_asking and is_confined and away and cast.placed.isdisjoint((piece, *away)):
            raise CannotStage(f"Nobody said that {piece.label} is hidden elsewhere.")

    def _is_side_settled(self, done: Act, piece: Piece, wanted: str) -> bool:
        """A target may be the wrong player's only if the asker says so."""
        is_said = piece in self.cast.owned and (
            done.piece in self.cast.owned or done.piece.seat == "A"
        )
        return piece.seat == wanted or is_said

    def follow_moves(self, done: Act, clause: Features) -> None:
        """A unit goes where it is said to, and contests a battlefield that is not its player's."""
        for unit, place in done.destinations:
            is_meant = "to" not in clause or (place == "base") == (clause["to"]["area"] == "base")
            if not (is_meant or self.is_asking):
                raise CannotStage(f"{done.piece.label} does not send it there.")
            self.scene.arriving.append((unit, place))
            self.cast.placed.add(unit)
            if place in BATTLEFIELDS and self.scene.holders.get(place) != unit.seat:
                self.scene.fight = self.scene.fight or March(unit.seat, place)
