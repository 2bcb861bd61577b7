"""Putting a piece to one use, from the right place and at the right time."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import product

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import has, only, things_in, without
from judge.ask.riftbound.questions.linking.things import is_spell as is_a_spell
from judge.ask.riftbound.questions.records import claims, entries
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.aiming import Aiming
from judge.ask.riftbound.questions.stories.describing import describe
from judge.ask.riftbound.questions.stories.matching import is_permanent, is_spell, is_unit
from judge.ask.riftbound.questions.stories.places import place_in
from judge.ask.riftbound.staging import (
    Act,
    CannotStage,
    Piece,
    Use,
    UseKind,
    aim,
    stage,
    uses,
)
from judge.ask.varying import Way
from judge.games.riftbound.language.card import CardType

STANDING = (UseKind.PASSIVE, UseKind.REPLACEMENT)
OPTIONS = {"additional": "additional cost"}
OF_THE_OUTCOME = ("kill", "survive", "damage", "bounce", "banish", "stun", "be")
# With these it is asked whether a spell can be aimed at something.
INSISTING = ("use", "choose", "counter", "kill", "bounce", "damage", "stun")


class Acting(Aiming):
    def use_of(self, piece: Piece, said: Features, verb: str | None = None) -> Use | None:
        if piece.card is None:
            return None
        if not (found := abilities.meant(piece, said, verb)):
            raise CannotStage(f"{piece.label} has no such ability.")
        return self.variant.pick(self.way, {str(n): one for n, one in enumerate(found)})

    def act(self, piece: Piece, use: Use | None, on: list[Piece], clause: Features) -> None:
        """Put a piece to a use, at the time that the clause says."""
        if use and use.kind in STANDING:
            self._make_stand(piece, use, on, clause)
        elif use and use.kind is UseKind.TRIGGER and not use.is_play:
            self._trigger(piece, use, on, clause)
        elif use and use.is_play and self.is_fetched(piece):
            self.record(piece, use, aim(self.scene, piece, use, on))
            self.scene.wait_for(piece)
            self.steer(piece.seat, place_in(clause))
        else:
            self.take_roles()
            if self._is_played_into_a_response(piece, use):
                clause = {"to": {"area": "battlefield"}, **clause}
            self._put_at_source(piece, clause)
            self._await_its_time(piece, use, on, clause)
            items = [one for one in self.scene.chain if one.card]
            if abilities.does_only_answer(piece) and items and self._answers(items[-1], on, clause):
                on = items[-1:]
            self._stage(piece, use, on or self.implied_aim(piece, use, clause), clause)

    def _answers(self, item: Piece, on: list[Piece], clause: Features) -> bool:
        """Whether a counter that stops, saves or responds does so by being aimed at an item."""
        is_meant = "response_to" in clause or self.is_asking or item in self.helpers
        return clause.get("verb") in (None, "save") or (is_meant and not on)

    def _await_its_time(
        self, piece: Piece, use: Use | None, on: list[Piece], clause: Features
    ) -> None:
        """A combat that this has to start is without what the card is to bring into it."""
        is_going = abilities.does(use, "move") and "leaving" not in clause and "to" in clause
        is_joining = "inward" in clause or (is_going and clause["to"]["area"] == "battlefield")
        is_played = use is None or use.is_play
        self.arriving = [*on * is_joining, *[piece] * is_played]
        fighters = [] if is_going or is_joining else [*on, *[piece] * bool(piece.at)]
        last = self.scene.chain[-1:]
        may_be_flipped = piece.has("hidden") and not piece.at and not self.is_asking
        if may_be_flipped and self.is_answering(clause) and last and last[0].seat != piece.seat:
            clause = {**clause, "response": True}
        speed = abilities.speed(piece, use)
        if is_joining and not (speed or self.is_asking):
            clause = without(clause, "to")  # the fight is the one that it starts
        self.time(clause, piece.seat, speed, fighters)
        self.arriving = []

    def is_fetched(self, piece: Piece) -> bool:
        """Whether a card that is still on the chain is going to play it."""
        fetchers = (one for one in self.scene.chain if abilities.has(one, "play"))
        return piece not in self.acted and any(piece in self.aims.get(one, ()) for one in fetchers)

    def _make_stand(self, piece: Piece, use: Use, on: list[Piece], clause: Features) -> None:
        if "hidden" in clause or piece.statuses.get("facedown"):
            if not (plays := [one for one in uses(use.card) if one.is_play]):
                raise CannotStage(f"{piece.label} cannot be played.")
            flip = {"hidden": True, **only(clause, "response", "during", "turn")}
            self.act(piece, plays[0], [], flip)
            self.aims[piece] = on
        elif on and clause.get("verb") == "use" and use.kind is UseKind.REPLACEMENT:
            raise CannotStage("Nobody uses a replacement.")
        else:
            self.stand(piece, on[0] if on else self.latest_unit(piece.seat), use)

    def _trigger(self, piece: Piece, use: Use, on: list[Piece], clause: Features) -> None:
        """What was told so far may be what sets off a trigger. If not, something has to."""
        if any(role[0] in on for role in self.cast.roles):
            self.take_roles()
        ways = {"it has fired": True, "it has not": False}
        if not self.is_asking:
            self.claims.append(lambda trace: entries.signs(trace, {"verb": "trigger"}, piece))
        if self.scene.moves and (self.is_asking or self.variant.pick(Way.FIRST, ways)):
            self.stood.add(piece)
            self.record(piece, use, aim(self.scene, piece, use, on or self.only_foe(piece, use)))
            self.scene.wait_for(piece)
            if clause.get("verb") in ("fetch", "token"):
                self.steer(piece.seat, place_in(clause))
        else:
            things = (thing for one in self.clauses for thing in things_in(one))
            spells = (one for one in things if is_a_spell(one) and not has(one, "counter"))
            is_to_come = any(self.cast.known(one) not in self.acted for one in spells)
            if is_to_come and abilities.watches_plays(piece.card):
                raise CannotStage("It may be a later spell that sets it off.")
            self.situate(only(clause, "turn", "mode"))
            self._stage(piece, use, on, only(clause, "to", "by", "verb", "lacking"))

    def _is_played_into_a_response(self, piece: Piece, use: Use | None) -> bool:
        """Most of what could answer a unit reaches it only at a battlefield."""
        if use is None or self.is_asking or piece.at or not is_unit(piece) or not use.is_play:
            return False
        answers = (one for one in self.clauses if "response" in one or "prevents" in one)
        aimed = (one.get("on") or one.get("object", {}) for one in answers)
        return any(use.card.name in thing.get("cards", ()) for thing in aimed)

    def _put_at_source(self, piece: Piece, clause: Features) -> None:
        source, is_loose = clause.get("from", {}), piece.at is None
        is_of_its_effect = "by" in clause
        if clause.get("option") == "flow":
            self.scene.put(piece, "trash")
        elif source.get("area") in ("hand", "trash", "champion") and not is_of_its_effect:
            self.scene.put(piece, source["area"])
        elif source.get("area") == "base" and is_unit(piece) and not is_of_its_effect:
            self.scene.put(piece, "base")
        elif is_loose and "hidden" in clause:
            there = {} if "on" in clause or is_of_its_effect else clause.get("at", {})
            there = clause.get("to", there) if abilities.has(piece, "swap_locations") else there
            self._hide(piece, ({} if is_of_its_effect else source) or there)
        elif is_loose and is_of_its_effect and piece.has("hidden") and self.scene.chain:
            self._hide(piece, {})
        elif is_loose and self.is_asking and piece.has("hidden") and is_spell(piece):
            places = {"it is in hand": False, "it is facedown": True}
            if "response" in clause and self.variant.pick(Way.ALL, places, "where the card is"):
                self._hide(piece, {})
            else:
                self.scene.put(piece, "hand")

    def _hide(self, piece: Piece, said: Features) -> None:
        """A card that swaps with a unit elsewhere is of use only away from the action."""
        if not said and abilities.has(piece, "not_at"):
            said = {"area": "battlefield", "other": True}
        describe(self.cast, piece, {"hidden": True, "at": said})

    def _stage(self, piece: Piece, use: Use | None, on: list[Piece], clause: Features) -> None:
        self.lacking += [(piece.seat, clause["lacking"])] if "lacking" in clause else []
        is_sent = "inward" in clause or clause.get("to", {}).get("area") == "battlefield"
        is_guess = not (on or self.lacking or (is_sent and abilities.does(use, "move")))
        on = self.cast.with_twins(self.likely_aim(piece, use) if is_guess else on)
        is_asked_of = self.is_asking and not is_guess
        if is_asked_of and len(on) == 2 and piece.statuses.get("facedown"):
            on = self.variant.pick(Way.ANY, {"as told": on, "the other way round": on[::-1]})
        on = self._hits(piece, on)
        self._settle_its_conditions(piece, use, clause)
        to = self.destination(piece, use, on, clause)
        self._play_those_before(piece, clause)
        option, tag, before = str(clause.get("option", "")), self.new_tag(), len(self.scene.pieces)
        is_their_spell = is_spell(piece) and piece not in self.cast.stand_ins
        fight = self.scene.fight
        done = stage(
            self.scene,
            piece,
            use,
            on=on,
            to=to,
            options=[OPTIONS.get(option, option)] if option else [],
            attempt=self.is_asking,
            tag=tag,
            insist=is_asked_of and is_their_spell and clause.get("verb") in INSISTING,
            spare=[] if self.lacking else self.fighters(),
        )
        if self.scene.fight is not fight and "open" in place_in(clause):
            raise CannotStage("What it needs there would have to move there first.")
        self.check_aim(done, on, clause, is_guess=is_guess)
        self.follow_moves(done, clause)
        self.take_away(self.scene.pieces[before:])
        if use and self.lacking and clause.get("verb") != "use" and abilities.has_options(use):
            raise CannotStage("It may do without what is lacking.")
        if timing := only(clause, "turn", "response", "response_to", "during"):
            self.claims.append(partial(claims.is_timed_as, timing, tag))
        self._go_on_from(done)

    def _hits(self, piece: Piece, on: list[Piece]) -> list[Piece]:
        """A spell that deals damage twice may be aimed twice at the unit that is asked about."""
        is_twice = abilities.has(piece, "again") and abilities.has(piece, "deal") and len(on) == 1
        if is_twice and self.cast.question.get("verb") in ("kill", "survive"):
            ways = {"both hits are on it": on * 2, "one is": on}
            return self.variant.pick(self._way_to_vary, ways, "how it is aimed")
        return on

    def _settle_its_conditions(self, piece: Piece, use: Use | None, clause: Features) -> None:
        """A story that tells what was played before has told whether Legion is on."""
        is_told = self.scene.moves or "first" in clause or "nth" in clause
        is_answered = "response" in self.coming and "response" not in clause
        is_left_alone = abilities.has_legion(piece) and is_told and not is_answered
        if abilities.has_two_outcomes(use) and self.cast.question.get("verb") in OF_THE_OUTCOME:
            ways = {"its condition is met": False, "it is not": True}
            is_left_alone = self.variant.pick(self._way_to_vary, ways, f"{piece.label}'s condition")
        if is_left_alone:
            self.scene.left_alone.add(piece)

    @property
    def _way_to_vary(self) -> Way:
        return Way.ANY if self.cast.question.get("asks") == "can" else Way.ALL

    def _go_on_from(self, done: Act) -> None:
        """A pronoun after a spell means its target, and after any other card that card."""
        piece, cast = done.piece, self.cast
        self.record(piece, done.use, done.about)
        self.player, self.may_have_triggered = piece.seat, True
        self.subject = cast.mention(piece)
        for one in reversed(done.about):
            if is_spell(piece):
                self.subject = cast.mention(one)
            elif one not in cast.mentioned:
                cast.mentioned.insert(0, one)

    def record(self, piece: Piece, use: Use, about: list[Piece]) -> None:
        self.acted[piece], self.aims[piece] = use, about
        self.cast.targets += [one for one in about if one is not piece and is_unit(one)]

    def _play_those_before(self, piece: Piece, clause: Features) -> None:
        """A card that is said to be its player's second needs a first."""
        if nth := clause.get("nth"):
            scene, plays = self.scene, f"{piece.seat} plays "
            so_far = sum(getattr(one, "line", "").startswith(plays) for one in scene.moves)
            for _ in range(nth - 1 - so_far):
                with scene.earlier():
                    stage(scene, scene.unit(piece.seat))
            self.claims.append(partial(claims.is_nth, piece, nth))

    def take_away(self, supplied: Sequence[Piece]) -> None:
        """What was supplied for a card, but is said not to be there, starts out of the way."""
        for piece, (seat, what) in product(supplied, self.lacking):
            is_lacked = {
                "own": is_unit(piece) and piece.seat == seat,
                "enemy": is_unit(piece) and piece.seat != seat,
                "gear": piece.is_a(CardType.GEAR),
                "target": is_permanent(piece),
            }
            if is_lacked.get(what) and not piece.marches:
                piece.at = piece.now = "banishment"
                piece.wearer = None
                piece.statuses.clear()
                self.scene.controlled.clear()
        for seat in (seat for seat, what in self.lacking if what == "cards"):
            self.scene.side(seat).spare = 0
