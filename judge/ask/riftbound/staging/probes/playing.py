"""Showing a text about how, where or for what a card is played."""

from __future__ import annotations

from dataclasses import replace

from judge.ask.riftbound.staging import fitting, needs
from judge.ask.riftbound.staging.helpers import Job, helper
from judge.ask.riftbound.staging.probes import keywords
from judge.ask.riftbound.staging.probes.doing import Probe
from judge.ask.riftbound.staging.probes.keywords import K
from judge.ask.riftbound.staging.scene import other
from judge.games.riftbound.language import selectors as s
from judge.games.riftbound.language.abilities import (
    kinds,
    on_costs,
    one_offs,
    passives,
    restrictions,
)
from judge.games.riftbound.language.terms import (
    Kind,
    Place,
    Reference,
    Word,
    Zone,
)

A_SPELL = s.A(a=(Kind.SPELL,))


def show(probe: Probe, text: Word) -> bool:
    scene, reading = probe.scene, probe.reading
    match text:
        case on_costs.AdditionalCost(of=scope, may=may, name=name):
            piece = probe.card(scope)
            if scope is not Reference.ME:
                needs.Needs(replace(reading, piece=piece), text.additional_cost).supply()
            probe.pay_for(piece, *([name or "additional cost"] if may else []))
        case on_costs.Repeat(of=scope):
            probe.pay_for(probe.card(scope), "repeat")
        case kinds.ShowOff():
            probe.play(reading.me, text.name)
        case on_costs.Flow(of=scope):
            probe.pay_for(probe.card(scope, "trash"), "flow")
        case on_costs.AlternativeCost(from_trash=from_trash):
            piece = probe.card(Reference.ME, "trash" if from_trash else "hand")
            probe.pay_for(piece, "alternative cost")
        case on_costs.Discount(only=on_costs.CostPart()):
            probe.pay_for(helper(scene, Job.REPEAT, reading.you), "repeat")
        case on_costs.Discount(of=scope, to=to, targeting=targeting):
            piece = probe.card(
                scope,
                seat=reading.seat(text.by),
                min_energy=2,
                min_power=int(bool(text.discount.any_power)),
            )
            aimed = [fitting.find(reading, targeting)] if targeting else []
            probe.pay_for(piece, to=probe.place(to, piece), on=aimed)
        case on_costs.CostIncrease(of=scope, with_reaction=fast):
            speed = K.REACTION if fast else K.ACTION if scene.fight else None
            probe.pay_for(probe.card(scope, keyword=speed))
        case on_costs.PlayIgnoring(of=scope):
            probe.pay_for(probe.card(scope))
        case one_offs.PayToPlayHere(of=scope, name=name):
            probe.pay_for(probe.card(scope), name, to=reading.me.at)
        case passives.EnterReady(enter_ready=scope, at=at):
            if "token" in getattr(scope, "is_", ()):
                probe.use(Job.RECRUIT, reading.you)
            else:
                piece = probe.card(scope)
                probe.play(piece, to=probe.place(at, piece))
        case passives.EnterExhausted(enter_exhausted=scope):
            probe.play(probe.card(scope))
        case passives.NameTag() | one_offs.AddBattlefield():
            probe.play(reading.me)
        case passives.MayPlay(may_play=scope):
            probe.play(probe.card(scope, "trash"))
        case passives.PlayTo(of=scope, play_to=where):
            piece = probe.card(scope)
            probe.play(piece, to=reading.place(where, piece.seat))
        case passives.PlayWith(of=s.Filter(not_played_from=Zone.HAND) as scope):
            probe.from_the_trash(probe.card(scope, "trash"), text.play_with.value)
        case passives.PlayWith(of=scope, play_with=keyword):
            keywords.play_with(probe, probe.card(scope), keyword)
        case restrictions.CannotPlay(cannot_play=who, of=scope):
            probe.play(probe.card(scope or A_SPELL, seat=reading.seat(who)))
        case restrictions.CannotPlayTo(cannot_play_to=where, of=scope):
            piece = probe.card(scope)
            probe.play(piece, to=probe.place(where, piece))
        case restrictions.PlayOnlyTo(play_only_to=where, of=scope):
            piece = probe.card(scope)
            scene.turn_of(piece.seat)
            barred = scene.control(piece.seat) if where is Place.BASE else "base"
            scene.do(
                f"{piece.seat} plays {piece.label} to {barred}",
                attempt=True,
                tag=probe.manner.tag,
            )
        case restrictions.CannotReveal():
            scene.combat(attacker=reading.me)
            probe.play(helper(scene, Job.HIDDEN, other(reading.you), "facedown"))
        case restrictions.CannotBeCountered(cannot_be_countered=whose):
            spell = probe.card(Reference.ME if whose is Reference.ME else A_SPELL)
            probe.play(spell)
            probe.use(Job.COUNTER, other(spell.seat), spell)
        case on_costs.IgnoreDeflect(ignore_deflect=scope):
            is_own = scope is Reference.ME
            spell = reading.me if is_own else helper(scene, Job.SHRINK, reading.you)
            unit = helper(scene, Job.DEFLECT, other(reading.you), None if is_own else reading.me.at)
            probe.pay_for(spell, on=[unit])
        case _:
            return False
    return True
