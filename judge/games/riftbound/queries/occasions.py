"""Which events meet a trigger's condition, and how often they have this turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from judge.games.riftbound.language.abilities.kinds import Triggered
from judge.games.riftbound.language.selectors import A, Filter, Happened
from judge.games.riftbound.language.terms import Occasion, Person, Side, Zone
from judge.games.riftbound.model.events import E, Event
from judge.games.riftbound.model.items import Ability, Context
from judge.games.riftbound.model.objects import GameObject, Player
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import criteria, referents

OCCASIONS = {
    E.CARD_PLAYED: Occasion.PLAY,
    E.TOKEN_PLAYED: Occasion.PLAY,
    E.TARGET_CHOSEN: Occasion.CHOOSE,
    E.UNIT_MOVED: Occasion.MOVE,
    E.GEAR_MOVED: Occasion.MOVE,
    E.UNIT_ATTACKED: Occasion.ATTACK,
    E.PLAYER_ATTACKED: Occasion.ATTACK,
    E.UNIT_DEFENDED: Occasion.DEFEND,
    E.PLAYER_DEFENDED: Occasion.DEFEND,
    E.BATTLEFIELD_CONQUERED: Occasion.CONQUER,
    E.BATTLEFIELD_HELD: Occasion.HOLD,
    E.READIED: Occasion.READY,
    E.UNIT_STUNNED: Occasion.STUN,
    E.UNIT_BUFFED: Occasion.BUFF,
    E.DAMAGE_DEALT: Occasion.TAKE_DAMAGE,
    E.UNIT_DIED: Occasion.DIE,
    E.GEAR_KILLED: Occasion.DIE,
    E.CARD_DISCARDED: Occasion.DISCARD,
    E.CARD_RECYCLED: Occasion.RECYCLE,
    E.RUNE_RECYCLED: Occasion.RECYCLE,
    E.CARD_BANISHED: Occasion.BANISH,
    E.EMPOWERED: Occasion.EMPOWER,
    E.EXHAUSTED: Occasion.EXHAUST,
    E.CARD_DRAWN: Occasion.DRAW,
    E.MIGHT_REDUCED: Occasion.REDUCE_MIGHT,
    E.ATTACHED: Occasion.EQUIP,
    E.MIGHT_REACHED: Occasion.REACH_MIGHT,
    E.BECAME_MIGHTY: Occasion.BECOME_MIGHTY,
    E.BUFF_SPENT: Occasion.SPEND_BUFF,
    E.COMBAT_WON: Occasion.WIN_COMBAT,
    E.BEGINNING_PHASE_BEGAN: Occasion.BEGINNING_PHASE,
    E.CARD_RETURNED: Occasion.RETURN_TO_HAND,
    E.XP_GAINED: Occasion.GAIN_XP,
    E.CARD_HIDDEN: Occasion.HIDE,
    E.SHOWDOWN_BEGAN: Occasion.SHOWDOWN,
    E.ENDING_PHASE_BEGAN: Occasion.END_OF_TURN,
    E.MAIN_PHASE_BEGAN: Occasion.MAIN_PHASE,
    E.COMBAT_BEGAN: Occasion.COMBAT_BEGINS,
    E.COMBAT_ENDED: Occasion.COMBAT_ENDS,
    E.ABILITY_PLAYED: Occasion.ACTIVATE,
}


# "When you attack" is about the player, however many units do.
ABOUT_UNITS = (E.UNIT_ATTACKED, E.UNIT_DEFENDED)


def instances(trigger: Ability[Triggered], event: Event) -> Iterator[Context]:
    """A context for each time that one event meets a trigger's condition."""
    text = trigger.text
    if OCCASIONS.get(event.what) not in text.when or (text.with_spell and not event.spell):
        return
    subjects: Iterable[GameObject | None] = event.objects
    if text.of is None:
        subjects = [] if event.what in ABOUT_UNITS else [None]
    for subject in subjects:
        asking = trigger.context.but(event=event)
        about = subject or asking.source
        if (
            (not text.of or not subject or referents.covers(asking, text.of, subject))
            and (not text.by or event.player in referents.players(asking, text.by))
            and (not text.at or event.location in referents.locations(asking, text.at, about))
            and (not text.from_ or event.origin in referents.locations(asking, text.from_, about))
            and (not text.after_attack or _has_attacked(asking))
            and (not text.was_uncontrolled or event.was_uncontrolled)
            and event.energy >= text.min_energy
            and text.might == event.might
            and (not text.from_facedown or _was_facedown(about))
        ):
            yield context_for(trigger, event, subject)


