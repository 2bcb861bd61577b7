"""Unusual ways of bringing about an occasion, and things that only look like one."""

from __future__ import annotations

from judge.ask.riftbound.staging import Job, Piece, helper, other, stage
from judge.ask.riftbound.staging.causes import WAYS, Cause
from judge.ask.riftbound.staging.fitting import MIGHTY, VICTORY
from judge.ask.riftbound.staging.pieces import require
from judge.games.riftbound.language.terms import Occasion, Reference, Zone

OVERWHELMING = 20


def hidden(cause: Cause) -> None:
    card = helper(cause.scene, Job.HIDDEN, cause.doer, "hand")
    cause.scene.turn_of(card.seat)
    cause.scene.do(f"{card.seat} hides {card.label} at {cause.scene.control(card.seat)}")


def to_an_empty_battlefield(cause: Cause) -> None:
    unit = cause.fighter()
    cause.scene.move(unit, cause.battlefield(other(unit.seat)))
    cause.scene.settle()


def at_the_last_point(cause: Cause) -> None:
    cause.scene.side(cause.doer).points = VICTORY - 1
    to_an_empty_battlefield(cause)


def sent_to_an_empty_battlefield(cause: Cause) -> None:
    unit = cause.fighter()
    _move_by_spell(cause, unit, unit.seat)


def sent_to_attack(cause: Cause) -> None:
    unit = cause.fighter()
    cause.scene.control(other(unit.seat), _move_by_spell(cause, unit, unit.seat))


def pulled_to_attack(cause: Cause) -> None:
    unit = cause.fighter()
    cause.scene.control(other(unit.seat), _move_by_spell(cause, unit, other(unit.seat)))


def _move_by_spell(cause: Cause, unit: Piece, seat: str) -> str:
    scene, place = cause.scene, cause.battlefield(other(unit.seat))
    scene.put(unit, "base")
    job = Job.MOVE_FRIEND if seat == unit.seat else Job.MOVE_ENEMY
    stage(scene, helper(scene, job, seat), on=[unit], to=place)
    unit.now = place
    return place


def tied(cause: Cause) -> None:
    unit = cause.fighter()
    cause.scene.combat(unit, cause.scene.unit(other(unit.seat), OVERWHELMING, stunned=True))


def left_alone(cause: Cause) -> None:
    unit = cause.fighter()
    enemy = cause.scene.unit(other(unit.seat))
    cause.scene.combat(unit, enemy)
    cause.scene.empty_chain()
    cause.use(Job.RETREAT, enemy.seat, enemy)


def killed_in_combat(cause: Cause) -> None:
    unit = cause.subject()
    cause.scene.combat(cause.scene.unit(other(unit.seat), OVERWHELMING), unit)


def killed_together(cause: Cause) -> None:
    scene, me = cause.scene, cause.reading.me
    require(me.holds_ground and cause.text.of is not Reference.ME, "It is about itself.")
    unit = cause.subject()
    require(unit.seat == me.seat and unit is not me, "They would not die together.")
    scene.combat(scene.unit(other(me.seat), 2 * OVERWHELMING), unit)
    scene.combat(defender=me)


def conquered_by_another(cause: Cause) -> None:
    require(cause.text.of is Reference.ME, "It is not about itself.")
    cause.scene.move(cause.scene.unit(cause.doer), "battlefield")


def returned(cause: Cause) -> None:
    unit = cause.subject()
    cause.use(Job.RETREAT, unit.seat, unit)


def banished(cause: Cause) -> None:
    unit = cause.subject()
    cause.use(Job.BANISH, unit.seat, unit)


def saved(cause: Cause) -> None:
    unit = cause.subject()
    helper(cause.scene, Job.SAVE, unit.seat, "base")
    cause.use(Job.KILL, other(unit.seat), unit)


def countered(cause: Cause) -> None:
    WAYS[Occasion.PLAY](cause)
    _counter(cause)


def chosen_and_countered(cause: Cause) -> None:
    cause.use(Job.PUMP, cause.doer, cause.located(cause.subject()))
    _counter(cause)


def _counter(cause: Cause) -> None:
    cause.use(Job.COUNTER, other(cause.doer), *cause.scene.chain[-1:])


def repeated(cause: Cause) -> None:
    cause.use(Job.REPEAT, cause.doer, options=("repeat",))


def token_played(cause: Cause) -> None:
    cause.use(Job.RECRUIT_BY_ABILITY, cause.doer)


def equipped(cause: Cause) -> None:
    cause.use(Job.EQUIPMENT, cause.doer, cause.located(cause.subject()))


def buffed_again(cause: Cause) -> None:
    unit = cause.subject()
    unit.set("buffs", 1)
    cause.use(Job.BUFF, unit.seat, unit)


def pumped(cause: Cause) -> None:
    unit = cause.subject()
    cause.use(Job.PUMP, unit.seat, unit)


def shrunk(cause: Cause) -> None:
    unit = cause.subject()
    cause.use(Job.SHRINK, other(unit.seat), unit)


def stunned_again(cause: Cause) -> None:
    unit = cause.subject(seat=other(cause.doer))
    unit.set("stunned", True)
    cause.use(Job.STUN, cause.doer, unit)


def awakened(cause: Cause) -> None:
    unit = cause.subject()
    unit.set("exhausted", True)
    cause.scene.turn_of(other(unit.seat))
    cause.scene.end_turn()


def already_mighty(cause: Cause) -> None:
    unit = cause.subject()
    unit.limit_might(MIGHTY, None)
    cause.use(Job.PUMP, unit.seat, unit)


def played_mighty(cause: Cause) -> None:
    unit = cause.subject(in_=Zone.HAND)
    unit.limit_might(MIGHTY, None)
    stage(cause.scene, unit)
