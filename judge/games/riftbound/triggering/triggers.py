"""Triggered abilities: collecting them, and putting them on the chain in order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from judge.games.decisions import Option, Order
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.abilities.kinds import Triggered
from judge.games.riftbound.language.abilities.one_offs import Interchange
from judge.games.riftbound.language.abilities.passives import TriggerAgain
from judge.games.riftbound.language.instructions.on_players import SpendXp
from judge.games.riftbound.language.instructions.structure import May
from judge.games.riftbound.language.terms import Occasion, Reference, Zone
from judge.games.riftbound.model.events import E, Event
from judge.games.riftbound.model.items import Ability, ChainItem, Context, Origin
from judge.games.riftbound.model.objects import GameObject, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import abilities, conditions, occasions, referents
from judge.games.riftbound.triggering import keyword_triggers, mighty
from judge.names import fold

Trigger = Ability[Triggered]
PASSES = (E.PRIORITY_PASSED, E.FOCUS_PASSED)


def collect(game: Game, players: Sequence[Player] = ()) -> None:
    """Trigger whatever the events since the last call trigger, as simultaneous.

    They go on the chain player by player: in turn order, unless `players` gives another.
    """
    start = game.checked_for_triggers
    if start == len(game.events):
        return
    if game.awaited_mights and any(event.what not in PASSES for event in game.events[start:]):
        mighty.notice(game)
    game.checked_for_triggers = len(game.events)
    events = [event for event in game.events[start:] if event.what in occasions.OCCASIONS]
    if not events:
        return
    met = {occasions.OCCASIONS[event.what] for event in events}
    if game.vocabulary.isdisjoint(met) and not keyword_triggers.wait_for(game, met):
        return
    fired = []
    for trigger in list(_watching(game, met)):
        if not met.isdisjoint(trigger.text.when) and abilities.is_active(trigger):
            fired += _fire(trigger, events, start)
    _place(game, fired, players)


def collect_own_deaths(game: Game, deaths: Sequence[Event]) -> None:
    """Deathknell and its like trigger before their sources leave, so ahead of other triggers."""
    fired = []
    for trigger in abilities.active(game, Triggered):
        text, source = trigger.text, trigger.context.source
        leaves = Occasion.DIE in text.when or Occasion.LEAVE_BOARD in text.when
        own = leaves and text.of is Reference.ME
        for death in deaths if own or Occasion.DEATHKNELL in text.when else ():
            if death.objects == (source,):
                context = occasions.context_for(trigger, death, source)
                context.noted = (source, context.printed_on)
                fired += [Ability(text, context)] if _condition_holds(text, context) else []
    _place(game, fired)


def collect_departures(game: Game, objects: Sequence[GameObject]) -> None:
    """Trigger the abilities of objects that are about to leave the board without dying."""
    fired = []
    for obj in (obj for obj in objects if obj.zone is Zone.BOARD):
        for trigger in abilities.written_on(game, obj, Triggered):
            if Occasion.LEAVE_BOARD in trigger.text.when and abilities.is_active(trigger):
                context = trigger.context.but(subject=obj, it=(obj,), noted=(obj,))
                if _condition_holds(trigger.text, context):
                    fired.append(Ability(trigger.text, context))
    _place(game, fired)


def as_if_conquered(game: Game, units: Sequence[GameObject]) -> bool:
    """Show a conquer to these units alone. The rest of each trigger's condition still counts."""
    fired = []
    for trigger in (
        *_interchanged(game, abilities.active(game, Triggered)),
        *keyword_triggers.triggered(game, [Occasion.CONQUER]),
    ):
        if (unit := trigger.context.source) in units:
            allies = tuple(game.units(unit.location, unit.controller))
            event = Event(
                E.BATTLEFIELD_CONQUERED, "score.conquer", "", allies, unit.controller, unit.location
            )
            event.is_supposed = True
            fired += _fire(trigger, [event], len(game.events))
    _place(game, fired)
    return bool(fired)


def _watching(game: Game, met: set[Occasion]) -> Iterator[Trigger]:
    if not game.vocabulary.isdisjoint(met):
        on_board = [one for one in abilities.in_play(game, Triggered) if one.text.in_ is None]
        yield from _interchanged(game, on_board)
        for card in game.in_zone(Zone.TRASH):
            if not met.isdisjoint(card.card.occasions):
                written = abilities.written_on(game, card, Triggered)
                yield from (one for one in written if one.text.in_ is Zone.TRASH)
    if keyword_triggers.wait_for(game, met):
        yield from keyword_triggers.triggered(game, met)


def _interchanged(game: Game, found: list[Trigger]) -> list[Trigger]:
    """The triggers, with the further occasions that their sources let them trigger on."""
    for link in abilities.active(game, Interchange):
        found = [
            Ability(_widened(one.text, link.text.interchange), one.context)
            if one.context.source is link.context.source
            else one
            for one in found
        ]
    return found


@lru_cache(maxsize=256)  # the same text each time, since occurrences are counted by text
def _widened(text: Triggered, alike: tuple[Occasion, ...]) -> Triggered:
    missing = tuple(one for one in alike if one not in text.when)
    return replace(text, when=text.when + missing) if 0 < len(missing) < len(alike) else text