def nth(trigger: Ability[Triggered], latest: list[Context], start: int) -> list[Context]:
    """Count occurrences as they come, after those from before the source was there to see."""
    text, game = trigger.text, trigger.context.game

    def whose(context: Context) -> Player | None:
        if not (text.per_player and context.event):
            return None
        # A death is counted against the player who suffers it.
        died = context.subject if Occasion.DIE in text.when else None
        return died.controller if died else context.event.player

    key = (text, trigger.context.source)
    if key not in game.turn.tallies:
        earlier = game.events[game.turn.first_event : start]
        seen = (context for event in earlier for context in instances(trigger, event))
        game.turn.tallies[key] = Counter(map(whose, seen))
    tally, found = game.turn.tallies[key], []
    for context in latest:
        tally[whose(context)] += 1
        found += [context] if tally[whose(context)] == text.nth else []
    return found


def times_this_turn(context: Context, wanted: Happened) -> int:
    """How often something has happened: as often as it would have triggered an ability."""
    game = context.game
    text = Triggered(when=(wanted.happened,), of=wanted.of, by=wanted.by, at=wanted.at, do=())
    trigger, events = Ability(text, context), game.this_turn
    if wanted.happened is Occasion.PLAY and game.follows(Switch.COUNTERED_CARD_COUNTS_AS_PLAYED):
        # A check, unlike a trigger, counts a card from when it is finalized.
        plays = game.turn.plays
        events = [replace(one, objects=(referents.as_entered(one.objects[0]),)) for one in plays]
    if wanted.in_your_beginning_phase:
        events = game.events[game.turn.beginning_phase] if game.turn.player is context.you else []
    if wanted.with_:
        source = A(a=wanted.with_)
        events = [e for e in events if e.chooser and criteria.matches(context, source, e.chooser)]
    if (
        wanted.happened is Occasion.CHOOSE
        and isinstance(of := wanted.of, Filter)
        and of.side in (Side.FRIENDLY, Side.ENEMY)
        and wanted.by is Person.YOU
    ):
        # A target that has since changed sides counts as it was.
        events = [event for event in events if event.was_enemy is (of.side is Side.ENEMY)]
        trigger = Ability(replace(text, of=replace(of, side=None)), context)
    return sum(1 for event in events for _ in instances(trigger, event))


def _has_attacked(context: Context) -> bool:
    combat = context.game.combat
    return combat is not None and combat.attacker is context.controller


def _was_facedown(obj: GameObject) -> bool:
    return bool(obj.played_as and obj.played_as.came_from is Zone.FACEDOWN)


def context_for(trigger: Ability[Triggered], event: Event, subject: GameObject | None) -> Context:
    if event.location is None and (earlier := trigger.context.event):
        # To a delayed trigger, "there" is still where its maker's event happened.
        event = replace(event, location=earlier.location)
    context = trigger.context.but(event=event, subject=subject)
    if subject:
        context.it = context.it or (subject,)
        context.noted += () if subject.present else (subject,)
    if trigger.text.run_by:
        _hand_over(context, referents.player(context, trigger.text.run_by) or context.controller)
    if is_play_effect(context) and _was_facedown(context.source):
        assert context.source.played_as
        context.hidden_at = context.source.played_as.context.hidden_at
    return context


def _hand_over(context: Context, chooser: Player) -> None:
    if chooser is not context.controller and not context.game.follows(
        Switch.CHOOSER_CONTROLS_BATTLEFIELD_ABILITY
    ):
        context.true_controller = context.controller
    context.controller = context.you = chooser


def is_play_effect(context: Context) -> bool:
    played = context.event is not None and OCCASIONS[context.event.what] is Occasion.PLAY
    return played and context.subject is context.source
