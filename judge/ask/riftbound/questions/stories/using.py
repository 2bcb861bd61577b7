"""Which card a clause uses, whose it is, and what it is aimed at or responds to."""

from __future__ import annotations

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import are_one, has, only, without
from judge.ask.riftbound.questions.linking.things import is_spell as is_a_spell
from judge.ask.riftbound.questions.linking.things import is_unit as is_a_unit
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.abilities import Speed
from judge.ask.riftbound.questions.stories.acting import STANDING, Acting
from judge.ask.riftbound.questions.stories.cast import MADE
from judge.ask.riftbound.questions.stories.matching import is_permanent, is_spell, is_unit
from judge.ask.riftbound.questions.stories.progress import both
from judge.ask.riftbound.staging import (
    CannotStage,
    Job,
    Piece,
    Use,
    UseKind,
    cause,
    helper,
    other,
    uses,
)
from judge.ask.varying import Way
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import KeywordName, Occasion

HINDERING = ("remove", "bounce", "kill", "move", "banish", "save")
SIZED = {"damage": "deal", "pump": "pumps", "shrink": "shrinks"}
# The option of a line that each word for a card stands for.
ADJECTIVES = {"repeated": "repeat", "accelerated": "accelerate", "flowed": "flow"}
# The keyword that a card must have to be played in each way.
KEYWORDS = {"ambush": "ambush", "quick": "quick_draw", "hidden": "hidden"}


def manner(thing: Features) -> Features:
    thing = {**thing.get("same", {}), **thing}
    if "cards" in thing and thing.get("keyword") == "repeat":
        return {"option": "repeat"}
    return next(({"option": option} for said, option in ADJECTIVES.items() if said in thing), {})


