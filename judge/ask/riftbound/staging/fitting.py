"""Making a piece fit a description, or supplying one that does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import prod

from judge.ask.riftbound.staging import helpers
from judge.ask.riftbound.staging.helpers import Job
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS, CannotStage, Piece
from judge.ask.riftbound.staging.scene import Scene, other
from judge.games.riftbound.language import selectors as s
from judge.games.riftbound.language.card import Card, CardType, Supertype
from judge.games.riftbound.language.terms import (
    KeywordName,
    Kind,
    Person,
    Place,
    Reference,
    Side,
    Status,
    Word,
    Zone,
)

MIGHTY = 5
OTHERS = (
    *(Person.OPPONENT, Person.AN_OPPONENT, Person.THAT_OPPONENT, Person.EACH_OPPONENT),
    *(Person.EACH_OTHER_PLAYER, Person.CHOSEN_PLAYER, Person.DEFENDER, Side.ENEMY, Side.NOT_YOURS),
)
VICTORY = 8
STATUSES = {
    Status.READY: ("exhausted", False),
    Status.EXHAUSTED: ("exhausted", True),
    Status.BUFFED: ("buffs", 1),
    Status.DAMAGED: ("damage", 1),
    Status.STUNNED: ("stunned", True),
    Status.EMPOWERED: ("empowered", True),
}
FIGHTING = (Status.IN_COMBAT, Status.IN_SHOWDOWN, Status.ONE_ON_ONE)
ROLES = (*FIGHTING, Status.ATTACKING, Status.DEFENDING)
HERE = (Place.HERE, Place.MY_BATTLEFIELD)
PILES = (Zone.HAND, Zone.DECK, Zone.TRASH, Zone.BANISHMENT, Zone.CHAMPION)
MAIN_DECK = frozenset({CardType.UNIT, CardType.GEAR, CardType.SPELL})
A_UNIT = s.A(a=(Kind.UNIT,))
BLANK_UNIT = Card(name="", type=CardType.UNIT, abilities=())


@dataclass
class Reading:
    """What one text means by "you", "me", "it" and "there".

    `offered` are the pieces that it should be about if it can, and `used` those that it is.
    For any more it takes those that are `spare`, and then new ones at the battlefield `near`.
    """

    scene: Scene
    you: str
    piece: Piece | None = None
    offered: list[Piece] = field(default_factory=list)
    used: list[Piece] = field(default_factory=list)
    it: Piece | None = None
    there: str | None = None
    seen: tuple[str, str] | None = None  # whose cards were looked at, and where they are
    confined: str | None = None  # the battlefield that a facedown card must target at
    targets: list[Piece] = field(default_factory=list)
    is_odd: bool = False  # it harms its own player's piece, or helps the other's, by choice
    destinations: list[tuple[Piece, str]] = field(default_factory=list)
    spare: Sequence[Piece] = ()
    near: str | None = None
    insists: bool = False  # what is offered is targeted even if it is the wrong kind of thing

    @property
    def me(self) -> Piece:
        if self.piece is None:
            self.piece = self.scene.unit(self.you)
        return self.piece.source

    def seat(self, who: object, otherwise: str | None = None) -> str:
        if who in OTHERS:
            return other(self.you)
        if isinstance(who, s.ControllerOf | s.OwnerOf) and self.it:
            return self.it.seat
        return self.you if who or not otherwise else otherwise

    def meant(self, reference: object) -> Piece | None:
        if reference is Reference.THIS_EQUIPMENT:
            return self.piece
        if reference is Reference.FIRST_TARGET and self.used:
            return self.used[0]
        return self.me if reference is Reference.ME else self.it

    def here(self, seat: str) -> str:
        """Where this is. If that is open, a battlefield at which a player's unit can join it."""
        me = self.me
        if me.now is None:
            own = me.is_a(CardType.UNIT) or me.has("deploy")
            self.scene.put(me, self.scene.battlefield_of(me.seat if own else seat))
        assert me.now
        return me.now

    def place(self, where: s.Where, seat: str) -> str | None:
        """Where a piece of a player's would be at `where`, or None if anywhere will do."""
        scene = self.scene
        match where:
            case Place.HERE | Place.MY_BATTLEFIELD:
                return self.here(seat)
            case Place.THERE:
                return self.there
            case Place.BASE | Place.BATTLEFIELD:
                return where.value
            case Place.YOUR_BATTLEFIELD | Place.BATTLEFIELD_WITH_YOUR_UNITS:
                return scene.control(self.you)
            case Place.OCCUPIED_ENEMY_BATTLEFIELD:
                return scene.control(other(self.you))
            case Place.OPEN_BATTLEFIELD:
                return scene.battlefield_of(other(self.you))
            case Place.ATTACKED_BATTLEFIELD:
                return scene.combat(scene.unit(self.you))
            case s.LocationOf(location_of=Reference() as reference):
                if (piece := self.meant(reference)) and piece.now is None:
                    scene.put(piece, scene.battlefield_of(piece.seat))
                return piece.now if piece else None
            case s.LocationOf(location_of=s.Filter(kinds=(Kind.BATTLEFIELD,))):
                return self.there or "battlefield"
            case s.LocationOf(location_of=s.All() as wanted):
                return find(self, wanted).now
        return None

    def estimate(self, amount: s.Amount | None) -> int | None:
        """What an amount will probably come to, or None if only play can tell."""
        match amount:
            case int():
                return amount
            case s.Quantity.VICTORY_SCORE:
                return VICTORY
            case s.MightOf(might_of=Reference() as reference) if piece := self.meant(reference):
                return piece.might
            case s.Sum(sum=parts) | s.Product(product=parts):
                values = [value for part in parts if (value := self.estimate(part)) is not None]
                if len(values) == len(parts):
                    return sum(values) if isinstance(amount, s.Sum) else prod(values)
        return None


