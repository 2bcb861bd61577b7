"""What a triggered ability waits for, in English."""

from __future__ import annotations

from typing import NamedTuple

from judge.games.riftbound.english import nouns
from judge.games.riftbound.english.grammar import agreeing, ordinal, phrase, possessive, spoken
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language.abilities.kinds import Triggered
from judge.games.riftbound.language.selectors import Filter, Happened
from judge.games.riftbound.language.terms import Occasion, Person, Side
from judge.names import series


class Verbs(NamedTuple):
    """An occasion as an object undergoes it, as a player does it to one, and with no object."""

    undergone: str
    done_to: str
    done: str


VERBS = {
    Occasion.PLAY: Verbs("are played", "play", "play a card"),
    Occasion.CHOOSE: Verbs("are targeted", "target", "target something"),
    Occasion.MOVE: Verbs("move", "move", "move a unit"),
    Occasion.ATTACK: Verbs("attack", "attack with", "attack"),
    Occasion.DEFEND: Verbs("defend", "defend with", "defend"),
    Occasion.CONQUER: Verbs("conquer", "conquer with", "conquer"),
    Occasion.HOLD: Verbs("hold", "hold with", "hold"),
    Occasion.READY: Verbs("are readied", "ready", "ready something"),
    Occasion.STUN: Verbs("are stunned", "stun", "stun a unit"),
    Occasion.BUFF: Verbs("are buffed", "buff", "buff a unit"),
    Occasion.TAKE_DAMAGE: Verbs("take damage", "deal damage to", "deal damage"),
    Occasion.DIE: Verbs("die", "kill", "kill something"),
    Occasion.LEAVE_BOARD: Verbs("leave the board", "remove", "remove something from the board"),
    Occasion.EXHAUST: Verbs("become exhausted", "exhaust", "exhaust something"),
    Occasion.DRAW: Verbs("are drawn", "draw", "draw a card"),
    Occasion.REDUCE_MIGHT: Verbs(
        "have Might taken away", "reduce the Might of", "reduce a unit's Might"
    ),
    Occasion.EQUIP: Verbs("are equipped", "attach Equipment to", "attach Equipment"),
    Occasion.REACH_MIGHT: Verbs("rise in Might", "have Might rise on", "see Might rise"),
    Occasion.BECOME_MIGHTY: Verbs(
        "become Mighty", "have Might reach 5 on", "see a unit become Mighty"
    ),
    Occasion.SPEND_BUFF: Verbs("have a buff spent", "spend a buff from", "spend a buff"),
    Occasion.WIN_COMBAT: Verbs("win a combat", "win a combat with", "win a combat"),
    Occasion.DISCARD: Verbs("are discarded", "discard", "discard a card"),
    Occasion.BANISH: Verbs("are banished", "banish", "banish something"),
    Occasion.EMPOWER: Verbs("become Empowered", "empower", "empower something"),
    Occasion.ACTIVATE: Verbs(
        "have an ability played", "play an ability of", "play an activated ability"
    ),
    Occasion.COMBAT_ENDS: Verbs(
        "have been in a combat that ends", "end a combat with", "end a combat"
    ),
    Occasion.RECYCLE: Verbs("are recycled", "recycle", "recycle a card"),
    Occasion.RETURN_TO_HAND: Verbs(
        "are returned to a hand", "return to a hand", "return something to a hand"
    ),
    Occasion.GAIN_XP: Verbs("gain XP", "gain XP with", "gain XP"),
    Occasion.HIDE: Verbs("are hidden", "hide", "hide a card"),
}
MOMENTS = {
    Occasion.MAIN_PHASE: "the start of {} Main Phase",
    Occasion.COMBAT_BEGINS: "the start of {} combat",
    Occasion.BEGINNING_PHASE: "the start of {} Beginning Phase",
    Occasion.SHOWDOWN: "the start of {} showdown",
    Occasion.END_OF_TURN: "the end of {} turn",
}
NAMES = {
    Occasion.MAIN_PHASE: "Main Phase",
    Occasion.COMBAT_BEGINS: "start-of-combat",
    Occasion.COMBAT_ENDS: "end-of-combat",
    Occasion.DEATHKNELL: "Deathknell",
    Occasion.BEGINNING_PHASE: "Beginning Phase",
    Occasion.END_OF_TURN: "end-of-turn",
    Occasion.TAKE_DAMAGE: "damage",
    Occasion.DIE: "death",
    Occasion.RETURN_TO_HAND: "return-to-hand",
    Occasion.GAIN_XP: "XP",
    Occasion.LEAVE_BOARD: "leave-the-board",
}


