"""Targeting: choosing targets, modes and destinations, and mistargeting on resolution."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations

from judge.games.decisions import Choose
from judge.games.protocol import Illegal, Reason
from judge.games.riftbound import abilities, damage, layers, naming, referents
from judge.games.riftbound.events import E
from judge.games.riftbound.items import ChainItem, Context, Declared, Origin
from judge.games.riftbound.language.abilities import PlayTo
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.instructions import (
    ChooseOne,
    Deal,
    Instruction,
    May,
    Mode,
    Move,
    Play,
    PlayToken,
    targets_in,
)
from judge.games.riftbound.language.selectors import Target
from judge.games.riftbound.language.terms import KeywordName, Place, Reference, Zone
from judge.games.riftbound.objects import GameObject, Location
from judge.games.riftbound.switches import Switch
from judge.names import fold, series

CHOSEN_DESTINATIONS = (Place.ANYWHERE, Place.BATTLEFIELD, Place.TO_OR_FROM_BASE)


def is_legal(context: Context, target: Target, obj: GameObject) -> bool:
    fits = context.knows(obj) and referents.matches(context, target, obj)
    return fits and _can_be_chosen(context, target, obj)


def _can_be_chosen(context: Context, target: Target, obj: GameObject) -> bool:
    return _is_targetable(context, obj) and _obeys_hidden(context, target, obj)


def _is_targetable(context: Context, obj: GameObject) -> bool:
    if obj.zone is not Zone.CHAIN or not obj.played_as:
        return True
    if obj.played_as is context.item:
        return False
    return not (
        obj.played_as.pending and context.game.follows(Switch.ONLY_FINALIZED_ITEMS_ARE_TARGETS)
    )


def _obeys_hidden(context: Context, target: Target, obj: GameObject) -> bool:
    """From facedown a target must be at that battlefield, unless the card's words rule that out."""
    ruled_out = target.not_at is not None or target.at is Place.BASE or obj.location is None
    if context.hidden_at is None or ruled_out:
        return True
    source_known = context.source.is_a(CardType.SPELL) or context.knows(context.source)
    return source_known and obj.location is context.hidden_at


def legal_targets(context: Context, target: Target) -> list[GameObject]:
    found = referents.candidates(context, target)
    return [obj for obj in found if _can_be_chosen(context, target, obj)]


def still_legal(context: Context, target: Target) -> tuple[GameObject, ...]:
    chosen = context.chosen.targets.get(target, ())
    return tuple(obj for obj in chosen if is_legal(context, target, obj))


def fits_group(context: Context, target: Target, group: Sequence[GameObject]) -> bool:
    if target.together and len({obj.location for obj in group}) > 1:
        return False
    most = target.max_total_might
    return most is None or sum(referents.might_of(context.game, obj) for obj in group) <= most


async def on_resolution(context: Context, target: Target) -> tuple[GameObject, ...]:
    """The targets that an instruction can still affect."""
    game, legal = context.game, still_legal(context, target)
    if target.together and not game.follows(Switch.GROUP_TARGETS_MAY_HAVE_MOVED):
        was_at = context.chosen.target_locations
        legal = tuple(obj for obj in legal if obj.location is was_at[obj])
    for obj in context.chosen.targets.get(target, ()):
        if obj not in legal:
            text = f"{obj} is no longer a legal target for {context.item}, and is unaffected."
            game.log(E.TARGET_ILLEGAL, "targeting.mistarget", text)
    if fits_group(context, target, legal):
        return legal

    def is_largest(group: tuple[GameObject, ...]) -> bool:
        bigger = ((*group, other) for other in legal if other not in group)
        return not any(fits_group(context, target, one) for one in bigger)

    subset: tuple[GameObject, ...] = await Choose(
        player=context.controller.name,
        source=naming.object_option(game, context.source),
        question=f"Which of its targets does {context.item} still affect?",
        rule="targeting.group",
        among=naming.object_options(game, legal),
        least=0,
        most=len(legal),
        fits=lambda group: fits_group(context, target, group),
        permits=is_largest,
    )
    return subset