def says(text: Word, *terms: object) -> bool:
    """Whether any of some terms is anywhere in a text."""
    values = (value for word in text.walk() for value in vars(word).values())
    found = (one for value in values for one in (value if isinstance(value, tuple) else (value,)))
    return any(one is term for one in found for term in terms)


def find(reading: Reading, wanted: s.Filter | Reference, seat: str | None = None) -> Piece:
    """What a scope is about: a piece on offer that fits, or else one that is supplied."""
    if isinstance(wanted, Reference):
        piece = reading.meant(wanted) or reading.scene.unit(reading.you)
    else:
        offered = (one for one in reading.offered if one not in reading.used)
        piece = first_that_fits(reading, wanted, offered) or supply(reading, wanted, seat)
    reading.used.append(piece)
    return piece


def first_that_fits(reading: Reading, wanted: s.Filter, pieces: Iterable[Piece]) -> Piece | None:
    for piece in list(pieces):
        for description in filter(None, (wanted, wanted.or_)):
            with reading.scene.trying():
                fit(reading, piece, description)
                return piece
    return None


def supply(reading: Reading, wanted: s.Filter, seat: str | None = None) -> Piece:
    """A piece that fits. It is a new one, unless the description points at one that is there."""
    scene = reading.scene
    seat = reading.seat(wanted.side or wanted.owned_by, seat)
    if wanted.among is Reference.SEEN and reading.seen:
        seat = reading.seen[0]
    in_fight = any(one in ROLES for one in wanted.is_)
    if in_fight or wanted.at in (Place.HERE, Place.THERE):
        there = (one for one in scene.pieces if one.now in BATTLEFIELDS and one.seat == seat)
        free = (one for one in there if one not in reading.used and one is not reading.piece)
        if piece := first_that_fits(reading, wanted, free):
            return piece
    if Kind.FACEDOWN_CARD in wanted.kinds and Kind.UNIT not in wanted.kinds:
        piece = helpers.helper(scene, Job.HIDDEN, seat)
    elif is_such_a_card(reading, BLANK_UNIT, wanted, might=False):
        piece = scene.unit(seat)
    else:
        piece = scene.add(
            helpers.plainest(scene, partial(is_such_a_card, reading, wanted=wanted)), seat
        )
    fit(reading, piece, wanted)
    return piece


