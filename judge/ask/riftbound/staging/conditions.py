"""Making a condition true."""

from __future__ import annotations

from judge.ask.riftbound.staging import acts, causes, fitting
from judge.ask.riftbound.staging.fitting import VICTORY, Reading
from judge.ask.riftbound.staging.helpers import Job, helper
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.riftbound.staging.scene import other
from judge.games.riftbound.language import selectors as s
from judge.games.riftbound.language.abilities.kinds import Triggered
from judge.games.riftbound.language.selectors import Fact, Quantity
from judge.games.riftbound.language.terms import Kind, Occasion, Place, Reference, Side, Word

FEW_RUNES = 4


def meet(reading: Reading, condition: s.Condition | None) -> None:
    """What a bare board gives anyway, such as most negations, needs nothing."""
    scene, you = reading.scene, reading.you
    if reading.piece in scene.left_alone:
        return
    match condition:
        case s.AllOf(all_of=parts):
            for part in parts:
                meet(reading, part)
        case Fact.LEGION:
            _happen(reading, s.Happened(happened=Occasion.PLAY, of=s.A(a=(Kind.UNIT,))))
        case Fact.EMPOWERED:
            reading.me.set("empowered", True)
        case Fact.RUNE_DECK_EMPTY:
            scene.side(you).rune_deck = ()
        case Fact.DURING_SHOWDOWN | Fact.DURING_COMBAT:
            scene.showdown(scene.turn or you)
        case s.Level(level=level):
            scene.side(you).xp = max(scene.side(you).xp, level)
        case s.TurnOf(turn_of=person):
            scene.turn_of(reading.seat(person))
        case s.Not(not_=s.TurnOf(turn_of=person)):
            scene.turn_of(other(reading.seat(person)))
        case s.Exists(exists=wanted):
            _have(reading, wanted, 1)
        case s.That(that=reference, is_=wanted) if piece := reading.meant(reference):
            fitting.fit(reading, piece, wanted)
        case s.Happened():
            _happen(reading, condition)
        case s.Compare(amount=amount, at_least=least, at_most=most):
            _compare(reading, amount, least, reading.estimate(most))


def _have(reading: Reading, wanted: s.Filter, number: int) -> None:
    """So many objects that fit, counting those that are there."""
    scene, seat = reading.scene, reading.seat(wanted.side)
    if wanted.kinds == (Kind.RUNE,):
        scene.side(seat).runes = max(number, scene.side(seat).runes or 0)
    elif wanted.kinds == (Kind.BATTLEFIELD,):
        place = scene.control(seat, reading.place(wanted.at, seat) if wanted.at else None)
        for _ in range(wanted.units_there or 0):
            scene.unit(seat, at=place)
    elif wanted.kinds == (Kind.CARD,) and wanted.in_ == "hand":
        scene.side(seat).spare = max(number, scene.side(seat).spare)
    else:
        counted = [] if wanted.other_than is not Reference.ME else [reading.me]
        counting = Reading(
            scene, reading.you, reading.piece, [], counted, reading.it, reading.there
        )
        for _ in range(number):
            own = [reading.me] if reading.me.now in ("base", *BATTLEFIELDS) or wanted.at else []
            present = (one for one in (*reading.offered, *own) if one not in counted)
            counted.append(
                fitting.first_that_fits(counting, wanted, present)
                or fitting.supply(counting, wanted)
            )


def count_something(reading: Reading, amount: s.Amount) -> None:
    """Give an amount something to count, so that it is not nought."""
    with reading.scene.trying():
        _compare(reading, amount, 1, None)


def _compare(reading: Reading, amount: s.Amount, least: s.Amount | None, most: int | None) -> None:
    scene, you = reading.scene, reading.you
    number = reading.estimate(least)
    match amount:
        case s.NumberOf(number_of=s.All(kinds=(Kind.RUNE,)) as runes) if number is None:
            # Either there must be few, or more than the other player has.
            seat = reading.seat(runes.side)
            scene.side(seat).runes = most or FEW_RUNES + 1
            if least:
                scene.side(other(seat)).runes = FEW_RUNES
        case s.NumberOf(number_of=wanted) | s.MightBonusOf(might_bonus_of=wanted) if number:
            if wanted.among in (None, Reference.SEEN):
                _have(reading, wanted, number)
        case s.TotalMightOf(total_might_of=wanted) if number:
            fitting.find(reading, wanted).limit_might(number, None)
        case s.TagsAmong(tags_among=wanted) if number:
            for tag in wanted.tag[:number]:
                fitting.supply(reading, s.A(a=wanted.kinds, side=wanted.side, tag=(tag,)))
        case s.NumberOfTimes(number_of_times=happened):
            _happen(reading, happened)
        case s.PointsOf(points_of=who) if number:
            side = scene.side(reading.seat(who))
            side.points = max(side.points, min(number, VICTORY - 1))
        case s.MightOf(might_of=s.All() as wanted) if number:
            _have(reading, wanted, 1)
        case s.Sum(sum=(first, *rest)) | s.Product(product=(first, *rest)) if number:
            if isinstance(first, int):
                first, rest = rest[0], []
            given = sum(
                part for part in rest if isinstance(part, int) and isinstance(amount, s.Sum)
            )
            _compare(reading, first, max(number - given, 1), None)
        case s.TurnsOf(turns_of=who) if most:
            scene.side(reading.seat(who)).turns = most
        case Quantity.TIMES_EMPOWERED if number:
            reading.me.set("times_empowered", number)
        case Quantity.SPELLS_PLAYED | Quantity.CARDS_PLAYED | Quantity.POWER_SPENT if number:
            _play_earlier(reading, Job.KILL)
        case Quantity.MOST_SPENT_ON_A_SPELL:
            _play_earlier(reading, Job.PUMP_HARD)
        case Quantity.EXCESS_DAMAGE if number and scene.fight:
            strong = scene.unit(you, number + fitting.MIGHTY)
            scene.combat(strong, scene.unit(other(you), 1))


def _play_earlier(reading: Reading, job: Job) -> None:
    with reading.scene.earlier():
        acts.stage(reading.scene, helper(reading.scene, job, reading.you))


def _happen(reading: Reading, happened: s.Happened) -> None:
    scene = reading.scene
    text = Triggered(
        when=(happened.happened,), of=happened.of, by=happened.by, at=happened.at, do=()
    )
    if scene.turn is None:
        scene.turn_of(reading.seat(happened.by))
    for _ in range(happened.times):
        with scene.earlier():
            causes.bring_about(Reading(scene, reading.you, reading.piece), happened.happened, text)


def is_about_the_moment(condition: s.Condition | None) -> bool:
    """Whether it can be met only once the event that it is checked for has been staged."""
    words = list(condition.walk()) if isinstance(condition, Word) else []
    values = [value for word in words for value in vars(word).values()]
    marks = (Place.HERE, Place.THERE, Place.MY_BATTLEFIELD, Quantity.EXCESS_DAMAGE)
    return any(value is mark for value in values for mark in marks) or any(
        isinstance(word, s.Filter) and (word.is_ or word.side is Side.THEIRS) for word in words
    )