def name(occasion: Occasion) -> str:
    """An occasion as it stands before "triggers"."""
    return NAMES.get(occasion, occasion.replace("_", " "))


def opening(trigger: Triggered, voice: Voice, *, once: bool) -> str:
    """Such as "when this unit attacks" or "at the end of your turn"."""
    events = [VERBS[one] for one in trigger.when if one in VERBS]
    whose = possessive(voice.player(trigger.by)) if trigger.by else "the"
    when = "the next time" if once else "when"
    if trigger.nth:
        when = phrase(once and "once only,", f"the {ordinal(trigger.nth)} time each turn that")
    parts = (
        Occasion.DEATHKNELL in trigger.when and f"when {voice.me} dies (Deathknell)",
        events and f"{when} {_event(trigger, events, voice)}",
        *(f"at {MOMENTS[one].format(whose)}" for one in trigger.when if one in MOMENTS),
    )
    return phrase(
        once and not events and "once only,",
        " or ".join(part for part in parts if part),
        not events and trigger.at and nouns.place("at", trigger.at, voice),
        trigger.per_player and "(each player has their own count)",
    )


def happened(test: Happened, voice: Voice) -> str:
    """The event in quotation marks, which spares every verb a past tense."""
    trigger = Triggered(when=(test.happened,), of=test.of, by=test.by, at=test.at, do=())
    event = opening(trigger, voice, once=False).removeprefix("when ")
    if test.with_:
        event += f" with a {series(map(spoken, test.with_), 'or')}, or its ability"
    often = test.times != 1 and f"at least {test.times} times"
    return phrase(
        f'"{event}" has happened',
        often,
        test.in_your_beginning_phase and f"in {voice.your} Beginning Phase",
        "this turn",
    )


def _event(trigger: Triggered, events: list[Verbs], voice: Voice) -> str:
    of, together = trigger.of, trigger.one_or_more
    if isinstance(of, Filter) and trigger.at_once is not None:
        objects, many = f"{trigger.at_once} or more {nouns.described(of, voice, many=True)}", True
    elif isinstance(of, Filter) and together:
        objects, many = f"one or more {nouns.described(of, voice, many=True)}", True
    else:
        objects = nouns.objects(of, voice) if of else ""
        many = bool(of and nouns.is_many(of, voice))
    if objects and not trigger.by and getattr(of, "side", None) is not Side.THEIRS:
        subject, objects, verbs = objects, "", [one.undergone for one in events]
    else:
        subject = voice.player(trigger.by) if trigger.by else "a player"
        many, verbs = trigger.by is Person.YOU, [one.done_to if of else one.done for one in events]
    arriving = set(trigger.when) <= {Occasion.PLAY, Occasion.MOVE}
    return phrase(
        subject,
        series((agreeing(verb, many=many) for verb in verbs), "or"),
        objects,
        trigger.from_facedown and "from facedown",
        trigger.from_ and f"from {nouns.place('at', trigger.from_, voice).removeprefix('at ')}",
        trigger.at and nouns.place("to" if arriving else "at", trigger.at, voice),
        trigger.after_attack and "after an attack",
        trigger.was_uncontrolled and "at a battlefield that was uncontrolled",
        trigger.min_energy and f"with an Energy cost of at least {trigger.min_energy}",
        trigger.at_once is not None
        and ("at once" if isinstance(of, Filter) else f"{trigger.at_once} or more times at once"),
        trigger.might is not None and f"from below {trigger.might} to {trigger.might} or more",
        trigger.with_spell and "with a spell",
        together and not isinstance(of, Filter) and "(once for simultaneous events)",
    )