class Using(Acting):
    def use(self, clause: Features) -> None:
        card = clause.get("card", {})
        if has(card, "trade_damage") and is_a_unit(clause.get("by", {})) and "on" not in clause:
            clause = {**without(clause, "by"), "on": clause["by"]}  # "I Challenge with her"
        if "by" in clause:
            raise CannotStage("It is not clear what it is done with.")
        if not self.is_asking and self.make_token(card, self.player):
            return None
        if "count" in card and is_a_spell(card):
            return self._use_each(clause)
        if "part" in clause.get("on", ()) and not has(card, "counter"):
            clause = {**without(clause, "on"), "response": True, "response_to": clause["on"]}
        piece = self._card_used(clause)
        use = self.use_of(piece, {**clause, **card})
        if "standing" in card and use and use.is_play:
            raise CannotStage("It has been played.")
        if "ambush" in clause and abilities.speed(piece, use) is not Speed.REACTION:
            raise CannotStage(f"{piece.label} has no Ambush.")
        roles = (*["object"] * ("passive" in clause), "on", "also")
        on = [self._aim(clause[role], piece, use) for role in roles if role in clause]
        on += self.fetched(clause, piece.seat)
        if "discards" in clause:
            on.append(self.cast.piece(clause["discards"], piece.seat))
            self.scene.put(on[-1], "hand")
        answers = {"response": True} if abilities.does_only_answer(piece) else {}
        self.act(piece, use, on, {**clause, **manner(card), **answers})
        if on and {"amount", "size"} & clause.keys() and not self.is_asking:
            verb = next((one for one in SIZED if abilities.has(piece, SIZED[one])), "")
            self.claim({"verb": verb, **only(clause, "amount", "size")}, on[0])
        return None

    def _use_each(self, clause: Features) -> None:
        """Several spells that are spoken of as one are played in turn, with the same aim."""
        card = clause["card"]
        copies = [without(card, "count", "every") for _ in range(card["count"])]
        for copy in copies:
            self.cast.piece(copy, self._users(clause) or "A", fresh=True)
            self.use({**clause, "card": copy})
        first, *others = map(self.cast.piece, copies)
        self.cast.twins[self.cast.alias(card, first)] = others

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
        is_sudden = "response" in clause and thing.get("kind") == "unit" and not self.is_asking
        needed += ("ambush",) * is_sudden
        if (keyword := next(filter(None, needed), None)) and "cards" not in thing:
            thing.get("same", thing).setdefault("having", keyword)
        piece = self.cast.piece(thing, seats or "AB", fresh=self._is_another(clause, seats))
        if clause.get("who", piece.seat) != piece.seat and not piece.is_a(CardType.BATTLEFIELD):
            raise CannotStage(f"{piece.label} is the other player's.")
        is_our_spell = piece in self.cast.stand_ins and is_spell(piece)
        if is_our_spell and piece.at is None and "hidden" not in clause:
            self.scene.put(piece, "trash" if clause.get("option") == "flow" else "hand")
        return piece

    def _users(self, clause: Features) -> str:
        """The player who uses a card, if anything says."""
        item = self.on_chain(clause["response_to"], clause) if "response_to" in clause else None
        if clause.get("who", "anybody") != "anybody":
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
        has_no_item = (
            is_permanent(piece) and "part" not in thing and not abilities.has(piece, "when")
        )
        if self.is_asking and has_no_item:
            return piece  # it is never on the chain for long enough
        return self.on_chain(thing, {"who": counter.seat})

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

    def lead_up_to(self, clause: Features) -> Features:
        """A story that opens with a response leaves it to the question to say to what."""
        victim, question = clause.get("on") or clause.get("object"), self.cast.question
        if self.scene.moves or "response_to" in clause:
            return clause
        if victim and (spell := self._spell_hindered(clause)):
            if clause["verb"] == "save":
                return {"threat": spell, **clause}
            clause = {**clause, "response": True}
        if not ("response" in clause or (victim and {"it", "target"} <= victim.keys())):
            return clause
        own = clause.get("card") or clause.get("by", {})
        things = filter(None, (question.get("by"), question.get("object"), victim))
        able = (one for one in things if has(one, "spell", "when", "activate"))
        if item := next((one for one in able if not are_one(one, own)), None):
            if victim and not are_one(victim, item):
                victim.pop("it", None)
                victim.pop("known", None)
                item = {**item, "on": victim, "same": item}
            self.on_chain(item, clause)
        return clause

    def _spell_hindered(self, clause: Features) -> Features | None:
        """In "does the spell draw if the unit is bounced", that comes before it resolves."""
        question = self.cast.question
        spell: Features = question.get("by") or question.get("object", {})
        is_then = "aside" in clause and "earlier" not in clause and question.get("asks") == "does"
        is_aimed = has(spell, "spell") and has(spell, "target") and "same" not in spell
        is_alone = len(self.clauses) == 2 and "object" in clause
        return spell if is_then and is_aimed and is_alone and clause["verb"] in HINDERING else None

    def _keyword_triggers(self, piece: Piece, use: Use) -> Piece:
        if getattr(use.ability, "keyword", None) is not KeywordName.TEMPORARY:
            raise CannotStage("That uses no chain.")
        self.scene.put(piece, piece.now or ("battlefield" if is_unit(piece) else "base"))
        cause(self.scene, Occasion.BEGINNING_PHASE, piece)
        self.scene.wait_for(piece)
        self.record(piece, use, [piece])
        return piece

    def set_off(self, clause: Features, waiting: Piece) -> Piece:
        """Use the card by which a clause asks if another is triggered."""
        is_of_playing = abilities.watches_plays(waiting.card)
        self.focus, thing = None if is_of_playing else clause["object"], clause["by"]
        self.make_token(thing, waiting.seat)
        piece = self.cast.piece(thing, both(waiting.seat), Way.ANY)
        is_there = piece.marches or any(piece in aims for aims in self.aims.values())
        if not (piece in self.acted or piece is waiting or piece.at == MADE or is_there):
            with self.telling():
                use = self.use_of(piece, thing)
                use = self.use_of(piece, {"how": "play"}) if use and use.kind in STANDING else use
                on = [self._aim(clause["on"], piece, use)] if "on" in clause else []
                self.act(piece, use, on, {**without(clause, "by"), **manner(thing)})
        return piece

    def make_token(self, thing: Features, seat: str) -> bool:
        """A token that is asked about as it is played needs a card to play it."""
        if thing.get("kind") != "token" or thing.keys() & {"maker", "same", "cards", "count"}:
            return False
        jobs = {str(job): job for job in (Job.RECRUIT_BY_ABILITY, Job.RECRUIT)}
        job = self.variant.pick(Way.FIRST, jobs)
        maker = self.supplied(helper(self.scene, job, thing.get("side", seat)))
        with self.telling():
            self.act(maker, self.use_of(maker, {}, "token"), [], {"later": True})
        token = self.cast.piece({"kind": "token", "maker": self.cast.thing_for(maker)})
        self.cast.alias(thing, token)
        return True