def announce(item: ChainItem, targets: Sequence[GameObject]) -> None:
    """Record that targets were chosen, which is what targeting triggers wait for."""
    spell = item.source if item.is_spell else None
    for obj in targets:
        obj.singled_out = True
        item.context.chosen.target_locations[obj] = obj.location
        text = f"{item} targets {obj}."
        item.context.game.log(
            E.TARGET_CHOSEN, "targeting.choose", text, obj, player=item.controller, spell=spell
        )


class Chooser:
    """Makes an item's choices in the order of its text, taking what the line declared first.

    `after_each` is called as targets accumulate, so that a hopeless play can stop early.
    """

    def __init__(
        self, context: Context, declared: Declared, after_each: Callable[[], object] = lambda: None
    ) -> None:
        self.context = context
        self.declared = declared
        self.after_each = after_each
        self.named = list(declared.targets or ())
        self.place_used = False
        self.independent = False

    async def choose(self, instructions: Sequence[Instruction]) -> None:
        self.independent = not any(map(_depends_on_a_target, instructions))
        for instruction in instructions:
            await self._instruction(instruction, optional=False)
        item = self.context.item
        if self.named:
            text = f"{item} has no further target for {series(self.named)} to be."
            raise Illegal(Reason.TARGET, "targeting.what-is-targeted", text)
        if self.declared.place and not self.place_used:
            text = f"{item} cannot move or play anything to {self.declared.place}."
            raise Illegal(Reason.PLACE, "play.destination", text)

    async def _instruction(self, instruction: Instruction, *, optional: bool) -> None:
        if isinstance(instruction, ChooseOne | May):
            is_may = isinstance(instruction, May)
            inner = (
                instruction.may if isinstance(instruction, May) else await self._mode(instruction)
            )
            for one in inner:
                await self._instruction(one, optional=optional or is_may)
            return
        for target in targets_in(instruction):
            await self._target(target, self._most(instruction, target), optional=optional)
            self.after_each()
        if isinstance(instruction, Move):
            await self._destination(instruction)
        elif isinstance(instruction, Play | PlayToken) and self.declared.place:
            self._pass_place_on(instruction)

    def _pass_place_on(self, instruction: Play | PlayToken) -> None:
        """A card that the item plays has no line, so it takes the place that this line names."""
        context, game = self.context, self.context.game
        places: Sequence[Location] = [context.controller.base, *game.battlefields]
        if context.hidden_at:
            places = [context.hidden_at]
        elif instruction.to:
            places = referents.locations(context, instruction.to, context.source)
        elif isinstance(instruction, PlayToken) and not abilities.active(game, PlayTo):
            held = (one for one in game.battlefields if one.controller is context.controller)
            places = [context.controller.base, *held]
        self.place_used |= any(place.name == self.declared.place for place in places)

    async def _mode(self, modal: ChooseOne) -> tuple[Instruction, ...]:
        context = self.context
        used = context.game.turn.modes_chosen if modal.each_once_a_turn else []
        options = [
            naming.word_option(mode, mode.name, str(number))
            for number, mode in enumerate(modal.choose_one, 1)
            if (context.source, mode) not in used
        ]
        names = {fold(mode.name) for mode in modal.choose_one} & set(self.declared.options or ())
        options = [option for option in options if not names or names & option.keys]
        if not options:
            text = f"{context.source} has already used that mode this turn."
            raise Illegal(Reason.CHOICE, "play.modes", text)
        mode: Mode
        (mode,) = await naming.choose(
            context, options, "Which mode?", "play.modes", more_follow=True
        )
        context.chosen.mode = mode
        return mode.do

    def _most(self, instruction: Instruction, target: Target) -> int | None:
        """Split damage can have no more targets than there is damage."""
        if isinstance(instruction, Deal) and instruction.split and instruction.to is target:
            units = legal_targets(self.context, target)
            return damage.total_to_split(self.context, instruction, units)
        return None

    async def _target(self, target: Target, cap: int | None, *, optional: bool) -> None:
        context = self.context
        legal = legal_targets(context, target)
        least, most = target.limits(len(legal) + len(self.named))
        most = most if cap is None else min(most, cap)
        spoken = self.declared.targets is not None
        if spoken and optional:
            context.chosen.intended[target] = bool(self.named)
        if spoken and (self.named or not optional or not least):
            chosen, self.named = tuple(self.named[:most]), self.named[most:]
            self._check_named(target, chosen, legal, least)
        elif len(legal) < least:
            text = f"{context.item} does not have the legal targets that it needs."
            raise Illegal(Reason.TARGET, self._rule(), text)
        else:
            chosen = await Choose(
                player=context.controller.name,
                source=naming.object_option(context.game, context.source),
                also_for=naming.also_for(context),
                question=f"What does {context.item} target?",
                rule="targeting.choose",
                among=naming.object_options(context.game, legal, context.chosen.targeted),
                least=least,
                most=most,
                more_follow=True,
                fits=lambda group: fits_group(context, target, group),
                free=self.independent and not any(deflect_of(context, obj) for obj in legal),
            )
        if not fits_group(context, target, chosen):
            text = f"{series(chosen)} cannot be the targets of {context.item} as a group."
            raise Illegal(Reason.TARGET, "targeting.group", text)
        context.chosen.targets[target] = chosen
        context.it = chosen

    def _check_named(
        self, target: Target, chosen: Sequence[GameObject], legal: list[GameObject], least: int
    ) -> None:
        context, item = self.context, self.context.item
        for obj in chosen:
            if obj not in legal:
                fits = obj.present and referents.matches(context, target, obj)
                rule = self._rule() if fits else "targeting.valid"
                raise Illegal(Reason.TARGET, rule, f"{obj} is not a legal target for {item}.")
        if any(one is other for one, other in combinations(chosen, 2)):
            text = f"{item} cannot choose one object twice in one instruction."
            raise Illegal(Reason.TARGET, "targeting.valid", text)
        if len(chosen) < least:
            raise Illegal(Reason.TARGET, "targeting.required", f"{item} needs more targets.")

    def _rule(self) -> str:
        return "hidden.targets" if self.context.hidden_at else "targeting.required"

    async def _destination(self, move: Move) -> None:
        context, wanted = self.context, self.declared.place
        selector = move.move
        units = (
            referents.objects(context, selector) if isinstance(selector, Target | Reference) else ()
        )
        if not units:
            self.place_used = True
            return
        places = referents.locations(context, move.to, units[0])
        is_chosen = move.to in CHOSEN_DESTINATIONS
        if is_chosen:
            places = [place for place in places if place is not units[0].location]
        if wanted and not self.place_used:
            self.place_used = True
            places = [place for place in places if place.name == wanted]
            if not places:
                text = f"{context.item} cannot move {series(units)} to {wanted}."
                raise Illegal(Reason.PLACE, "play.destination", text)
        if is_chosen:
            context.chosen.destinations[move] = places[0] if wanted else await self._ask(places)

    async def _ask(self, places: list[Location]) -> Location:
        options = naming.location_options(places)
        question = f"Where does {self.context.item} move it?"
        chosen = await naming.choose(
            self.context, options, question, "play.destination", more_follow=True
        )
        return chosen[0]


@cache
def _depends_on_a_target(instruction: Instruction) -> bool:
    """Whether what can be chosen for it may turn on which targets are chosen."""
    links = (Reference.IT, Reference.FIRST_TARGET, Reference.SECOND_TARGET, Place.DESTINATION)
    within = (word for target in targets_in(instruction) for word in target.walk())
    refers = any(value in links for word in within for value in vars(word).values())
    return refers or any(isinstance(word, Move) for word in instruction.walk())


def deflect_of(context: Context, obj: GameObject) -> int:
    """The extra Power that targeting an object costs."""
    is_opposed = obj.on_board and obj.controller is not context.controller
    return layers.keyword(context.game, obj, KeywordName.DEFLECT) if is_opposed else 0


def first_options(context: Context, instructions: Sequence[Instruction]) -> Iterator[GameObject]:
    """What the first target of some instructions could be."""
    for target in [target for one in instructions for target in targets_in(one)][:1]:
        yield from legal_targets(context, target)


def takes_declared(item: ChainItem) -> bool:
    """Whether a trigger has choices that a line could have declared."""
    assert item.origin is Origin.TRIGGERED
    return any(targets_in(instruction) for instruction in item.instructions)
