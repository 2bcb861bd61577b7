"""When a trigger fires and when it does not, in the cases that players doubt."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from judge.ask.riftbound.meetings.facts import occasions as way
from judge.ask.riftbound.meetings.facts.trial import Fact, Trial
from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.staging import Use
from judge.ask.riftbound.staging.causes import WAYS, Cause
from judge.ask.riftbound.staging.fitting import OTHERS
from judge.ask.riftbound.staging.pieces import require
from judge.ask.riftbound.telling import wording
from judge.games.riftbound.language.abilities.kinds import Triggered
from judge.games.riftbound.language.selectors import Filter
from judge.games.riftbound.language.terms import Kind, Occasion, Reference
from judge.games.riftbound.model.events import E

ATTACKING, DEFENDING, HOLDING = WAYS[Occasion.ATTACK], WAYS[Occasion.DEFEND], WAYS[Occasion.HOLD]


@dataclass(frozen=True)
class Doubt:
    """`times` is how often the rules have it trigger. We say so only if the engine agrees.

    In `when`, {it} is the trigger's subject. It does not apply to a trigger that is `also` for
    another occasion, or whose subject is not of the `kind`.
    """

    when: str
    way: Callable[[Cause], object]
    times: int
    why: str
    rule: str
    weight: float = 6
    also: Occasion | None = None
    kind: Kind = Kind.UNIT
    verdict: str = ""


DYING = (
    Doubt(
        "for another unit that dies at the same time as {name}",
        way.killed_together,
        0,
        "It must still be on the board once the other has died.",
        "trigger.condition",
        7.5,
        Occasion.DEATHKNELL,
    ),
    Doubt(
        "when {it} dies in combat, and before or after units heal",
        way.killed_in_combat,
        1,
        "The trigger resolves after the survivors have healed, and before anybody conquers.",
        "combat.heal",
        7.5,
    ),
    Doubt(
        "when {it} is returned to hand",
        way.returned,
        0,
        "Only being killed is dying.",
        "action.kill",
        5,
        Occasion.LEAVE_BOARD,
    ),
    Doubt("when {it} is banished", way.banished, 0, "", "action.banish", 4.5, Occasion.LEAVE_BOARD),
    Doubt(
        "when {it} would die but is saved",
        way.saved,
        0,
        "A death that is replaced never happens.",
        "replacement.apply",
        6.5,
    ),
)
DOUBTS: dict[Occasion, tuple[Doubt, ...]] = {
    Occasion.ATTACK: (
        Doubt(
            "when {it} moves to an empty battlefield",
            way.to_an_empty_battlefield,
            0,
            "With no enemy there, there is no combat, so nothing attacks.",
            "combat.designations",
            7,
            Occasion.MOVE,
        ),
        Doubt(
            "when a spell moves {it} to an enemy's battlefield",
            way.sent_to_attack,
            1,
            "It attacks however it got there.",
            "combat.attacker",
            5,
        ),
        Doubt(
            "when the opponent's spell pulls {it} to their battlefield",
            way.pulled_to_attack,
            1,
            "Its player contested the battlefield, and so is the attacker.",
            "combat.attacker",
            5,
        ),
        Doubt("when {it} defends", DEFENDING, 0, "", "combat.defender", 3, Occasion.DEFEND),
    ),
    Occasion.DEFEND: (
        Doubt("when {it} attacks", ATTACKING, 0, "", "combat.attacker", 3, Occasion.ATTACK),
    ),
    Occasion.CONQUER: (
        Doubt(
            "when another unit conquers while {it} is elsewhere",
            way.conquered_by_another,
            0,
            "It has to be at that battlefield.",
            "score.conquer",
            3.5,
        ),
        Doubt(
            "when {it} takes an empty battlefield, with no combat",
            way.to_an_empty_battlefield,
            1,
            "That is a conquer too, once the showdown there has closed.",
            "score.conquer",
            5.5,
        ),
        Doubt(
            "when {it} holds a battlefield",
            HOLDING,
            0,
            "Holding is not conquering.",
            "score.hold",
            4,
            Occasion.HOLD,
        ),
        Doubt(
            "on a conquer that draws a card in place of the final point",
            way.at_the_last_point,
            1,
            "It is still a conquer. The card is drawn before the trigger resolves.",
            "score.final-point",
            5,
        ),
    ),
    Occasion.HOLD: (
        Doubt(
            "when {it} conquers",
            way.to_an_empty_battlefield,
            0,
            "Conquering is not holding.",
            "score.hold",
            4,
            Occasion.CONQUER,
        ),
    ),
    Occasion.WIN_COMBAT: (
        Doubt(
            "when {it} takes an empty battlefield",
            way.to_an_empty_battlefield,
            0,
            "With no enemy there, there is no combat to win.",
            "combat.result",
            7,
            Occasion.CONQUER,
        ),
        Doubt(
            "when both sides survive and the attacker is recalled",
            way.tied,
            0,
            "",
            "combat.no-result",
            6,
            Occasion.MOVE,
        ),
        Doubt(
            "when the only enemy leaves the combat before damage",
            way.left_alone,
            1,
            "No damage has to be dealt.",
            "combat.result",
            6.5,
        ),
    ),
    Occasion.MOVE: (
        Doubt(
            "when a spell moves {it}", way.sent_to_an_empty_battlefield, 1, "", "move.by-effect", 6
        ),
        Doubt(
            "when the opponent's spell moves {it}",
            way.pulled_to_attack,
            1,
            "",
            "move.by-effect",
            5.5,
            Occasion.ATTACK,
        ),
        Doubt(
            "again when {it} is recalled after an attack",
            way.tied,
            1,
            "It triggers only for the move into the combat.",
            "recall.not-a-move",
            6,
            Occasion.ATTACK,
            verdict="No.",
        ),
    ),
    Occasion.PLAY: (
        Doubt(
            "if the spell is countered",
            way.countered,
            0,
            "A countered spell never finishes being played.",
            "play.complete",
            7.5,
            kind=Kind.SPELL,
        ),
        Doubt(
            "twice for a spell with Repeat",
            way.repeated,
            1,
            "The spell is played only once.",
            "keyword.repeat",
            6,
            kind=Kind.SPELL,
            verdict="No, once.",
        ),
        Doubt(
            "when a card is hidden",
            way.hidden,
            0,
            "Hiding a card is not playing it.",
            "hidden.hide",
            5,
            Occasion.HIDE,
            Kind.CARD,
        ),
        Doubt(
            "for a token",
            way.token_played,
            0,
            "A token is not a card.",
            "play.complete",
            6,
            kind=Kind.CARD,
        ),
        Doubt(
            "for a token unit",
            way.token_played,
            1,
            "A token is played, like any unit.",
            "play.by-effect",
            6.5,
        ),
    ),
    Occasion.DIE: DYING,
    Occasion.DEATHKNELL: DYING,
    Occasion.CHOOSE: (
        Doubt(
            "if the spell that chose {it} is countered",
            way.chosen_and_countered,
            1,
            "It triggers as the target is chosen, and resolves before the spell would.",
            "targeting.choose",
            7.5,
        ),
        Doubt(
            "when Equipment is equipped to {it}",
            way.equipped,
            1,
            "Equip targets the unit.",
            "keyword.equip",
            6,
        ),
    ),
    Occasion.BUFF: (
        Doubt("when {it} already has a buff", way.buffed_again, 0, "", "buff.only-one", 7),
        Doubt(
            "when {it} only gets more Might",
            way.pumped,
            0,
            "A buff is a counter, not any Might.",
            "buff.place",
            6,
            Occasion.CHOOSE,
        ),
    ),
    Occasion.STUN: (
        Doubt("when {it} is already stunned", way.stunned_again, 0, "", "stun.once", 7),
    ),
    Occasion.READY: (
        Doubt(
            "when {it} is readied at the start of the turn", way.awakened, 1, "", "turn.awaken", 7
        ),
    ),
    Occasion.BECOME_MIGHTY: (
        Doubt(
            "when {it} is already Mighty and gets more Might",
            way.already_mighty,
            0,
            "",
            "mighty.becomes",
            7,
        ),
        Doubt(
            "when {it} is played with 5 or more Might",
            way.played_mighty,
            0,
            "It enters Mighty, and does not become so.",
            "mighty.becomes",
            7,
            Occasion.PLAY,
        ),
    ),
    Occasion.TAKE_DAMAGE: (
        Doubt(
            "when {it} loses Might", way.shrunk, 0, "Losing Might is not damage.", "damage.deal", 6
        ),
    ),
}


def facts_of(use: Use) -> Iterator[Fact]:
    text = use.ability
    if isinstance(text, Triggered) and use.occasion and not use.is_play and not text.nth:
        kinds = text.of.kinds if isinstance(text.of, Filter) else (Kind.UNIT,)
        for doubt in DOUBTS.get(use.occasion, ()):
            if doubt.also not in text.when and doubt.kind in kinds:
                yield partial(_settled, doubt)


def _settled(doubt: Doubt, trial: Trial) -> Finding:
    text = trial.use.ability
    assert isinstance(text, Triggered)
    trial.act(way=doubt.way)
    outcome = trial.outcome()
    label, lacking = trial.piece.source.label, outcome.without_text(trial.card, text)
    fired = outcome.of(E.ABILITY_TRIGGERED, label=label)
    times = sum(one.rule != "trigger.reflexive" for one in fired)
    times -= len(lacking.of(E.ABILITY_TRIGGERED, label=label))
    require(times == doubt.times, "Something else about the card decides it.")
    when = doubt.when.format(name=trial.name, it=_its_subject(trial, text))
    subject = trial.name if trial.it.endswith("'s trigger") else trial.it
    verdict = doubt.verdict or ("Yes." if times else "No.")
    if times and (text.if_ or text.while_ or text.at or text.from_) and not doubt.verdict:
        verdict = "Yes, if the rest of its condition is met."
    question = f"Does {subject} trigger {when}?".replace("trigger trigger", "trigger fire")
    return trial.found(
        "triggers", doubt.weight, question, verdict, doubt.why, doubt.rule, E.ABILITY_TRIGGERED
    )


def _its_subject(trial: Trial, text: Triggered) -> str:
    if text.of is Reference.ME or Occasion.DEATHKNELL in text.when:
        return "its wearer" if trial.use.lent else "it"
    if isinstance(text.of, Filter):
        return wording.described(trial.card, text.of)
    return "an enemy unit" if text.by in OTHERS else "your unit"
