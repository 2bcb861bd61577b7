"""Bringing about each of the occasions that a trigger can wait for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from judge.ask.riftbound.staging import acts, fitting
from judge.ask.riftbound.staging.fitting import A_UNIT, MIGHTY, Reading
from judge.ask.riftbound.staging.helpers import Job, helper, plainest
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS, CannotStage, Piece, require
from judge.ask.riftbound.staging.scene import Scene, other
from judge.ask.riftbound.staging.uses import UseKind, uses
from judge.games.riftbound.language import selectors as s
from judge.games.riftbound.language.abilities.kinds import EmpowerCost, Triggered
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import (
    KeywordName,
    Kind,
    Occasion,
    Person,
    Place,
    Reference,
    Side,
    Status,
    Zone,
)

COSTLY = 7
# Occasions that a helper brings about by acting on the subject, and whether it is an enemy's doing.
BY_HELPER = {
    Occasion.CHOOSE: (Job.PUMP, False),
    Occasion.READY: (Job.READY, False),
    Occasion.BUFF: (Job.BUFF, False),
    Occasion.BANISH: (Job.BANISH, False),
    Occasion.EQUIP: (Job.EQUIPMENT, False),
    Occasion.STUN: (Job.STUN, True),
    Occasion.TAKE_DAMAGE: (Job.DAMAGE, True),
    Occasion.REDUCE_MIGHT: (Job.SHRINK, True),
    Occasion.RETURN_TO_HAND: (Job.BOUNCE, True),
}


def cause(
    scene: Scene,
    occasion: Occasion,
    subject: Piece | None = None,
    by: str | None = None,
    tag: str | None = None,
) -> Piece | None:
    """Start something that leads to an occasion. Returns the piece that it happens to."""
    you = by or (subject.seat if subject else "A")
    of = Reference.ME if subject else None
    reading = Reading(scene, you, subject)
    text = Triggered(when=(occasion,), of=of, by=Person.YOU if by else None, do=())
    bring_about(reading, occasion, text, tag)
    return reading.it


def bring_about(
    reading: Reading,
    occasion: Occasion,
    text: Triggered,
    tag: str | None = None,
    way: Way | None = None,
) -> None:
    """Stage an occasion as a trigger describes it. Its subject becomes the reading's `it`."""
    for _ in range((text.nth or 1) - 1):
        _stage(Cause(reading, occasion, text, None))
        reading.scene.settle()
    (way or _stage)(Cause(reading, occasion, text, tag))


def _stage(cause: Cause) -> None:
    (_by_helper if cause.occasion in BY_HELPER else WAYS[cause.occasion])(cause)


@dataclass
class Cause:
    """An occasion that is being staged for a trigger."""

    reading: Reading
    occasion: Occasion
    text: Triggered
    tag: str | None

    @property
    def scene(self) -> Scene:
        return self.reading.scene

    @property
    def doer(self) -> str:
        return self.reading.seat(self.text.by)

    def subject(self, otherwise: s.A = A_UNIT, seat: str | None = None, **changes: object) -> Piece:
        """What it happens to. `changes` replace parts of the trigger's description of that."""
        reading = self.reading
        scope = Reference.ME if self.occasion is Occasion.DEATHKNELL else self.text.of or otherwise
        if isinstance(scope, s.Filter):
            scope = replace(scope, **changes)  # type: ignore[arg-type]
        reading.it = fitting.find(reading, scope, seat or self.doer)
        return reading.it

    def located(self, piece: Piece) -> Piece:
        if self.text.at and (place := self.reading.place(self.text.at, piece.seat)):
            self.scene.put(piece, place)
        self.reading.there = piece.now
        return piece

    def battlefield(self, holder: str) -> str:
        """Where it happens, which is a battlefield that a player's units may start at."""
        me = self.reading.piece
        is_here = self.text.at is Place.HERE and me and me.source.now in BATTLEFIELDS
        place = (me and is_here and me.source.now) or self.scene.battlefield_of(holder)
        if self.scene.holders.setdefault(place, holder) != holder:
            raise CannotStage(f"{place} is the other player's.")
        self.reading.there = place
        return place

    def fighter(self) -> Piece:
        """The subject of something that units do, which is the card itself if it must be there."""
        me = self.reading.piece
        if self.text.of is None and self.text.at is Place.HERE and me and me.source.holds_ground:
            self.reading.it = me.source
            return me.source
        if self.text.of is None:
            side = Side.YOURS if self.doer == self.reading.you else Side.ENEMY
            return self.subject(side=side)
        return self.subject(at=None)

    def use(self, job: Job, seat: str, *on: Piece, options: tuple[str, ...] = ()) -> None:
        piece = helper(self.scene, job, seat)
        assert piece.card
        use = next(one for one in uses(piece.card) if one.kind is not UseKind.PASSIVE)
        acts.stage(self.scene, piece, use, on=on, options=options, tag=self.tag)