def is_of_kind(card: Card | None, kinds: Iterable[Kind]) -> bool:
    card = card or BLANK_UNIT
    return any(
        (kind is Kind.CARD and card.type in MAIN_DECK and not card.is_token)
        or (kind is Kind.FACEDOWN_CARD and KeywordName.HIDDEN in card.keywords)
        or kind.value in card.types
        for kind in kinds
    )


def is_such_a_card(reading: Reading, card: Card, wanted: s.Filter, *, might: bool = True) -> bool:
    """Whether what is printed on a card fits, which no board can change."""

    def within(value: int | None, least: s.Amount | None, most: s.Amount | None) -> bool:
        low, high = reading.estimate(least), reading.estimate(most)
        return (low is None or low <= (value or 0)) and (high is None or (value or 0) <= high)

    is_champion = Status.CHAMPION in wanted.is_ or Status.CHOSEN_CHAMPION in wanted.is_
    off_the_board = wanted.in_ in PILES or wanted.among is Reference.SEEN
    needs_equipment = wanted.attached_to or Status.ATTACHED in wanted.is_
    needs_deploy = wanted.kinds == (Kind.GEAR,) and wanted.at not in (None, Place.BASE)
    twin = wanted.same_name_as and reading.meant(wanted.same_name_as)
    return (
        is_of_kind(card, wanted.kinds)
        and wanted.named in (None, card.name)
        and (not wanted.domain or wanted.domain in card.domains)
        and (not wanted.tag or any(tag in card.tags for tag in wanted.tag))
        and wanted.without_tag not in card.tags
        and (not wanted.tag_named_by or bool(card.tags))
        and (not wanted.keyword or wanted.keyword in card.keywords)
        and (not wanted.without_keyword or wanted.without_keyword not in card.keywords)
        and (not is_champion or card.supertype is Supertype.CHAMPION)
        and (card.is_token or Status.TOKEN not in wanted.is_)
        and not (card.is_token and (off_the_board or Status.NON_TOKEN in wanted.is_))
        and not (Status.NON_UNIT in wanted.is_ and CardType.UNIT in card.types)
        and (not needs_equipment or "Equipment" in card.tags)
        and (not needs_deploy or KeywordName.DEPLOY in card.keywords)
        and (not twin or twin.card is card)
        and (not wanted.with_flow or any(type(one).key == "flow" for one in card.words()))
        and within(card.energy, wanted.min_energy, wanted.max_energy)
        and within(card.power, wanted.min_power, wanted.max_power)
        and (not might or within(card.might, _least_might(wanted), wanted.max_might))
    )


def _least_might(wanted: s.Filter) -> s.Amount | None:
    return MIGHTY if Status.MIGHTY in wanted.is_ else wanted.min_might


def fit(reading: Reading, piece: Piece, wanted: s.Filter, *, strictly: bool = True) -> None:
    """Settle what is open about a piece so that it fits. Unless `strictly`, as far as it can."""
    for demand in _demands(reading, piece, wanted):
        if strictly:
            demand()
        else:
            with reading.scene.trying():
                demand()


def _demands(reading: Reading, piece: Piece, wanted: s.Filter) -> Iterator[Callable[[], object]]:
    scene = reading.scene
    whose = wanted.side or wanted.owned_by
    card = piece.card or BLANK_UNIT
    yield lambda: _require(is_such_a_card(reading, card, wanted, might=False), piece)
    if whose and whose is not Side.THEIRS and not piece.is_a(CardType.BATTLEFIELD):
        is_teammates = whose is Side.FRIENDLY and {piece.seat, reading.you} == {"A", "C"}
        is_enemys = whose is Side.ENEMY and other(piece.seat) == reading.you
        yield lambda: _require(
            is_teammates or is_enemys or piece.seat == reading.seat(whose), piece
        )
    if wanted.other_than:
        yield lambda: _require(piece is not reading.meant(wanted.other_than), piece)
    yield from (partial(_have_status, reading, piece, status) for status in wanted.is_)
    if _least_might(wanted) is not None or wanted.max_might is not None:
        yield partial(_limit_might, reading, piece, wanted)
    yield partial(_locate, reading, piece, wanted)
    if wanted.attached_to and (wearer := reading.meant(wanted.attached_to)):
        yield partial(scene.attach, piece, wearer)
    if wanted.tag_named_by and card.tags:
        yield partial(reading.me.set, "named", card.tags[0])
    if wanted.named_by:
        yield partial(reading.me.set, "named", card.name)
    if opposing := wanted.in_combat_with:
        yield lambda: _fight(reading, piece, find(reading, opposing))