def _fire(trigger: Trigger, events: list[Event], start: int) -> list[Trigger]:
    text, game = trigger.text, trigger.context.game
    instances = [context for event in events for context in occasions.instances(trigger, event)]
    if text.nth:
        instances = occasions.nth(trigger, instances, start)
    if text.at_once and len(instances) < text.at_once:
        return []
    if (text.one_or_more or text.at_once) and len(instances) > 1:
        subjects = tuple(one.subject for one in instances if one.subject)
        instances = [context.but(it=subjects) for context in instances]
    instances = [context for context in instances if _condition_holds(text, context)]
    if text.one_or_more or text.at_once or _works_once(trigger):
        instances = instances[:1]
    if instances:
        abilities.use_up(game, trigger)
    return [Ability(text, context) for context in instances]


def _works_once(trigger: Trigger) -> bool:
    delayed = trigger.context.game.delayed
    return any(one.once and one.ability.context is trigger.context for one in delayed)


def _with_later_cost_first(game: Game, text: Triggered) -> Triggered:
    """The trigger as read by rules that charge even a cost in mid-effect up front."""
    last = text.do[-1] if text.do else None
    if not isinstance(last, May) or not isinstance(cost := last.may[0], SpendXp):
        return text
    if game.follows(Switch.LATER_TRIGGER_COST_PAID_ON_RESOLUTION):
        return text
    return replace(text, may=True, cost=(cost,), do=text.do[:-1] + last.may[1:])


def _condition_holds(text: Triggered, context: Context) -> bool:
    if text.if_ and context.game.follows(Switch.TRIGGER_CONDITION_CHECKED_AS_IT_TRIGGERS):
        return conditions.holds(context, text.if_)
    return True


def _times(trigger: Trigger) -> int:
    context = trigger.context
    return 1 + sum(
        again.context.you in (context.controller.team if again.text.of else (context.controller,))
        and again.text.trigger_again in trigger.text.when
        and (not again.text.at or _happened_at(again, context.event))
        and (not again.text.of or referents.covers(again.context, again.text.of, context.source))
        for again in abilities.active(context.game, TriggerAgain)
    )


def _happened_at(again: Ability[TriggerAgain], event: Event | None) -> bool:
    text, context = again.text, again.context
    assert text.at
    return (
        event is not None
        and not event.is_supposed
        and occasions.OCCASIONS.get(event.what) is text.trigger_again
        and event.location in referents.locations(context, text.at, context.source)
    )


def _place(game: Game, fired: list[Trigger], players: Sequence[Player] = ()) -> None:
    if not fired:
        return
    items = [
        _item(Ability(_with_later_cost_first(game, trigger.text), trigger.context.but()))
        for player in players or game.turn_order()
        for trigger in fired
        if (trigger.context.true_controller or trigger.context.controller) is player
        for _ in range(_times(trigger))
    ]
    batch = next(game.serial)
    for item in items:
        item.batch = batch
        add(game, item, keyword_triggers.rule_of(item.ability) or "trigger.condition")


def _item(trigger: Trigger) -> ChainItem:
    context = trigger.context
    about = (context.source, context.subject, *context.it)
    likeness = (trigger.text, *(obj and naming.likeness(context.game, obj) for obj in about))
    return ChainItem(Origin.TRIGGERED, context, trigger.text, trigger.text.do, likeness=likeness)


def add(game: Game, item: ChainItem, rule: str) -> None:
    game.add_to_chain(item)
    subject = item.context.subject
    for obj in (item.source, subject):
        if obj:
            obj.singled_out = True
    about = f" for {subject}" if subject not in (None, item.source) else ""
    game.log(E.ABILITY_TRIGGERED, rule, f"{item.source} triggers{about}.", item.source)


def play_effects(game: Game, permanent: GameObject) -> list[ChainItem]:
    pending = (item for item in game.chain.items if item.pending and item.source is permanent)
    return [item for item in pending if occasions.is_play_effect(item.context)]


async def order(game: Game) -> None:
    """Let each player order their simultaneous triggers, before any of them is finalized."""
    ordered: list[ChainItem] = []
    for (batch, player), group in groupby(game.chain.items, lambda i: (i.batch, i.controller)):
        items = list(group)
        if batch is not None and len(items) > 1:
            first_to_resolve: tuple[ChainItem, ...] = await Order(
                player=player.name,
                question="In which order do the triggers resolve?",
                rule="trigger.order",
                also_for=naming.all_keys(game, (item.source for item in items)),
                among=_options(game, items),
            )
            items = list(reversed(first_to_resolve))
        ordered += items
    for item in ordered:
        item.batch = None
    game.chain.items = ordered


def _names(item: ChainItem) -> Iterator[str]:
    yield from (obj.piece.handle for obj in (item.source, item.context.subject) if obj)
    if rule := keyword_triggers.rule_of(item.ability):
        yield rule.removeprefix("keyword.")
    elif occasions.is_play_effect(item.context):
        yield "play effect"


def _options(game: Game, items: list[ChainItem]) -> list[Option[ChainItem]]:
    """A trigger goes by its source; failing that, by its subject, its kind or its number."""
    names = [[*_names(item), str(number)] for number, item in enumerate(items, 1)]
    options = []
    for item, own in zip(items, names, strict=True):
        others = {name for theirs in names if theirs is not own for name in theirs}
        keys = naming.keys(game, item.source.piece) | {fold(name) for name in own[-2:]}
        if (subject := item.context.subject) and all(subject is not i.source for i in items):
            keys |= naming.keys(game, subject.piece)
        elif subject and subject is not item.source:
            keys -= {fold(subject.piece.handle)}
        name = next(name for name in own if name not in others)
        options.append(Option(item, name, keys, item.likeness))
    return options