Way = Callable[[Cause], object]


def _by_helper(cause: Cause) -> None:
    job, is_harm = BY_HELPER[cause.occasion]
    subject = cause.located(cause.subject(seat=other(cause.doer) if is_harm else None))
    if cause.occasion is Occasion.TAKE_DAMAGE:
        subject.likely = subject.likely or MIGHTY
    cause.use(job, _doer(cause, subject, is_harm=is_harm), subject)


def _doer(cause: Cause, subject: Piece, *, is_harm: bool) -> str:
    if cause.text.by:
        return cause.doer
    seat = other(subject.seat) if is_harm else subject.seat
    return seat if cause.scene.turn in (None, seat) else other(seat)


def _die(cause: Cause) -> None:
    scene = cause.scene
    subject = cause.located(cause.subject(seat=other(cause.doer) if cause.text.by else None))
    needs_enemies = any(fitting.says(one, *fitting.HERE) for one in cause.text.do)
    if (needs_enemies or fitting.says(cause.text, Status.IN_COMBAT)) and subject.holds_ground:
        with scene.trying():
            scene.combat(scene.unit(other(subject.seat), subject.might + 1), subject, cause.tag)
            return None
    if scene.fight and subject.now == scene.fight.to and not cause.text.with_spell:
        killer = scene.unit(other(subject.seat), subject.might + MIGHTY)
        scene.put(killer, scene.fight.to)
        return None
    job = Job.KILL_IN_SHOWDOWN if scene.fight else Job.KILL
    job = job if subject.is_a(CardType.UNIT) else Job.KILL_GEAR
    return cause.use(job, _doer(cause, subject, is_harm=True), subject)


def _play(cause: Cause) -> None:
    scene, text = cause.scene, cause.text
    wanted = text.of if isinstance(text.of, s.Filter) else A_UNIT
    if Status.TOKEN in wanted.is_:
        return cause.use(Job.PLAY_TOKEN, cause.doer)
    changes: dict[str, object] = {"in_": Zone.HAND, "at": None}
    hidden = text.from_facedown or wanted.not_played_from is Zone.HAND
    if hidden:
        changes = {"keyword": KeywordName.HIDDEN}
    elif scene.turn == other(cause.doer) or scene.fight:
        changes["keyword"] = KeywordName.REACTION
    elif isinstance(text.if_, s.Compare) and isinstance(text.if_.amount, s.EnergySpentOn):
        changes["min_energy"] = text.if_.at_least
    if wanted.kinds == (Kind.CARD,) and cause.tag and (kinds := _kinds_awaited(cause)):
        changes["a"] = kinds
    piece = cause.subject(A_UNIT, None, **changes)
    if hidden:
        scene.put(piece, "facedown")
    place = text.at and cause.reading.place(text.at, piece.seat)
    to = scene.control(piece.seat, place if place in BATTLEFIELDS else None) if place else None
    use = next((one for one in uses(piece.card) if one.is_play), None) if piece.card else None
    acts.stage(scene, piece, use, to=to, tag=cause.tag)
    cause.reading.there = piece.now
    return None