def _require(holds: bool, piece: Piece) -> None:
    if not holds:
        raise CannotStage(f"{piece.label} does not fit the description.")


def _limit_might(reading: Reading, piece: Piece, wanted: s.Filter) -> None:
    most = reading.estimate(wanted.max_might)
    piece.limit_might(reading.estimate(_least_might(wanted)), most)
    if most is None and wanted.max_might is not None:
        piece.likely = 1


def _locate(reading: Reading, piece: Piece, wanted: s.Filter) -> None:
    scene = reading.scene
    if wanted.among is Reference.SEEN and reading.seen:
        _require(piece.seat == reading.seen[0], piece)
        scene.put(piece, reading.seen[1])
    elif wanted.among is Reference.BANISHED_WITH_THIS and reading.piece:
        scene.put(piece, "banishment")
        piece.set("banished_with", reading.piece.label)
    elif wanted.in_ in PILES and wanted.in_:
        scene.put(piece, wanted.in_.value)
    elif wanted.kinds == (Kind.FACEDOWN_CARD,):
        piece.set("facedown", True)
        place = wanted.at and reading.place(wanted.at, piece.seat)
        scene.put(piece, place or "battlefield")
    elif piece.is_a(CardType.SPELL) or wanted.kinds == (Kind.CARD,):
        return
    elif piece.now in [zone.value for zone in PILES]:
        raise CannotStage(f"{piece.label} is not on the board.")
    elif wanted.at and (place := reading.place(wanted.at, piece.seat)):
        _require(place != "base" or wanted.at is Place.BASE or piece.seat == reading.you, piece)
        scene.put(piece, place)
    elif wanted.not_at and (place := reading.place(wanted.not_at, piece.seat)):
        if piece.now is None:
            scene.put(piece, "battlefield" if place == "base" else "base")
        _require(piece.now != place or (place == "base" and piece.seat != reading.you), piece)


def _have_status(reading: Reading, piece: Piece, status: Status) -> None:
    scene = reading.scene
    if status is Status.EXHAUSTED and piece.marches:
        return  # its move exhausts it
    if status in STATUSES:
        piece.set(*STATUSES[status])
        if status is Status.DAMAGED:
            piece.limit_might(2, None)
    elif status is Status.ATTACKING:
        scene.combat(attacker=piece)
    elif status is Status.DEFENDING:
        scene.combat(defender=piece)
    elif status in FIGHTING:
        _fight(reading, piece, None)
    elif status is Status.CHOSEN_CHAMPION:
        piece.set("chosen", True)
    elif status is Status.EQUIPPED and not any(one.wearer is piece for one in scene.pieces):
        scene.attach(helpers.helper(scene, Job.EQUIPMENT, piece.seat), piece)
    elif status is Status.ATTACHED and not piece.wearer:
        scene.attach(piece, scene.unit(piece.seat))
    elif status is Status.MOVED_THIS_TURN and not piece.marches:
        scene.move(piece, "battlefield")


def _fight(reading: Reading, piece: Piece, enemy: Piece | None) -> None:
    """Have a unit be in a combat, in whichever role is open to it."""
    scene = reading.scene
    if not piece.is_a(CardType.UNIT):
        scene.showdown(scene.turn or reading.you)
    elif scene.fight.seat == piece.seat if scene.fight else _attacks(scene, piece):
        scene.combat(piece, enemy)
    else:
        scene.combat(enemy, piece)


def _attacks(scene: Scene, piece: Piece) -> bool:
    return piece.now not in BATTLEFIELDS and scene.turn != other(piece.seat)
