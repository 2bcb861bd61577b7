"""Who is who in a question: the piece that each thing in it stands for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import card_named
from judge.ask.riftbound.questions.linking import things_in
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.staging import CannotStage, Job, Piece, Scene, helpers, other
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.varying import Variant, Way
from judge.games.riftbound.language.abilities.kinds import Triggered
from judge.games.riftbound.language.card import Card, CardType, Supertype
from judge.games.riftbound.language.terms import KeywordName, Occasion, Reference

Fits = Callable[[Piece], bool]

STATUSES: dict[str, tuple[str, object]] = {
    "buffed": ("buffs", 1),
    "stunned": ("stunned", True),
    "exhausted": ("exhausted", True),
    "ready": ("exhausted", False),
    "damaged": ("damage", 1),
    "empowered": ("empowered", True),
}
# The card that stands for a thing that is only described.
DESCRIBED = {
    "token": Job.TOKEN,
    "gear": Job.GEAR,
    "equipment": Job.EQUIPMENT,
    "deflect": Job.DEFLECT,
    "tank": Job.TANK,
    "temporary": Job.TEMPORARY,
    "deathknell": Job.DEATHKNELL,
    "hidden": Job.HIDDEN,
    "conquer": Job.CONQUER,
    "hold": Job.HOLD,
}
SPELLS = {
    "counter": Job.COUNTER,
    "damage": Job.DAMAGE,
    "kill": Job.KILL,
    "move": Job.MOVE_FRIEND,
    "bounce": Job.BOUNCE,
    "stun": Job.STUN,
    "pump": Job.PUMP,
    "shrink": Job.SHRINK,
    "ready": Job.READY,
    "action": Job.DAMAGE,
    "reaction": Job.DRAW,
    "hidden": Job.DRAW,
}
MIGHTY = 5
ANY = "battlefield"
SIZES = {"small": 1, "big": 7}


def is_unit(piece: Piece) -> bool:
    return piece.is_a(CardType.UNIT)


def is_spell(piece: Piece) -> bool:
    return piece.is_a(CardType.SPELL)


def is_permanent(piece: Piece) -> bool:
    return is_unit(piece) or piece.is_a(CardType.GEAR)


class Cast:
    """`mentioned` has the pieces that the question speaks of, the latest last.

    Those that are said to be `alone` must be so at some point.
    """

    def __init__(self, scene: Scene, variant: Variant, clauses: Sequence[Features]) -> None:
        self.scene, self.variant = scene, variant
        self.mentioned: list[Piece] = []
        self.roles: list[tuple[Piece, Features]] = []
        self.assumed: list[str] = []
        self.last_battlefield: str | None = None
        self._by_thing: dict[int, Piece] = {}
        self._kept: list[Features] = []
        self._twins: dict[Piece, list[Piece]] = {}
        self._sides = dict(_sides(clauses))
        told = (one for one in clauses if one.get("verb") != "setting")
        self._things = [thing for one in told for thing in things_in(one)]
        self._traits = {trait for one in self._things for trait in one.get("traits", ())}
        self.alone: list[Piece] = []
        # The asker means whichever namesake has what they ask about.
        subjects = (
            one.get(role) for one in clauses if "asks" in one for role in ("by", "card", "object")
        )
        self._subject = next((one.get("cards") for one in subjects if one), None)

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
        piece = self._by_thing.get(id(thing))
        if piece is None and "same" in thing:
            piece = self._by_thing[id(thing)] = self.piece(thing["same"], seats, way)
            self._kept.append(thing)
            self.describe(piece, thing)
        elif piece is None:
            piece = None if fresh else self.known(thing, fits, seats)
            piece = self._by_thing[id(thing)] = piece or self._new(thing, seats, way)
            self._kept.append(thing)
            self.describe(piece, thing)
        if fits and not fits(piece):
            raise CannotStage(f"{piece.label} is not that kind of thing.")
        return self.mention(piece)

    def check_all_are_there(self) -> None:
        """Whatever the question speaks of must have a part, or it was not understood."""
        there = {one.card.name for one in self.scene.pieces if one.card}
        for thing in self._things:
            is_there = id(thing) in self._by_thing or id(thing.get("same")) in self._by_thing
            is_made = any(f"makes {name}" in self._traits for name in thing.get("cards", ()))
            is_named = is_made or not there.isdisjoint(thing.get("cards", ()))
            if not (is_there or is_named or ("area" in thing and "cards" not in thing)):
                raise CannotStage("Something that is spoken of has no part.")

    def thing_for(self, piece: Piece) -> Features:
        thing = {"label": piece.label}
        self._by_thing[id(thing)] = piece
        self._kept.append(thing)
        return thing

    def mention(self, piece: Piece) -> Piece:
        self.mentioned = [*(one for one in self.mentioned if one is not piece), piece]
        return piece

    def known(self, thing: Features, fits: Fits | None = None, seats: str = "AB") -> Piece | None:
        if meant := self._by_thing.get(id(thing.get("same", thing))):
            return meant
        if "same" in thing:
            return self.known(thing["same"], fits, seats)
        found = [
            one
            for one in reversed(self.mentioned)
            if _may_be(one, thing) and (not fits or fits(one))
        ]
        if "other" in thing and "fresh" not in thing and found[1:]:
            return found[1]
        if "other" in thing or ("fresh" in thing and "cards" not in thing):
            return None
        is_loose = "cards" not in thing and "it" not in thing
        return min(found, key=lambda one: is_loose and one.seat != seats[0], default=None)

    def _new(self, thing: Features, seats: str, way: Way) -> Piece:
        if "it" in thing and "occasion" not in thing and "kind" not in thing:
            raise CannotStage("It is not clear what is meant.")
        if "other" in thing and "known" in thing and "side" not in thing:
            raise CannotStage("It is not clear which is the other.")
        if made := self._made(thing):
            return made
        if len(seats) > 1 and "hint" in thing:
            seats = thing["hint"] + other(thing["hint"])
        is_own_zone = thing.get("at", {}).get("area") in ("base", "hand", "trash")
        seats = (is_own_zone and thing["at"].get("side")) or seats
        seats = thing.get("side") or self._sides.get(thing.get("cards", ())) or seats
        if (fight := self.scene.fight) and not {"attacking", "defending"}.isdisjoint(thing):
            seats = fight.seat if "attacking" in thing else other(fight.seat)
            there = (one for one in self.scene.pieces if one.holds_ground and one.now == fight.to)
            fighters = [one for one in there if one.seat == seats and _may_be(one, thing)]
            if thing.get("side", seats) != seats:
                raise CannotStage("The other player has that role.")
            if fighters:
                return fighters[0]
        if "defending" in thing and "side" not in thing:
            seats = next((other(one.seat) for one, it in self.roles if "attacking" in it), seats)
        card = self._named(thing) if "cards" in thing else self._described(thing)
        if card and card.type is CardType.BATTLEFIELD:
            seats = seats[0]
        seat = self.variant.pick(way, {f"it is {one}'s": one for one in seats}, "whose it is")
        return self.scene.add(card, seat) if card else self.scene.unit(seat)

    def _made(self, thing: Features) -> Piece | None:
        """A token that a card of the story makes is not there from the start."""
        for name in thing.get("cards", ()):
            makers = (one for one in self.mentioned if abilities.has(one, f"makes {name}"))
            if (maker := next(makers, None)) and ("side" not in thing or "other" in thing):
                return Piece(maker.seat, self.card(name), f"new {name} 1", at="made", now="made")
            if f"makes {name}" in self._traits and thing.keys().isdisjoint(("side", "at")):
                raise CannotStage("The token has not been made yet.")
        return None

    def _named(self, thing: Features) -> Card:
        cards = [card for name in thing["cards"] if _is_such(card := self.card(name), thing)]
        cards = [card for card in cards if card.set not in self.scene.setting.unreleased]
        if not cards:
            raise CannotStage("No card of that name is such.")
        way = Way.BEST if thing["cards"] == self._subject else Way.ALL
        options = {f"it is {card.name}": card for card in cards}
        card = self.variant.pick(way, options, "which card is meant")
        self.assumed += [f"The card meant is {card.name}."] if len(cards) > 1 else []
        return card

    def card(self, name: str) -> Card:
        return card_named(self.scene.setting, name)

    def _described(self, thing: Features) -> Card | None:
        kind, keyword = thing.get("kind", "unit"), thing.get("keyword") or thing.get("occasion")
        keyword = keyword or thing.get("having") or ("hidden" if "hidden" in thing else None)
        kind = "equipment" if kind == "gear" and {"wearer", "equipped"} & thing.keys() else kind
        if thing.get("job") == "buff":
            return self.card(Job.BUFF.cards[0])
        if kind == "unit" and not keyword and "part" not in thing:
            return None
        job_said = "hidden" if "hidden" in thing else thing.get("job") or keyword or ""
        if kind == "spell" and (job := SPELLS.get(job_said)):
            card = self.card(job.cards[0])
        elif kind == "spell" and not keyword and "repeated" not in thing:
            jobs = {one.cards[0]: one for one in (Job.DAMAGE, Job.PUMP)}
            card = self.card(self.variant.pick(Way.ANY, jobs).cards[0])
        elif kind == "card" and keyword == "hidden":
            card = self.card(Job.DRAW.cards[0])
        elif kind != "spell" and (job := DESCRIBED.get(keyword or kind)):
            card = self.card(job.cards[0])
        elif kind in ("unit", "spell") and (keyword or "repeated" in thing):
            card = helpers.plainest(self.scene, lambda one: _shows(one, kind, keyword or "repeat"))
        else:
            raise CannotStage("Too little is said of it.")
        self.assumed.append(f"{card.name} stands for the {kind.replace('card', 'hidden card')}.")
        return card

    def describe(self, piece: Piece, thing: Features) -> None:
        """Make so what is said of a piece."""
        scene = self.scene
        for said, (status, value) in STATUSES.items():
            if said in thing:
                piece.set(status, thing.get("damage", value) if status == "damage" else value)
        if "damage" in thing:
            piece.set("damage", thing["damage"])
        if damage := piece.statuses.get("damage"):
            piece.limit_might(damage + 1, None)
        if "might" in thing:
            piece.least = min(piece.least, thing["might"])
            piece.limit_might(thing["might"], thing["might"])
        if "mighty" in thing:
            piece.limit_might(MIGHTY, None)
        piece.likely = next((size for key, size in SIZES.items() if key in thing), piece.likely)
        if "in_hand" in thing:
            scene.put(piece, "hand")
        if "standing" in thing and piece.at is None and piece.has("hidden"):
            scene.put(piece, "base")
        if "count" in thing:
            self._multiply(piece, thing)
        if "hidden" in thing and piece.at is None:
            if not piece.has("hidden"):
                raise CannotStage(f"{piece.label} cannot be hidden.")
            piece.set("facedown", True)
        if "at" in thing and thing["at"].get("area"):
            scene.put(piece, self.place(thing["at"], piece.seat, standing=True))
        elif "hidden" in thing and piece.at is None:
            scene.put(piece, self.hiding_place(piece.seat))
        if "beside" in thing:
            neighbour = self.piece(thing["beside"], piece.seat)
            scene.put(neighbour, neighbour.now or "battlefield")
            scene.put(piece, neighbour.now or "")
        if "alone" in thing and is_unit(piece):
            self.alone.append(piece)
        for gear in (thing[key] for key in ("wearing", "wearing_too") if key in thing):
            scene.attach(self.piece(gear, piece.seat), piece)
            self.mention(piece)
        if "wearer" in thing:
            scene.attach(piece, self.piece(thing["wearer"], piece.seat, fits=is_unit))
        if "equipped" in thing and not piece.wearer:
            if is_unit(piece):
                scene.attach(helpers.helper(scene, Job.EQUIPMENT, piece.seat), piece)
            else:
                scene.attach(piece, self.piece({"kind": "unit", "side": piece.seat}, fresh=True))
        if "attacking" in thing or "defending" in thing:
            self.roles.append((piece, thing))

    def _multiply(self, piece: Piece, thing: Features) -> None:
        if is_spell(piece):
            raise CannotStage("Several spells are spoken of as one.")
        twins = self._twins.setdefault(piece, [])
        while len(twins) + 1 < thing["count"]:
            add = partial(self.scene.add, piece.card) if piece.card else self.scene.unit
            twins.append(add(piece.seat))
            self.describe(twins[-1], {key: thing[key] for key in thing if key != "count"})

    def with_twins(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Where several units are spoken of as one, the first stands for them all."""
        return [one for piece in pieces for one in (piece, *self._twins.get(piece, ()))]

    def place_twins(self) -> None:
        for piece, twins in self._twins.items():
            for twin in (one for one in twins if piece.at and not one.at):
                self.scene.put(twin, piece.at or "base")

    def hiding_place(self, seat: str) -> str:
        """Where the action is, if the player can have hidden a card there."""
        places = (self.scene.fight and self.scene.fight.to, *(one.now for one in self.mentioned))
        return next((one for one in places if one and self.scene.holders.get(one) == seat), ANY)

    def place(self, said: Features, seat: str, *, standing: bool = False) -> str:
        """Where a player's piece stands, or else goes to. A bare battlefield is not yet theirs."""
        scene, area = self.scene, said["area"]
        if area != "battlefield":
            if area == "base" and said.get("side", seat) != seat:
                raise CannotStage("That is the other player's base.")
            return str(area)
        last = (scene.fight and scene.fight.to) or self.last_battlefield
        last = last or next((one.now for one in self.mentioned if one.now in BATTLEFIELDS), None)
        if "named" in said:
            place: str | None = said["named"]
        elif "cards" in said:
            place = self.piece(said, seat, fits=lambda one: one.is_a(CardType.BATTLEFIELD)).at
        elif "other" in said:
            place = scene.other_battlefield(last or BATTLEFIELDS[0])
        elif "open" in said:
            place = self.open_battlefield(seat)
        elif "side" in said and "fight" not in said:
            place = scene.control(said["side"])
        elif last and "fresh" not in said:
            place = last
        else:
            place = scene.battlefield_of(seat if standing else other(seat))
        assert place
        self.last_battlefield = last if "other" in said else place
        return place

    def open_battlefield(self, seat: str) -> str:
        scene = self.scene
        taken = {one.at for one in scene.pieces if one.holds_ground} | scene.controlled
        if not (place := next((one for one in BATTLEFIELDS if one not in taken), None)):
            raise CannotStage("No battlefield is open.")
        # Nobody's units may start there.
        scene.holders[place] = "nobody"
        return place