def _kinds_awaited(cause: Cause) -> tuple[Kind, ...]:
    """What another card of that player's waits to see played, so that one play sets off both."""
    others = (one.card for one in cause.scene.pieces if one.seat == cause.doer and one.card)
    texts = (text for card in others for text in card.abilities or () if text is not cause.text)
    awaited = (one.of for one in texts if isinstance(one, Triggered) and Occasion.PLAY in one.when)
    return next((one.kinds for one in awaited if isinstance(one, s.Filter)), ())


def _move(cause: Cause) -> None:
    scene, text, reading = cause.scene, cause.text, cause.reading
    unit = cause.subject(at=None, not_at=None)
    if text.from_ and (origin := reading.place(text.from_, unit.seat)):
        scene.put(unit, origin)
    if getattr(text.of, "not_at", None):
        scene.control(reading.you, reading.here(reading.you))
    to = "base" if unit.now in BATTLEFIELDS else cause.battlefield(other(unit.seat))
    if getattr(text.of, "not_at", None):
        to = scene.other_battlefield(reading.me.now)
    if unit.marches or (text.by and cause.doer != unit.seat):
        job = Job.MOVE_FRIEND if cause.doer == unit.seat else Job.MOVE_ENEMY
        acts.stage(scene, helper(scene, job, cause.doer), on=[unit], to=to, tag=cause.tag)
        unit.now = to
    else:
        scene.move(unit, to, tag=cause.tag)


def _attack(cause: Cause) -> None:
    unit = cause.fighter()
    cause.battlefield(other(unit.seat))
    cause.reading.there = cause.scene.combat(unit, _enemy_on_offer(cause, unit), cause.tag)


def _defend(cause: Cause) -> None:
    unit = cause.fighter()
    cause.scene.put(unit, cause.battlefield(unit.seat))
    cause.scene.combat(_enemy_on_offer(cause, unit), unit, cause.tag)


def _enemy_on_offer(cause: Cause, unit: Piece) -> Piece | None:
    offered = cause.reading.offered
    return next((one for one in offered if one.holds_ground and one.seat != unit.seat), None)


def _win_combat(cause: Cause) -> None:
    unit = cause.fighter()
    cause.battlefield(other(unit.seat))
    loser = _enemy_on_offer(cause, unit) or cause.scene.unit(other(unit.seat), 1)
    if loser.card:
        unit.limit_might(loser.might + 1, None)
    elif unit.might < 2:
        loser.set("stunned", True)
    cause.reading.there = cause.scene.combat(unit, loser, cause.tag)


def _conquer(cause: Cause) -> None:
    if cause.text.after_attack or any(
        one.holds_ground and one.seat != cause.doer for one in cause.reading.offered
    ):
        return _win_combat(cause)
    unit = cause.fighter()
    cause.scene.move(unit, cause.battlefield(other(unit.seat)), tag=cause.tag)
    return None


def _hold(cause: Cause) -> None:
    unit = cause.fighter()
    cause.scene.put(unit, cause.battlefield(unit.seat))
    _begin_turn(cause, unit.seat)


def _begin_turn(cause: Cause, seat: str | None = None) -> None:
    cause.scene.begin_turn(seat or cause.doer, cause.tag)


def _end_turn(cause: Cause) -> None:
    cause.scene.pass_turn_to(cause.doer)
    cause.scene.end_turn(cause.tag)


def _discard(cause: Cause) -> None:
    card = cause.subject(in_=Zone.HAND)
    cause.use(Job.DISCARD, card.seat, card)


def _recycle(cause: Cause) -> None:
    if isinstance(cause.text.of, s.Filter) and Kind.RUNE in cause.text.of.kinds:
        cause.scene.count_runes(cause.doer)
        return cause.use(Job.DAMAGE, cause.doer)
    return cause.use(Job.RECYCLE, cause.doer, cause.subject(in_=Zone.TRASH))


def _exhaust(cause: Cause) -> None:
    scene, unit = cause.scene, cause.subject()
    require(unit.holds_ground, "Only a unit can be exhausted by moving.")
    march = scene.move(unit, "battlefield", tag=cause.tag)
    for _ in range((cause.text.at_once or 1) - 1):
        scene.join(scene.unit(unit.seat), march)


