"""Who is who in a question: the piece that each thing in it stands for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import card_named, traits_of
from judge.ask.riftbound.questions.linking import things_in
from judge.ask.riftbound.questions.linking.things import only, roles
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.stories.describing import describe
from judge.ask.riftbound.questions.stories.matching import is_such, may_be
from judge.ask.riftbound.questions.stories.places import Places
from judge.ask.riftbound.questions.stories.stand_ins import ANY_SPELL, card_for
from judge.ask.riftbound.staging import CannotStage, Piece, Scene, other
from judge.ask.situations import Trace
from judge.ask.varying import Variant, Way
from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.model.events import E

Fits = Callable[[Piece], bool]

MADE = "made"  # where a token is that the story has yet to make
# A card in one of these must be put to it, and not only be there.
ACTIVE_ROLES = ("on", "by", "response_to", "against", "threat")
OWN_ZONES = ("base", "hand", "trash", "champion", "deck")


class Cast:
    """`claims` are what the story says happened, which a play of it must bear out."""

    def __init__(self, scene: Scene, variant: Variant, clauses: Sequence[Features]) -> None:
        self.scene, self.variant = scene, variant
        self.places = Places(self)
        self.claims: list[Callable[[Trace], object]] = []
        self.assumed: list[str] = []
        self.mentioned: list[Piece] = []  # the latest last
        self.targets: list[Piece] = []  # the units that have been aimed at, the earliest first
        self.stand_ins: list[Piece] = []  # real cards, for things that are only described
        self.placed: set[Piece] = set()  # those of which the asker says where they are
        self.owned: set[Piece] = set()  # and those of which they say whose they are
        self.said: defaultdict[Piece, set[str]] = defaultdict(set)  # all that describes each
        self.alone: list[Piece] = []
        self.roles: list[tuple[Piece, Features]] = []  # in a combat that has yet to be started
        self.twins: dict[Piece, list[Piece]] = {}  # the others of several spoken of as one
        self._by_thing: dict[int, tuple[Features, Piece]] = {}
        self._sides = dict(_sides(clauses))
        told = (one for one in clauses if one.get("verb") != "setting")
        self._things = [(role, thing) for one in told for _, role, thing in roles(dict(one))]
        self._counts_plays = any("nth" in one for one in clauses)
        self._being_found: list[Features] = []
        self.question: Features = next((one for one in clauses if "asks" in one), {})

    def piece(
        self,
        thing: Features,
        seats: str = "AB",
        way: Way = Way.FIRST,
        fits: Fits | None = None,
        *,
        fresh: bool = False,
    ) -> Piece:
        """The piece that is meant. A new one has one of the `seats`, if it is nobody's yet."""
        if not (piece := self._piece_of(thing)):
            if any(one is thing for one in self._being_found):
                raise CannotStage("It is described by way of itself.")
            self._being_found.append(thing)
            piece = self._meant(thing, seats, way, fits, fresh=fresh)
            self._being_found.pop()
            describe(self, self.alias(thing, piece), thing)
        is_theirs = thing.get("side", piece.seat) == piece.seat or piece.is_a(CardType.BATTLEFIELD)
        if not is_theirs or (fits and not fits(piece)):
            raise CannotStage(f"{piece.label} is not that kind of thing.")
        self.owned |= {piece} if "side" in thing or "side" in thing.get("at", ()) else set()
        return self.mention(piece)

    def _meant(
        self, thing: Features, seats: str, way: Way, fits: Fits | None, *, fresh: bool
    ) -> Piece:
        if "same" not in thing:
            known = None if fresh else self.known(thing, fits, seats)
            return known or self._new(thing, seats, way)
        piece = self.piece(thing["same"], seats, way)
        return self.twins[piece][0] if "single" in thing and piece in self.twins else piece

    @property
    def names_cards(self) -> bool:
        return any("cards" in thing for _, thing in self._things)

    def _piece_of(self, thing: Features | None) -> Piece | None:
        return self._by_thing.get(id(thing), (None, None))[1]

    def thing_for(self, piece: Piece) -> Features:
        thing = {"label": piece.label}
        self.alias(thing, piece)
        return thing

    def alias(self, thing: Features, piece: Piece) -> Piece:
        self._by_thing[id(thing)] = thing, piece
        return piece

    def mention(self, piece: Piece) -> Piece:
        self.mentioned = [*(one for one in self.mentioned if one is not piece), piece]
        return piece

    def card(self, name: str) -> Card:
        return card_named(self.scene.setting, name)

    def cards_of(self, thing: Features) -> list[Card]:
        return [self.card(name) for name in thing.get("cards", ())]

    def known(self, thing: Features, fits: Fits | None = None, seats: str = "AB") -> Piece | None:
        if meant := self._piece_of(thing.get("same", thing)):
            return meant
        if "same" in thing:
            return self.known(thing["same"], fits, seats)
        if "target" in thing and ("known" in thing or "it" in thing):
            targets = (one for one in self.targets if may_be(one, thing))
            return next(islice(targets, "other" in thing, None), None)
        if "brought" in thing and "cards" not in thing:
            return None
        alike = (one for one in reversed(self.mentioned) if may_be(one, thing))
        found = list(filter(fits, alike))
        if "other" in thing and "fresh" not in thing and found[1:]:
            return found[1]
        if "other" in thing or ("fresh" in thing and "cards" not in thing):
            return None
        if "maker" in thing:
            return next((one for one in found if one.at == MADE), None)
        is_loose = "cards" not in thing and "it" not in thing
        return min(found, key=lambda one: is_loose and one.seat != seats[0], default=None)

    def with_twins(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Where several units are spoken of as one, the first stands for them all."""
        return [one for piece in pieces for one in (piece, *self.twins.get(piece, ()))]

    def place_twins(self) -> None:
        for piece, twins in self.twins.items():
            for twin in (one for one in twins if piece.at and not one.at):
                self.scene.put(twin, piece.at or "base")

    def check_all_are_there(self) -> None:
        """Whatever the question speaks of must have a part, or it was not understood."""
        there = {one.card.name for one in self.scene.pieces if one.card}
        there |= {name for one in self.scene.pieces for name in _tokens_of(one)}
        for role, thing in self._things:
            if "area" in thing and "cards" not in thing:
                is_there = thing["area"] != "battlefield" or self.places.is_settled(thing)
            else:
                is_named = not there.isdisjoint(thing.get("cards", ()))
                is_named = is_named and role not in ACTIVE_ROLES and "count" not in thing
                is_there = is_named or any(map(self._piece_of, (thing, thing.get("same"))))
            if not is_there:
                raise CannotStage("Something that is spoken of has no part.")
        self.places.check_others_differ()

    def _new(self, thing: Features, seats: str, way: Way) -> Piece:
        keyword = self.question.get("keyword")
        if "it" in thing and keyword in ("assault", "shield") and not self.names_cards:
            thing = {"kind": "unit", "keyword": keyword}
        is_unsaid = "occasion" not in thing and "kind" not in thing
        is_relative = "target" in thing or ("other" in thing and "side" not in thing)
        is_second = "other" in thing and thing.get("kind") in ("spell", "card")
        is_second &= all(one.holds_ground for one in self.mentioned)
        if ("it" in thing and is_unsaid) or is_second or (is_relative and "known" in thing):
            raise CannotStage("It is not clear what is meant.")
        if "maker" in thing:
            return self._made(thing)
        if "other" not in thing and (fighter := self._fighter(thing)):
            return fighter
        seats = self._seats(thing, seats)
        card = self._named(thing) if "cards" in thing else self._described(thing)
        is_a_place = card and card.type is CardType.BATTLEFIELD
        played = (one for one in self.mentioned if one.at == "hand")
        if card and is_a_place and any(card.name in _tokens_of(one) for one in played):
            raise CannotStage(f"{card.name} is not there from the start.")
        seats = seats[0] if is_a_place else seats
        seat = self.variant.pick(way, {f"it is {one}'s": one for one in seats}, "whose it is")
        piece = self.scene.add(card, seat) if card else self.scene.unit(seat)
        self.stand_ins += [piece] if card and "cards" not in thing else []
        return piece

    def _seat_in_combat(self, thing: Features) -> str | None:
        if not (fight := self.scene.fight) or {"attacking", "defending"}.isdisjoint(thing):
            return None
        return fight.seat if "attacking" in thing else other(fight.seat)

    def _fighter(self, thing: Features) -> Piece | None:
        seat, fight = self._seat_in_combat(thing), self.scene.fight
        there = (one for one in self.scene.pieces if fight and one.now == fight.to)
        own = (one for one in there if one.holds_ground and one.seat == seat)
        return next((one for one in own if may_be(one, thing)), None)

    def _seats(self, thing: Features, seats: str) -> str:
        """Whose a new piece may be, the likeliest first."""
        if said := next(filter(None, self._owners(thing)), None):
            return said
        return thing["hint"] + other(thing["hint"]) if seats[1:] and "hint" in thing else seats

    def _owners(self, thing: Features) -> Iterator[str | None]:
        """Whatever says whose a thing is, the surest first."""
        yield self._seat_in_combat(thing)
        yield thing.get("side")
        if not any(may_be(one, thing) for one in self.mentioned):
            yield self._sides.get(thing.get("cards", ()))
        if thing.get("at", {}).get("area") in OWN_ZONES:
            yield thing["at"].get("side")
        if self._is_the_askers(thing):
            yield "A"
        if "defending" in thing:
            yield from (other(one.seat) for one, role in self.roles if "attacking" in role)
        if fight := self.scene.fight:
            yield {"attack": fight.seat, "defend": other(fight.seat)}.get(thing.get("occasion", ""))

    def _is_the_askers(self, thing: Features) -> bool:
        """In "can it be played to an enemy battlefield", the enemy is that of its player."""
        question = self.question
        others = [one for one in things_in(question) if one is not thing]
        sides = {question.get("turn"), *(one.get("side") for one in others if "cards" not in one)}
        is_subject = any(question.get(role) is thing for role in ("by", "card", "object"))
        is_card = "cards" in thing or question.get("card") is thing
        is_open = is_subject and is_card and "who" not in question and not self.scene.moves
        return is_open and "A" not in sides and not sides.isdisjoint(("B", "C"))

    def _made(self, thing: Features) -> Piece:
        """A token that a card of the story makes is not there from the start."""
        maker = self.piece(thing["maker"])
        names = [one for one in _tokens_of(maker) if one in thing.get("cards", (one,))]
        if len(names) != 1:
            raise CannotStage(f"It is not clear which token {maker.label} makes.")
        token = Piece(maker.seat, self.card(names[0]), f"new {names[0]} 1", at=MADE, now=MADE)
        self.claims.append(lambda trace: entries.of(trace, E.TOKEN_PLAYED, token))
        return token

    def _named(self, thing: Features) -> Card:
        released = (
            one for one in self.cards_of(thing) if one.set not in self.scene.setting.unreleased
        )
        # A later mention may name a trigger that only one namesake has.
        later = [only(one, "occasion") for _, one in self._things if one.get("same") is thing]
        cards = [one for one in released if is_such(one, thing)]
        cards = [one for one in cards if all(is_such(one, said) for said in later)] or cards
        cards = [one for one in cards if self._counts_plays and "once" in traits_of(one)] or cards
        if not (options := {f"it is {one.name}": one for one in cards}):
            raise CannotStage("No card of that name is such.")
        if "either" in thing:
            return self.variant.pick(Way.EVERY, options, "which card it is")
        # The asker means whichever namesake has what they ask about.
        subjects = (self.question[one] for one in ("by", "card", "object") if one in self.question)
        is_subject = any(one.get("cards") == thing["cards"] for one in islice(subjects, 1))
        card = self.variant.pick(
            Way.BEST if is_subject else Way.ALL, options, "which card is meant"
        )
        self.assumed += [f"The card meant is {card.name}."] if len(options) > 1 else []
        return card

    def _described(self, thing: Features) -> Card | None:
        """That a thing can be done, or triggers, needs only one spell. Otherwise all must agree."""
        question = self.question
        is_any = question.get("asks") == "can" or question.get("verb") in ("trigger", "deflect")
        pick = partial(self.variant.pick, Way.ANY if is_any else Way.ALL, ANY_SPELL, "the spell")
        is_aimed = question.get("verb") == "deflect" or {"lacking", "dodges"} & question.keys()
        if card := card_for(self.scene, thing, pick, is_aimed=bool(is_aimed)):
            self.assumed.append(f"{card.name} stands for the {thing.get('kind', 'unit')}.")
        return card


def _tokens_of(piece: Piece) -> list[str]:
    traits = traits_of(piece.card) if piece.card else ()
    return [one.removeprefix("makes ") for one in traits if one.startswith("makes ")]


def _sides(clauses: Sequence[Features]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Whose each named card is, wherever the question says so. The first word on it counts."""
    for clause in reversed(clauses):
        for thing in things_in(clause):
            if "cards" in thing and "side" in thing:
                yield thing["cards"], thing["side"]