def _sides(clauses: Sequence[Features]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Whose each named card is, wherever the question says so. The first word on it counts."""
    for clause in reversed(clauses):
        for thing in things_in(clause):
            if "cards" in thing and "side" in thing:
                yield thing["cards"], thing["side"]


def _may_be(piece: Piece, thing: Features) -> bool:
    if thing.get("side", piece.seat) != piece.seat:
        return False
    if "cards" in thing:
        is_hidden = "hidden" not in thing or piece.at is None or piece.statuses.get("facedown")
        return piece.card is not None and piece.card.name in thing["cards"] and bool(is_hidden)
    if "attacking" in thing or "defending" in thing:
        if piece.now not in (None, *BATTLEFIELDS) or bool(piece.marches) != ("attacking" in thing):
            return False
    elif thing.get("at", {}).get("area") == "base" and piece.now not in (None, "base"):
        return False
    if "might" in thing and piece.might + piece.statuses.get("buffs", 0) != thing["might"]:
        return piece.card is None and piece.least <= thing["might"] <= piece.most
    if piece.card is None:
        is_bare = not any(key in thing for key in ("keyword", "part", "hidden"))
        return is_bare and thing.get("kind", "unit") == "unit"
    if "hidden" in thing and not piece.has("hidden"):
        return False
    return _is_such(piece.card, thing) and (
        "part" not in thing or "occasion" in thing or bool(piece.card.abilities)
    )


def _is_such(card: Card, thing: Features) -> bool:
    kind, wanted = thing.get("kind"), thing.get("keyword") or thing.get("occasion")
    fits_kind = {
        None: True,
        "card": True,
        "token": card.is_token,
        "equipment": "Equipment" in card.tags,
        "champion": card.supertype is Supertype.CHAMPION,
    }.get(kind, kind in card.types)
    fits_domain = "domain" not in thing or thing["domain"] in card.domains
    fits_cost = thing.get("printed", card.energy) == card.energy
    return fits_kind and fits_domain and fits_cost and (not wanted or _has(card, wanted))


def _has(card: Card, wanted: str) -> bool:
    """Whether it has a keyword, or a trigger on an occasion."""
    if wanted in ("repeat", "legion"):
        return any(wanted in (getattr(w, "key", ""), *vars(w).values()) for w in card.words())
    return wanted in card.keywords or wanted in card.occasions


def _shows(card: Card, kind: str, wanted: str) -> bool:
    if kind not in card.types or card.is_token or not _has(card, wanted):
        return False
    triggers = [one for one in card.abilities or () if isinstance(one, Triggered)]
    if wanted in list(KeywordName) or wanted not in list(Occasion):
        return not triggers
    return all(one.of is Reference.ME and not (one.if_ or one.while_) for one in triggers)