def _empower(cause: Cause) -> None:
    own = cause.reading.me if cause.text.of is Reference.ME else None
    piece = own or helper(cause.scene, Job.EMPOWER, cause.doer)
    ways = [
        one
        for one in (uses(piece.card) if piece.card else ())
        if isinstance(one.ability, EmpowerCost)
    ]
    if not ways:
        raise CannotStage(f"{piece.label} has no Empower cost.")
    cause.reading.it = piece
    acts.stage(cause.scene, piece, ways[0], tag=cause.tag)


def _hide(cause: Cause) -> None:
    scene = cause.scene
    card = cause.subject(s.A(a=(Kind.CARD,), keyword=KeywordName.HIDDEN, in_=Zone.HAND))
    scene.put(card, "hand")
    scene.turn_of(card.seat)
    place = scene.control(card.seat, cause.battlefield(card.seat))
    scene.do(f"{card.seat} hides {card.label} at {place}", tag=cause.tag)


def _grow(cause: Cause) -> None:
    unit = cause.subject()
    unit.limit_might(None, (cause.text.might or MIGHTY) - 1)
    cause.use(Job.PUMP_HARD, unit.seat, unit)


def _spend_buff(cause: Cause) -> None:
    cause.use(Job.SPEND_BUFF, cause.doer, cause.subject(), options=("buff",))


def _activate(cause: Cause) -> None:
    def is_costly(use: object) -> bool:
        words = getattr(use, "ability", None)
        prices = (one for one in (words.walk() if words else ()) if isinstance(one, s.Price))
        least = cause.text.min_energy
        return not least or any(isinstance(p.energy, int) and p.energy >= least for p in prices)

    piece = (
        cause.subject(s.A(a=(Kind.UNIT,), min_energy=COSTLY)) if not cause.text.min_energy else None
    )
    if piece is None:
        card = plainest(
            cause.scene,
            lambda card: any(
                one.kind is UseKind.ACTIVATED and is_costly(one) for one in uses(card)
            ),
        )
        piece = cause.scene.add(card, cause.doer)
    ways = [
        one
        for one in (uses(piece.card) if piece.card else ())
        if one.kind is UseKind.ACTIVATED and is_costly(one)
    ]
    if not ways:
        raise CannotStage(f"{piece.label} has no activated ability.")
    acts.stage(cause.scene, piece, ways[0], tag=cause.tag)


def _draw(cause: Cause) -> None:
    cause.use(Job.PUMP, cause.doer)


def _gain_xp(cause: Cause) -> None:
    cause.use(Job.GAIN_XP, cause.doer)


WAYS: dict[Occasion, Way] = {
    Occasion.PLAY: _play,
    Occasion.MOVE: _move,
    Occasion.ATTACK: _attack,
    Occasion.DEFEND: _defend,
    Occasion.SHOWDOWN: _attack,
    Occasion.COMBAT_BEGINS: _attack,
    Occasion.COMBAT_ENDS: _win_combat,
    Occasion.WIN_COMBAT: _win_combat,
    Occasion.CONQUER: _conquer,
    Occasion.HOLD: _hold,
    Occasion.BEGINNING_PHASE: _begin_turn,
    Occasion.MAIN_PHASE: _begin_turn,
    Occasion.END_OF_TURN: _end_turn,
    Occasion.DIE: _die,
    Occasion.DEATHKNELL: _die,
    Occasion.LEAVE_BOARD: _die,
    Occasion.DISCARD: _discard,
    Occasion.RECYCLE: _recycle,
    Occasion.EXHAUST: _exhaust,
    Occasion.EMPOWER: _empower,
    Occasion.HIDE: _hide,
    Occasion.BECOME_MIGHTY: _grow,
    Occasion.REACH_MIGHT: _grow,
    Occasion.SPEND_BUFF: _spend_buff,
    Occasion.ACTIVATE: _activate,
    Occasion.DRAW: _draw,
    Occasion.GAIN_XP: _gain_xp,
}
