"""Using a card in a story: playing it, activating it, or having it trigger."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import product

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import claims, entries
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.aiming import Aiming
from judge.ask.riftbound.questions.stories.cast import MADE
from judge.ask.riftbound.questions.stories.describing import describe
from judge.ask.riftbound.questions.stories.matching import is_permanent, is_spell, is_unit
from judge.ask.riftbound.questions.stories.progress import both, only, without
from judge.ask.riftbound.staging import (
    CannotStage,
    Job,
    Piece,
    Use,
    UseKind,
    aim,
    cause,
    helper,
    other,
    stage,
    uses,
)
from judge.ask.varying import Way
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import KeywordName, Occasion

SIZED = {"damage": "deal", "pump": "pumps", "shrink": "shrinks"}
STANDING = (UseKind.PASSIVE, UseKind.REPLACEMENT)
# The option of a line that each word for a card, or for how it is played, stands for.
ADJECTIVES = {"repeated": "repeat", "accelerated": "accelerate", "flowed": "flow"}
OPTIONS = {"additional": "additional cost"}
# The keyword that a card must have to be played in each way.
KEYWORDS = {"ambush": "ambush", "quick": "quick_draw", "hidden": "hidden"}
# With these it is asked whether a spell can be aimed at something.
INSISTING = ("use", "choose", "counter", "kill", "bounce", "damage", "stun")


def manner(thing: Features) -> Features:
    return next(({"option": option} for said, option in ADJECTIVES.items() if said in thing), {})


class Using(Aiming):
    def use(self, clause: Features) -> None:
        if "by" in clause:
            raise CannotStage("It is not clear what it is done with.")
        piece, thing = self._card_used(clause), clause.get("card", {})
        use = self.use_of(piece, {**clause, **thing})
        roles = (*["object"] * ("passive" in clause), "on", "also")
        on = [self._aim(clause[role], piece, use) for role in roles if role in clause]
        on += self.fetched(clause, piece.seat)
        if "discards" in clause:
            on.append(self.cast.piece(clause["discards"], piece.seat))
            self.scene.put(on[-1], "hand")
        answers = {"response": True} if abilities.does_only_answer(piece) else {}
        self.act(piece, use, on, {**clause, **manner(thing), **answers})
        if on and {"amount", "size"} & clause.keys() and not self.is_asking:
            verb = next((one for one in SIZED if abilities.has(piece, SIZED[one])), "")
            self.claim({"verb": verb, **only(clause, "amount", "size")}, on[0])

    def fetched(self, clause: Features, seat: str) -> list[Piece]:
        """What a later clause says that this one's card has played."""
        thing = clause.get("fetches")
        return [self.cast.piece(thing, seat, fresh="cards" not in thing)] if thing else []

    def _card_used(self, clause: Features) -> Piece:
        seats, thing = self._users(clause), clause.get("card")
        if not thing and "hidden" in clause:
            raise CannotStage("It is not clear what is facedown.")
        if not thing:
            return self.supplied(helper(self.scene, Job.DRAW, (seats or "B")[0], "hand"))
        needed = (clause.get("option"), *(word for key, word in KEYWORDS.items() if key in clause))
        if (keyword := next(filter(None, needed), None)) and "cards" not in thing:
            thing.get("same", thing).setdefault("having", keyword)
        piece = self.cast.piece(thing, seats or "AB", fresh=self._is_another(clause, seats))
        if clause.get("who", piece.seat) != piece.seat and not piece.is_a(CardType.BATTLEFIELD):
            raise CannotStage(f"{piece.label} is the other player's.")
        if (
            piece in self.cast.stand_ins
            and piece.at is None
            and is_spell(piece)
            and "hidden" not in clause
        ):
            self.scene.put(piece, "trash" if clause.get("option") == "flow" else "hand")
        return piece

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
            return self.countered_by(piece, thing)
        fits = abilities.may_aim_at(use) if "it" in thing or "target" in thing else None
        return self.cast.piece(thing, abilities.seats_aimed_at(use, piece.seat), self.way, fits)

    def countered_by(self, counter: Piece, thing: Features) -> Piece:
        """What a counter is aimed at, which may be another of its name."""
        if self.cast.known(thing) is counter:
            self.cast.piece(thing, other(counter.seat), fresh=True)
        piece = self.cast.piece(thing, both(other(counter.seat)))
        if (
            self.is_asking
            and is_permanent(piece)
            and "part" not in thing
            and not abilities.has(piece, "when")
        ):
            return piece  # it is never on the chain for long enough
        return self.on_chain(thing, {"who": counter.seat})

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
        if piece in self.scene.chain or (is_just_done and not is_spell(piece)):
            return piece
        if is_spell(piece) and piece in self.acted:
            raise CannotStage(f"{piece.label} has resolved.")
        is_played = "played" in thing
        with self.telling():
            use = self.use_of(piece, {**thing, **({"how": "play"} if is_played else {})})
            if use and use.kind in STANDING:
                return self._keyword_triggers(piece, use)
            on = [self._aim(thing["on"], piece, use)] if "on" in thing else []
            self.act(piece, use, on, manner(thing))
        if use and use.kind is UseKind.TRIGGER and not is_played:
            self.claims.append(lambda trace: entries.signs(trace, {"verb": "trigger"}, piece))
        return piece

    def _keyword_triggers(self, piece: Piece, use: Use) -> Piece:
        if getattr(use.ability, "keyword", None) is not KeywordName.TEMPORARY:
            raise CannotStage("That uses no chain.")
        self.scene.put(piece, piece.now or ("battlefield" if is_unit(piece) else "base"))
        cause(self.scene, Occasion.BEGINNING_PHASE, piece)
        self.scene.wait_for(piece)
        self._record(piece, use, [piece])
        return piece

    def act(self, piece: Piece, use: Use | None, on: list[Piece], clause: Features) -> None:
        """Put a piece to a use, at the time that the clause says."""
        if use and use.kind in STANDING:
            self._make_stand(piece, use, on, clause)
        elif use and use.kind is UseKind.TRIGGER and not use.is_play:
            self._trigger(piece, use, on, clause)
        else:
            self.take_roles()
            if self._is_played_into_a_response(piece, use):
                clause = {"to": {"area": "battlefield"}, **clause}
            self._put_at_source(piece, clause)
            is_going = abilities.does(use, "move") and "leaving" not in clause and "to" in clause
            fighters = [] if is_going or "inward" in clause else [*on, *[piece] * bool(piece.at)]
            self.time(clause, piece.seat, abilities.speed(piece, use), fighters)
            self._stage(piece, use, on or self.implied_aim(piece, use, clause), clause)

    def _make_stand(self, piece: Piece, use: Use, on: list[Piece], clause: Features) -> None:
        if "hidden" in clause or piece.statuses.get("facedown"):
            if not (plays := [one for one in uses(use.card) if one.is_play]):
                raise CannotStage(f"{piece.label} cannot be played.")
            flip = {"hidden": True, **only(clause, "response", "during", "turn")}
            self.act(piece, plays[0], [], flip)
            self.aims[piece] = on
        else:
            self.stand(piece, on[0] if on else self.latest_unit(piece.seat), use)

    def _trigger(self, piece: Piece, use: Use, on: list[Piece], clause: Features) -> None:
        """What was told so far may be what sets off a trigger. If not, something has to."""
        if any(role[0] in on for role in self.cast.roles):
            self.take_roles()
        ways = {"it has fired": True, "it has not": False}
        if self.scene.moves and (self.is_asking or self.variant.pick(Way.FIRST, ways)):
            if not self.is_asking:
                self.claims.append(lambda trace: entries.signs(trace, {"verb": "trigger"}, piece))
            self.stood.add(piece)
            self._record(piece, use, aim(self.scene, piece, use, on))
            self.scene.wait_for(piece)
            if clause.get("verb") in ("fetch", "token"):
                self.steer(piece.seat, clause.get("to") or clause.get("at", {}))
        else:
            self.situate(only(clause, "turn", "mode"))
            self._stage(piece, use, on, only(clause, "to", "by", "verb", "lacking"))

    def set_off(self, clause: Features, waiting: Piece) -> Piece:
        """Use the card by which a clause asks if another is triggered."""
        is_of_playing = abilities.watches_plays(waiting.card)
        self.focus, thing = None if is_of_playing else clause["object"], clause["by"]
        self.make_token(thing, waiting.seat)
        piece = self.cast.piece(thing, both(waiting.seat), Way.ANY)
        if piece not in self.acted and piece is not waiting and piece.at != MADE:
            with self.telling():
                use = self.use_of(piece, thing)
                use = self.use_of(piece, {"how": "play"}) if use and use.kind in STANDING else use
                on = [self._aim(clause["on"], piece, use)] if "on" in clause else []
                self.act(piece, use, on, {**without(clause, "by"), **manner(thing)})
        return piece

    def make_token(self, thing: Features, seat: str) -> None:
        """A token that is asked about as it is played needs a card to play it."""
        if thing.get("kind") != "token" or not thing.keys().isdisjoint(("maker", "same", "cards")):
            return
        jobs = {str(job): job for job in (Job.RECRUIT_BY_ABILITY, Job.RECRUIT)}
        job = self.variant.pick(Way.FIRST, jobs)
        maker = self.supplied(helper(self.scene, job, thing.get("side", seat)))
        with self.telling():
            self.act(maker, self.use_of(maker, {}, "token"), [], {"later": True})
        self.cast.piece({"kind": "token", "maker": self.cast.thing_for(maker)})
        self.cast.alias(thing, self.cast.mentioned[-1])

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
        elif is_loose and "hidden" in clause:
            there = {} if "on" in clause or is_of_its_effect else clause.get("at", {})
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
        scene = self.scene
        self.lacking += [(piece.seat, clause["lacking"])] if "lacking" in clause else []
        is_sent = "inward" in clause or clause.get("to", {}).get("area") == "battlefield"
        is_guess = not (on or self.lacking or (is_sent and abilities.does(use, "move")))
        on = self.cast.with_twins(self.likely_aim(piece, use) if is_guess else on)
        if self.is_asking and not is_guess and len(on) == 2 and piece.statuses.get("facedown"):
            on = self.variant.pick(Way.ANY, {"as told": on, "the other way round": on[::-1]})
        to = self.destination(piece, use, on, clause)
        self._play_those_before(piece, clause)
        option, tag, before = str(clause.get("option", "")), self.new_tag(), len(scene.pieces)
        is_meant = is_spell(piece) and piece not in self.cast.stand_ins and not is_guess
        done = stage(
            scene,
            piece,
            use,
            on=on,
            to=to,
            options=[OPTIONS.get(option, option)] if option else [],
            attempt=self.is_asking,
            tag=tag,
            insist=self.is_asking and is_meant and clause.get("verb") in INSISTING,
            spare=[] if self.lacking else self.fighters(),
        )
        self.check_aim(done, on, clause, is_guess=is_guess)
        if abilities.can(piece, "counter") and done.targets[1:] and not done.misfits:
            self.claims.append(lambda trace: not trace.refusal or trace.refusal.reason != "target")
        self.follow_moves(done, clause)
        self.take_away(scene.pieces[before:])
        if timing := only(clause, "turn", "response", "response_to", "during"):
            self.claims.append(partial(claims.is_timed_as, timing, tag))
        self._record(piece, done.use, done.about)
        self.player, self.may_have_triggered = piece.seat, True
        self.subject = self.cast.mention(piece)
        for one in reversed(done.about):
            self.subject = self.cast.mention(one) if is_spell(piece) else self.subject
            self.cast.mentioned = [*{one} - {*self.cast.mentioned}, *self.cast.mentioned]

    def _record(self, piece: Piece, use: Use, about: list[Piece]) -> None:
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
