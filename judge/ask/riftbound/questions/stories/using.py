"""Using a card in a story: playing it, activating it, or having it trigger."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking import things_in
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.cast import is_permanent, is_spell, is_unit
from judge.ask.riftbound.questions.stories.timing import Timing
from judge.ask.riftbound.staging import (
    Act,
    CannotStage,
    Job,
    Piece,
    Scene,
    Use,
    UseKind,
    aim,
    cause,
    helper,
    other,
    stage,
    uses,
)
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.riftbound.staging.scene import March
from judge.ask.varying import Variant, Way
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import KeywordName, Occasion
from judge.games.riftbound.model.events import E

SIZED = ("damage", "pump")
INTO_THE_FIGHT = {"area": "battlefield", "known": True}
ELSEWHERE = {"area": "battlefield", "other": True}
A_UNIT = Piece("A", None, "")
STANDING = (UseKind.PASSIVE, UseKind.REPLACEMENT)
# The option of a line that each word for a card, or for how it is played, stands for.
ADJECTIVES = {"repeated": "repeat", "accelerated": "accelerate", "flowed": "flow"}
OPTIONS = {"additional": "additional cost"}


def manner(thing: Features) -> Features:
    return next(({"option": option} for said, option in ADJECTIVES.items() if said in thing), {})


def _when(clause: Features) -> Features:
    return {key: clause[key] for key in ("response", "during", "turn") if key in clause}


def _hiding_place(piece: Piece, said: Features | None = None) -> dict[str, object]:
    """A card that swaps with a unit elsewhere is of use only away from the action."""
    return {"at": ELSEWHERE} if abilities.has(piece, "not_at") and not said else {}


class Using(Timing):
    """A card with no target named is aimed at what is `coming` in the next clause, or at the
    `focus` of the question. `lacking` has what each player is said not to have, and `only` what is
    said to be all that they have. `misaimed` is a use on something that does not fit it."""

    def __init__(self, scene: Scene, variant: Variant, clauses: Sequence[Features]) -> None:
        super().__init__(scene, variant, clauses)
        self.coming: Features = {}
        aimed = (one.get("on") or one.get("object") for one in clauses if "response" in one)
        self._answered = {name for thing in aimed if thing for name in thing.get("cards", ())}
        self._named = {
            name for one in clauses for it in things_in(one) for name in it.get("cards", ())
        }
        self.focus: Features | None = None
        self.lacking: list[tuple[str, str]] = []
        self.only: list[Piece] = []
        self.misaimed: Act | None = None

    def use(self, clause: Features) -> None:
        thing = clause.get("card", {})
        seats = self._users(clause)
        if "ambush" in clause and "cards" not in thing and "same" not in thing:
            thing["having"] = "ambush"
        if thing:
            piece = self.cast.piece(thing, seats or "AB", fresh=self._is_another(clause, seats))
        else:
            piece = helper(self.scene, Job.DRAW, (seats or "B")[0], "hand")
        if "by" in clause:
            raise CannotStage("It is not clear what it is done with.")
        use = self.use_of(piece, {**clause, **thing})
        roles = (*["object"] * ("passive" in clause), "on", "also")
        on = [self._aim(clause[role], piece, use) for role in roles if role in clause]
        on += [self.cast.piece(clause["fetches"], piece.seat)] if "fetches" in clause else []
        answers = {"response": True} if abilities.does_only_answer(piece) else {}
        self.act(piece, use, on, {**clause, **manner(thing), **answers})
        if on and {"amount", "size"} & clause.keys() and not self.is_asking:
            verb = next((one for one in SIZED if abilities.does(use, one)), "")
            self.claims.append(lambda trace: entries.is_sized(trace, clause, on[0], verb))

    def _users(self, clause: Features) -> str:
        """The player who uses a card, if anything says."""
        item = self.on_chain(clause["response_to"], clause) if "response_to" in clause else None
        if "who" in clause:
            return str(clause["who"])
        if self.is_asking and "card" not in clause:
            return other(self.scene.chain[-1].seat if self.scene.chain else self.player)
        if self.is_asking and "on" in clause and "side" in clause["on"]:
            return "A"
        if item or ("response" in clause and self.scene.chain):
            return other((item or self.scene.chain[-1]).seat)
        if "passive" in clause and (victim := self.object_of(clause, "AB")):
            use = uses(self.cast.card(clause["card"]["cards"][0]))[0]
            return victim.seat if "own" in clause else abilities.seats_aimed_at(use, victim.seat)
        return ""

    def _is_another(self, clause: Features, seats: str) -> bool:
        """Whether a card is a further copy, since the one that was mentioned cannot be meant."""
        known = self.cast.known(clause["card"], seats=seats or "AB")
        if known is None or known.is_a(CardType.BATTLEFIELD):
            return False
        if is_spell(known) and known in self.acted:
            is_own = clause.get("who", known.seat) == known.seat
            if "same" in clause["card"] or (is_own and self.is_asking):
                raise CannotStage(f"{known.label} has been played.")
            return True
        return clause.get("who") == other(known.seat)

    def _aim(self, thing: Features, piece: Piece, use: Use | None) -> Piece:
        if abilities.does_only_answer(piece):
            return self.on_chain(thing, {"who": piece.seat})
        fits = abilities.may_aim_at(use) if "it" in thing or "target" in thing else None
        return self.cast.piece(thing, abilities.seats_aimed_at(use, piece.seat), self.way, fits)

    def use_of(self, piece: Piece, said: Features, verb: str | None = None) -> Use | None:
        if piece.card is None:
            return None
        if not (found := abilities.meant(piece, said, verb)):
            raise CannotStage(f"{piece.label} has no such ability.")
        return self.variant.pick(self.way, {str(n): one for n, one in enumerate(found)})

    def on_chain(self, thing: Features, clause: Features) -> Piece:
        """What a clause responds to, which is put on the chain if it is not there yet."""
        responder = clause.get("who", "A")
        piece = self.cast.piece(thing, other(responder) + responder)
        is_just_done = "same" in thing and "part" not in thing and self.may_have_triggered
        if piece in self.scene.chain or is_just_done:
            return piece
        if is_spell(piece) and piece in self.acted:
            raise CannotStage(f"{piece.label} has resolved.")
        with self.telling():
            use = self.use_of(piece, {**thing, **({"how": "play"} if "played" in thing else {})})
            if use and use.kind in STANDING:
                return self._keyword_triggers(piece, use)
            on = [self._aim(thing["on"], piece, use)] if "on" in thing else []
            self.act(piece, use, on, manner(thing))
        return piece

    def _keyword_triggers(self, piece: Piece, use: Use) -> Piece:
        if getattr(use.ability, "keyword", None) is not KeywordName.TEMPORARY:
            raise CannotStage("That uses no chain.")
        self.scene.put(piece, piece.now or ("battlefield" if is_unit(piece) else "base"))
        cause(self.scene, Occasion.BEGINNING_PHASE, piece)
        self.scene.wait_for(piece)
        self.acted[piece], self.aims[piece] = use, [piece]
        return piece

    def act(self, piece: Piece, use: Use | None, on: list[Piece], clause: Features) -> None:
        """Put a piece to a use, at the time that the clause says."""
        if use and use.kind in STANDING and ("hidden" in clause or piece.statuses.get("facedown")):
            self.act(
                piece, self.use_of(piece, {"how": "play"}), [], {"hidden": True, **_when(clause)}
            )
            self.aims[piece] = on
        elif use and use.kind in STANDING:
            self.stand(piece, on[0] if on else self.latest_unit(piece.seat), use)
        elif use and use.kind is UseKind.TRIGGER and not use.is_play and self._has_fired(piece):
            self._stood.add(piece)
            self.acted[piece], self.aims[piece] = use, aim(self.scene, piece, use, on)
            self.scene.wait_for(piece)
        elif use and use.kind is UseKind.TRIGGER and not use.is_play:
            self.situate({key: clause[key] for key in ("turn", "mode") if key in clause})
            self._stage(piece, use, on, {key: clause[key] for key in ("to", "by") if key in clause})
        else:
            self.take_roles()
            if self._is_played_into_a_response(piece, use):
                clause = {"to": {"area": "battlefield"}, **clause}
            self._put_at_source(piece, clause)
            is_going = abilities.does(use, "move") and "leaving" not in clause and "to" in clause
            fighters = (
                [] if is_going or "inward" in clause else [*on, piece][: len(on) + bool(piece.at)]
            )
            self.time(clause, piece.seat, abilities.speed(piece, use), fighters)
            self._stage(piece, use, on or self._implied_aim(piece, use, clause), clause)

    def _is_played_into_a_response(self, piece: Piece, use: Use | None) -> bool:
        """Most of what could answer a unit reaches it only at a battlefield."""
        if use is None or self.is_asking or piece.at or not is_unit(piece):
            return False
        return use.is_play and use.card.name in self._answered

    def _has_fired(self, piece: Piece) -> bool:
        """Whether what was told so far is what sets off a piece's trigger."""
        if not self.scene.moves:
            return False
        if self.is_asking:
            return True
        if has_fired := self.variant.pick(Way.FIRST, {"it has": True, "it has not": False}):
            self.claims.append(lambda trace: entries.of(trace, E.ABILITY_TRIGGERED, piece))
        return has_fired

    def _put_at_source(self, piece: Piece, clause: Features) -> None:
        source = clause.get("from", {})
        if clause.get("option") == "flow":
            self.scene.put(piece, "trash")
        elif source.get("area") in ("hand", "trash", "champion"):
            self.scene.put(piece, source["area"])
        elif piece.at is None and "hidden" in clause:
            there = clause.get("at", {}) if clause.keys().isdisjoint(("on", "by")) else {}
            self.cast.describe(
                piece,
                {"hidden": True, "at": source or there} | _hiding_place(piece, source or there),
            )
        elif piece.at is None and "by" in clause and piece.has("hidden") and self.scene.chain:
            self.cast.describe(piece, {"hidden": True} | _hiding_place(piece))
        elif piece.at is None and self.is_asking and piece.has("hidden") and is_spell(piece):
            places = {"it is in hand": False, "it is facedown": True}
            if "response" in clause and self.variant.pick(Way.ALL, places, "where the card is"):
                self.cast.describe(piece, {"hidden": True})
            else:
                self.scene.put(piece, "hand")

    def _stage(self, piece: Piece, use: Use | None, on: list[Piece], clause: Features) -> None:
        scene = self.scene
        self.lacking += [(piece.seat, clause["lacking"])] if "lacking" in clause else []
        is_guess = not on and not self.lacking
        is_coming = abilities.does(use, "move") and ("inward" in clause or "to" in clause)
        is_guess = is_guess and not (is_coming and clause.get("to", {}).get("area") != "base")
        on = self.cast.with_twins(self._likely_aim(piece, use) if is_guess else on)
        to = self._destination(piece, use, on, clause)
        option: str = clause.get("option", "")
        options = [OPTIONS.get(option, option)] if option else []
        tag, before = entries.ASKED if self.is_asking else f"{len(scene.moves)}", len(scene.pieces)
        done = stage(
            scene,
            piece,
            use,
            on=on,
            to=to,
            options=options,
            attempt=self.is_asking,
            tag=tag,
            spare=[] if self.lacking else self._spare(),
        )
        if done.misfits and (is_guess or not self.is_asking):
            raise CannotStage(f"{piece.label} cannot be aimed at that.")
        if not (is_guess or (self.is_asking and "by" in clause) or set(on) <= set(done.about)):
            raise CannotStage(f"{piece.label} has nothing to do with that.")
        self.misaimed = done if done.misfits else self.misaimed
        self._take_away(scene.pieces[before:])
        self._claim_timing(clause, tag)
        self._keep_to_the_story(done, clause, is_guess=is_guess)
        self.acted[piece], self.aims[piece] = done.use, done.about
        self.player, self.may_have_triggered = piece.seat, True
        self.subject = self.cast.mention(piece)
        for one in reversed(done.about):
            self.subject = self.cast.mention(one) if is_spell(piece) else self.subject
            self.cast.mentioned = [*{one} - {*self.cast.mentioned}, *self.cast.mentioned]

    def _spare(self) -> list[Piece]:
        """The units that are fighting, which is what a card is aimed at if nothing says."""
        fight = self.scene.fight
        return [
            one for one in self.scene.pieces if fight and one.now == fight.to and one.holds_ground
        ]

    def _keep_to_the_story(self, done: Act, clause: Features, *, is_guess: bool) -> None:
        """A response bears on what it answers, and a unit goes where it is said to."""
        answered = [
            one for item in self.scene.chain[:-1] for one in (item, *self.aims.get(item, ()))
        ]
        is_apart = done.targets and set(done.targets).isdisjoint(answered)
        if is_guess and is_apart and any(map(is_unit, answered)) and not self.is_asking:
            raise CannotStage(f"{done.piece.label} would have no bearing.")
        for unit, place in done.destinations:
            is_meant = "to" not in clause or (place == "base") == (clause["to"]["area"] == "base")
            if not (is_meant or self.is_asking):
                raise CannotStage(f"{done.piece.label} does not send it there.")
            if place in BATTLEFIELDS and self.scene.holders.get(place) != unit.seat:
                self.scene.fight = self.scene.fight or March(unit.seat, place)

    def _claim_timing(self, clause: Features, tag: str) -> None:
        if turn := clause.get("turn"):
            self.claims.append(lambda trace: entries.before(trace, tag)["turn"] == turn)
        if "response" in clause and not self.is_asking:
            self.claims.append(lambda trace: entries.before(trace, tag)["chain"])
        if clause.get("during") in ("combat", "showdown", "noncombat"):
            self.claims.append(lambda trace: entries.before(trace, tag)["showdown"])

    def _implied_aim(self, piece: Piece, use: Use | None, clause: Features) -> list[Piece]:
        """All that a player has, or the units in a base at which a spell is played."""
        place = clause.get("at", {})
        if place.get("area") == "base" and is_spell(piece) and not abilities.does(use, "move"):
            seat = place.get("side", other(piece.seat))
            there = [one for one in self.cast.mentioned if one.holds_ground and one.seat == seat]
            return there or [self.scene.unit(seat)]
        return list(filter(abilities.may_aim_at(use), self.only))

    def _likely_aim(self, piece: Piece, use: Use | None) -> list[Piece]:
        """With no target named, it is one that has been or will be spoken of, if any fits."""
        if not abilities.wants_objects(use):
            return []
        seats, fits = abilities.seats_aimed_at(use, piece.seat), abilities.may_aim_at(use)
        answered = "response" in self.coming and (
            self.coming.get("on") or self.coming.get("object")
        )
        is_named = piece.label in self._named
        focus = self.focus if is_named and self.focus and not self.cast.known(self.focus) else None
        things = [one for one in (answered, focus) if one and one.keys().isdisjoint(("it", "part"))]
        known = [
            one
            for one in reversed(self.cast.mentioned)
            if one is not piece and fits(one) and (one in self.scene.chain or not is_spell(one))
        ]
        known.sort(key=lambda one: one.seat != seats[0])
        options: list[Features | Piece | None] = [*things, *known[:2], None]
        picked = self.variant.pick(Way.FIRST, {str(n): one for n, one in enumerate(options)})
        if picked is None or isinstance(picked, Piece):
            return [picked] if picked else []
        return [self.cast.piece(picked, seats, Way.ANY, fits)]

    def _destination(
        self, piece: Piece, use: Use | None, on: list[Piece], clause: Features
    ) -> str | None:
        """Where a line sends something. A place that is no destination is where the targets are."""
        is_entering = is_permanent(piece) and (use is None or use.is_play)
        moves = abilities.does(use, "move") and not (is_entering and is_unit(piece))
        sends = (
            moves
            or is_entering
            or abilities.has(piece, "play")
            or abilities.has(piece, "play_token")
        )
        if on and (origin := clause.get("from") if moves else None):
            self.scene.put(on[0], self.cast.place(origin, on[0].seat, standing=True))
        elif on and moves and "leaving" in clause:
            self.scene.put(on[0], "battlefield")
        if is_entering and ("by" in clause or piece.statuses.get("facedown")):
            self._place_of_its_effect(piece, on, clause)
            return None
        said = clause.get("to") or (clause.get("at") if is_entering else None)
        said = said or (INTO_THE_FIGHT if {"inward", "against"} & clause.keys() else None)
        said = None if said and said["area"] == "hand" else said
        if where := None if is_entering else clause.get("at") or (None if sends else said):
            self._aim_there(piece, on, where)
        if not (said and sends):
            return None
        if is_entering:
            return self._entry(piece, said)
        to = self.cast.place(said, on[0].seat if on else piece.seat)
        if moves and to in BATTLEFIELDS and abilities.may_aim_at(use)(A_UNIT):
            on += (
                []
                if on
                else [self.cast.mention(self.scene.unit(abilities.seats_moved(use, piece.seat)))]
            )
            self.scene.put(on[0], on[0].now or "base")
        if moves and to in BATTLEFIELDS and not abilities.chooses_destination(use):
            self.claims.append(lambda trace: entries.arrives(trace, on[-1] if on else piece, to))
        return to if not moves or abilities.chooses_destination(use) else None

    def _place_of_its_effect(self, piece: Piece, on: list[Piece], clause: Features) -> None:
        """A facedown card enters where it is, so any other place is that of what it acts on."""
        if "by" in clause and (where := clause.get("at")) and on:
            self._aim_there(piece, on, where)
        elif "by" not in clause and (said := clause.get("to") or clause.get("at")):
            is_elsewhere = "to" in clause and not {"other", "role"}.isdisjoint(said)
            if is_elsewhere or self.cast.place(said, piece.seat, standing=True) != piece.at:
                raise CannotStage("A facedown card has no choice of place.")

    def _aim_there(self, piece: Piece, on: list[Piece], where: Features) -> None:
        for one in on:
            self.scene.put(one, self.cast.place(where, one.seat, standing=True))
        if not on:
            if self.is_asking and not ("cards" in where or piece.statuses.get("facedown")):
                raise CannotStage("It is not clear what is there.")
            self.cast.place(where, piece.seat)

    def _entry(self, piece: Piece, said: Features) -> str:
        place = self.cast.place(said, piece.seat, standing=True)
        is_unclaimed = said.keys().isdisjoint(("side", "open", "other", "role"))
        if is_unclaimed and place in BATTLEFIELDS and not self.scene.fight:
            self.scene.control(piece.seat, place)
        return place

    def _take_away(self, supplied: Sequence[Piece]) -> None:
        """What was supplied for a card, but is said not to be there, starts out of the way."""
        for piece, (seat, what) in product(supplied, self.lacking):
            is_lacked = {
                "own": is_unit(piece) and piece.seat == seat,
                "enemy": is_unit(piece) and piece.seat != seat,
                "gear": piece.is_a(CardType.GEAR),
                "target": is_permanent(piece),
            }
            if is_lacked.get(what):
                piece.at = piece.now = "banishment"
                piece.wearer = None
                piece.statuses.clear()
                self.scene.controlled.clear()
        for seat in (seat for seat, what in self.lacking if what == "cards"):
            self.scene.side(seat).spare = 0
