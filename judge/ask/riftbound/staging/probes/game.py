"""Showing a text about turns, points, hiding or other cards' abilities."""

from __future__ import annotations

from judge.ask.riftbound.staging import acts, causes, fitting
from judge.ask.riftbound.staging.fitting import VICTORY
from judge.ask.riftbound.staging.helpers import Job, helper
from judge.ask.riftbound.staging.probes.doing import Probe, activated
from judge.ask.riftbound.staging.uses import uses
from judge.games.riftbound.language import selectors as s
from judge.games.riftbound.language.abilities import (
    kinds,
    on_costs,
    one_offs,
    passives,
    restrictions,
)
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import (
    Occasion,
    Word,
)

# Passives that show when their controller uses a helper.
JOBS: dict[type[Word], Job] = {
    one_offs.ChannelMore: Job.CHANNEL,
    one_offs.DeepenMightLoss: Job.SHRINK,
    one_offs.ExtraToken: Job.PLAY_TOKEN,
    one_offs.PlayInstead: Job.PLAY_TOKEN,
    one_offs.LookBeforeRevealing: Job.REVEAL,
    one_offs.BanishInsteadOfTrash: Job.PUMP,
}


def show(probe: Probe, text: Word) -> bool:
    scene, reading, you = probe.scene, probe.reading, probe.reading.you
    match text:
        case passives.VictoryScore():
            scene.side(you).points = VICTORY - 1
            probe.happen(Occasion.HOLD, scene.unit(you))
        case restrictions.CannotScore() | one_offs.DrawInsteadOfPoint():
            scene.side(you).turns = 1
            probe.happen(Occasion.CONQUER, scene.unit(you))
        case restrictions.CannotGainPoints(cannot_gain_points=who):
            probe.happen(Occasion.HOLD, scene.unit(reading.seat(who)))
        case restrictions.SkipDrawPhase() | one_offs.ChannelLimit():
            causes.cause(scene, Occasion.BEGINNING_PHASE, by=you, tag=probe.manner.tag)
        case passives.ExtraFacedown():
            helper(scene, Job.HIDDEN, you).set("facedown", True)
            scene.put(scene.pieces[-1], reading.here(you))
            probe.happen(Occasion.HIDE, helper(scene, Job.DRAW, you))
        case on_costs.HideFor():
            scene.count_runes(you)
            card = helper(scene, Job.HIDDEN, you, "hand")
            scene.do(
                f"{you} hides {card.label} at {scene.control(you)} with energy",
                tag=probe.manner.tag,
            )
        case kinds.AsSeen(only_revealed=only_revealed):
            scene.put(reading.me, "deck")
            probe.use(Job.REVEAL if only_revealed else Job.LOOK, you)
        case on_costs.AbilityDiscount(of=scope, only_empower=only_empower):
            scene.count_runes(you)
            piece = helper(scene, Job.EMPOWER if only_empower else Job.EQUIPMENT_FOR_ENERGY, you)
            if reading.me.is_a(CardType.BATTLEFIELD):
                scene.control(you, reading.me.at)
            if isinstance(scope, s.Filter):
                fitting.fit(reading, piece, scope, strictly=False)
            probe.activate(piece)
        case one_offs.AddMore(of=scope):
            probe.activate(fitting.find(reading, scope))
        case passives.MaxEmpowered():
            reading.me.set("empowered", True)
            probe.activate(reading.me)
        case one_offs.BorrowAbilities():
            lenders = [one for one in reading.offered if one.card and activated(one)]
            lender = lenders[0] if lenders else helper(scene, Job.GEAR, you)
            acts.activate(reading, activated(lender)[0], probe.manner)
        case one_offs.CopyAsAttached() | one_offs.CopyTextOfWearer():
            units = [one for one in reading.offered if one.holds_ground]
            model = units[0] if units else helper(scene, Job.CONQUER, you)
            wearer = model if isinstance(text, one_offs.CopyTextOfWearer) else scene.unit(you)
            probe.activate(reading.me, wearer)
            scene.settle()
            if model.card and (
                again := [u for u in uses(model.card) if u.occasion and not u.is_play]
            ):
                assert again[0].occasion
                probe.happen(again[0].occasion, wearer)
        case _ if type(text) in JOBS:
            probe.use(JOBS[type(text)], you)
        case _:
            return False
    return True
