"""Making an item's choices: its targets, modes and destinations."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations, takewhile

from judge.games.decisions import Choose, Reply
from judge.games.protocol import Illegal, Misplaced, Reason
from judge.games.riftbound.actions import damage, gear_as_unit
from judge.games.riftbound.chain import modes
from judge.games.riftbound.costs import cost_changes
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.keywords import repeat
from judge.games.riftbound.language.abilities.passives import PlayTo
from judge.games.riftbound.language.card import CardType, targets_a_player, targets_in
from judge.games.riftbound.language.instructions import Instruction
from judge.games.riftbound.language.instructions.on_the_chain import Play, PlayToken
from judge.games.riftbound.language.instructions.on_units import Deal, Move, Recall, TakeControl
from judge.games.riftbound.language.instructions.one_offs import Animate
from judge.games.riftbound.language.instructions.structure import ChooseOne, DoThis, If, May
from judge.games.riftbound.language.selectors import All, Fact, Level, LocationOf, Target, Where
from judge.games.riftbound.language.terms import Kind, Place, Reference, Zone, per_word
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import ChainItem, Choices, Context, Declared
from judge.games.riftbound.model.objects import GameObject, Location
from judge.games.riftbound.queries import (
    abilities,
    ability_targets,
    arrivals,
    conditions,
    criteria,
    referents,
    targeting,
)
from judge.names import series

CHOSEN_DESTINATIONS = (
    Place.ANYWHERE,
    Place.BATTLEFIELD,
    Place.YOUR_BATTLEFIELD,
    Place.BATTLEFIELD_WITH_YOUR_UNITS,
    Place.OPEN_BATTLEFIELD,
    Place.OCCUPIED_ENEMY_BATTLEFIELD,
    Place.TO_OR_FROM_BASE,
)
OUT_OF_PLAY = (Zone.HAND, Zone.DECK, Zone.TRASH, Zone.BANISHMENT, Zone.GONE)
NO_TARGETS = "What pays a cost, or is picked on resolution, is not a target."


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
        self.has_chosen_player = False
        self.independent = False
        self.earlier: list[Choices] = []  # those of the executions before this one
        self.repeats_left = repeat.times(context.chosen)
        self.last: Target | None = None

    async def choose(self, instructions: Sequence[Instruction]) -> None:
        is_linked = any(map(_depends_on_a_target, instructions))
        self.independent = not (is_linked or cost_changes.can_fall_with_targets(self.context))
        self.last = next(
            (one for part in instructions[::-1] for one in targets_in(part)[::-1]), None
        )
        for instruction in instructions:
            await self._instruction(instruction, optional=False)
        while self.repeats_left:
            self._begin_repeat()
            for instruction in instructions:
                await self._instruction(instruction, optional=False)
        self.named += [obj for unused in self.declared.repeats for obj in unused]
        item = self.context.item
        if self.named and _can_be_announced(self.named, instructions):
            self.context.chosen.announced = tuple(self.named)
        elif self.named:
            text = f"{item} has no further target for {series(self.named)} to be. {NO_TARGETS}"
            raise Illegal(Reason.TARGET, "targeting.what-is-targeted", text)
        if self.declared.player and not self.has_chosen_player:
            text = f"{self.declared.player} is not a legal target for {item}."
            raise Illegal(Reason.TARGET, "targeting.valid", text)
        if self.declared.place and not self.place_used:
            text = f"{item} cannot move or play anything to {self.declared.place}."
            raise Illegal(Reason.PLACE, "play.destination", text)

    def _begin_repeat(self) -> None:
        """Each execution has choices of its own. Targets that the line omits are decisions."""
        self.repeats_left -= 1
        self.earlier.append(self.context.chosen)
        self.context = self.context.but(choices=self.context.chosen.afresh(), it=())
        self.earlier[0].repeats += (self.context.chosen,)
        if later := self.declared.repeats:
            self.named += later[0]
            self.declared = replace(self.declared, targets=later[0], repeats=later[1:])
        elif not self.named:
            self.declared = replace(self.declared, targets=None)

    def _share(self, target: Target, legal: list[GameObject], least: int, most: int) -> int:
        """How many of the named objects a target takes, leaving to a Repeat those it cannot."""
        for size in range(most, least, -1):
            group = self.named[:size]
            is_possible = len(set(group) & set(legal)) == len(group)
            if is_possible and targeting.fits_group(self.context, target, group):
                return size
        return least

    async def _player(self, instruction: Instruction) -> None:
        context, self.has_chosen_player = self.context, True
        players = targeting.players_for(context, instruction)
        named = (one for one in players if self.declared.player in (None, one.name))
        options = [naming.word_option(one, one.name) for one in named]
        if not options:
            text = f"{context.item} must choose an opponent."
            raise Illegal(Reason.TARGET, "targeting.valid", text)
        question = f"Which player does {context.item} choose?"
        (context.chosen.player,) = await naming.choose(
            context, options, question, "targeting.choose"
        )

    async def _instruction(self, instruction: Instruction, *, optional: bool) -> None:
        if isinstance(instruction, ChooseOne | May | If):
            for one in await self._within(instruction):
                await self._instruction(one, optional=optional or isinstance(instruction, May))
            return
        if targets_a_player(instruction) and not self.context.chosen.player:
            await self._player(instruction)
        for target in targets_in(instruction):
            await self._target(target, self._most(instruction, target), optional=optional)
            self.after_each()
        if isinstance(instruction, Move):
            await self._destination(instruction)
        elif isinstance(instruction, Animate | TakeControl):
            _check_company(self.context, instruction)
        elif isinstance(instruction, Play | PlayToken) and self.declared.place:
            self._pass_place_on(instruction)
        elif any(map(_sends_to_base, instruction.walk())):
            self.place_used |= self.declared.place == self.context.controller.base.name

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

    async def _within(self, holder: ChooseOne | May | If) -> Sequence[Instruction]:
        """The instructions inside another that have their choices made now."""
        if isinstance(holder, May):
            return holder.may
        if isinstance(holder, If):
            return _active_branches(self.context, holder)
        spoken, is_repeated = self.declared.options or (), bool(self.earlier or self.repeats_left)
        chosen = await modes.choose(
            self.context, holder, spoken, self.earlier, is_repeated=is_repeated
        )
        self.context.chosen.modes = chosen
        return [instruction for mode in chosen for instruction in mode.do]

    def _most(self, instruction: Instruction, target: Target) -> int | None:
        """Split damage can have no more targets than there is damage."""
        if isinstance(instruction, Deal) and instruction.split and instruction.to is target:
            units = targeting.legal_targets(self.context, target)
            return damage.total_to_split(self.context, instruction, units)
        return None

    async def _target(self, target: Target, cap: int | None, *, optional: bool) -> None:
        context = self.context
        legal = targeting.legal_targets(context, target)
        if Kind.ABILITY in target.kinds:
            self.named[:1] = [ability_targets.meant_by(obj, legal) for obj in self.named[:1]]
        # Which of a target's Equipment is meant usually goes without saying.
        is_unsaid = target.attached_to is not None and not self.named
        spoken = self.declared.targets is not None and not is_unsaid
        if spoken and not (self.named and self.named[0].is_a(CardType.BATTLEFIELD)):
            self.named[:0] = [obj for obj in legal if _is_battlefield(obj, self.declared.place)]
        if spoken and self.named and target.kinds == (Kind.BATTLEFIELD,):
            # A line that goes straight to the unit leaves the battlefield as a decision.
            spoken = self.named[0].is_a(CardType.BATTLEFIELD)
        least, most = target.limits(len(legal) + len(self.named))
        most = most if cap is None else min(most, cap)
        if not least and target is not self.last:
            # The line may have left these out, and gone on to the next instruction's targets.
            most = (
                min(most, len(list(takewhile(legal.__contains__, self.named)))) if spoken else most
            )
        if spoken and optional:
            if not self.named and 0 < least <= len(legal):
                # The line left it out, but an answer that names it still takes up the option.
                self.named = list(await self._ask_targets(target, legal, least, most, Reply(())))
            context.chosen.intended[target] = bool(self.named or self.declared.place)
        if spoken and (self.named or not optional or not least):
            most = self._share(target, legal, least, most) if self.repeats_left else most
            chosen, self.named = tuple(self.named[:most]), self.named[most:]
            self._check_named(target, chosen, legal, least)
        elif not any(
            targeting.fits_group(context, target, one) for one in combinations(legal, least)
        ):
            text = f"{context.item} does not have the legal targets that it needs."
            raise Illegal(Reason.TARGET, self._rule(), text)
        else:
            only = Reply(tuple(legal)) if is_unsaid and len(legal) == 1 else None
            chosen = await self._ask_targets(target, legal, least, most, only)
        if not targeting.fits_group(context, target, chosen):
            text = f"{series(chosen)} cannot be the targets of {context.item} as a group."
            raise Illegal(Reason.TARGET, "targeting.group", text)
        context.chosen.targets[target] = chosen
        context.it = chosen

    async def _ask_targets(
        self,
        target: Target,
        legal: list[GameObject],
        least: int,
        most: int,
        presumed: Reply[tuple[GameObject, ...]] | None = None,
    ) -> tuple[GameObject, ...]:
        context = self.context
        first = self.earlier[0] if self.earlier else context.chosen
        chosen: tuple[GameObject, ...] = await Choose(
            player=context.controller.name,
            source=naming.object_option(context.game, context.source),
            also_for=naming.also_for(context),
            question=f"What does {context.item} target?",
            rule="targeting.choose",
            among=naming.object_options(context.game, legal, first.targeted),
            least=least,
            most=most,
            more_follow=True,
            fits=lambda group: targeting.fits_group(context, target, group),
            free=self.independent and not any(targeting.deflect_of(context, obj) for obj in legal),
            presumed=presumed,
        )
        return chosen

    def _check_named(
        self, target: Target, chosen: Sequence[GameObject], legal: list[GameObject], least: int
    ) -> None:
        context, item = self.context, self.context.item
        for obj in chosen:
            if obj not in legal:
                fits = obj.present and criteria.matches(context, target, obj)
                rule = self._rule() if fits else "targeting.valid"
                text = f"{obj} is not a legal target for {item}."
                if obj.zone in OUT_OF_PLAY and not (target.in_ or target.among):
                    raise Misplaced(rule, text, Reason.TARGET)
                raise Illegal(Reason.TARGET, rule, text)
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
        is_chosen = move.to in CHOSEN_DESTINATIONS or _is_among_several(move.to)
        barred = {
            place.name: reason
            for place in (places if is_chosen else ())
            if (reason := arrivals.invalid_for_all(context.game, units, place))
        }
        if is_chosen:
            places = [
                place
                for place in places
                if any(place is not unit.location for unit in units) and place.name not in barred
            ]
        if is_named := wanted and not self.place_used:
            self.place_used = True
            if wanted in barred:
                raise barred[wanted]
            places = [place for place in places if place.name == wanted]
            if not places:
                text = f"{context.item} cannot move {series(units)} to {wanted}."
                raise Illegal(Reason.PLACE, "play.destination", text)
        if is_chosen and not places:
            text = f"{context.item} has nowhere to move {series(units)}."
            raise Illegal(Reason.PLACE, "play.destination", text)
        if is_chosen:
            context.chosen.destinations[move] = places[0] if is_named else await self._ask(places)

    async def _ask(self, places: list[Location]) -> Location:
        options = naming.location_options(places)
        question = f"Where does {self.context.item} move it?"
        # The line's place also goes for the item's later moves, unless an answer parts them.
        same = next((place for place in places if place.name == self.declared.place), None)
        chosen = await naming.choose(
            self.context, options, question, "play.destination", more_follow=True, presumed=same
        )
        return chosen[0]


def _active_branches(context: Context, branch: If) -> tuple[Instruction, ...]:
    """Where the condition is known as the item is played, the other branch has no choices."""
    if isinstance(branch.if_, Level) or branch.if_ is Fact.PAID_ADDITIONAL_COST:
        return branch.then if conditions.holds(context, branch.if_) else branch.else_
    return branch.then + branch.else_


def _check_company(context: Context, instruction: Animate | TakeControl) -> None:
    """What becomes a unit, or changes sides, must be able to stay where it is."""
    effect = context.item.instructions if context.item else ()
    if any(map(_sends_to_base, effect)):
        return
    is_taken = isinstance(instruction, TakeControl)
    for obj in context.it:
        arriving = {obj: context.controller if is_taken else obj.controller}
        is_unit = obj.is_a(CardType.UNIT) or not is_taken
        if is_unit and (crowd := arrivals.crowding(context.game, obj.location, arriving)):
            raise Illegal(Reason.TARGET, crowd.rule, crowd.text)


def _sends_to_base(word: object) -> bool:
    return isinstance(word, Recall) or (isinstance(word, Move) and word.to is Place.BASE)


def _is_among_several(where: Where) -> bool:
    return isinstance(where, LocationOf) and isinstance(where.location_of, All)


def _is_battlefield(obj: GameObject, place: str | None) -> bool:
    return obj.is_a(CardType.BATTLEFIELD) and str(obj.location) == place


def count_in(reflexive: DoThis) -> int:
    """How many targets each of a reflexive trigger's items has."""
    return sum(len(targets_in(instruction)) for instruction in reflexive.do_this)


def _can_be_announced(named: Sequence[GameObject], instructions: Sequence[Instruction]) -> bool:
    """Players may announce early what an item's reflexive triggers will target."""
    words = (word for instruction in instructions for word in instruction.walk())
    wanted = sum(word.times * count_in(word) for word in words if isinstance(word, DoThis))
    return len(named) == wanted and all(obj.on_board for obj in named)


@per_word
def _depends_on_a_target(instruction: Instruction) -> bool:
    """Whether what can be chosen for it may turn on which targets are chosen."""
    links = (Reference.IT, Reference.FIRST_TARGET, Reference.SECOND_TARGET, Place.DESTINATION)
    within = (word for target in targets_in(instruction) for word in target.walk())
    refers = any(value in links for word in within for value in vars(word).values())
    places = Move | Animate | TakeControl
    return refers or any(isinstance(word, places) for word in instruction.walk())


def announce(item: ChainItem, targets: Sequence[GameObject]) -> None:
    """Record that targets were chosen, which is what targeting triggers wait for."""
    game, spell = item.context.game, item.source if item.is_spell else None
    if any(isinstance(one, Animate) for one in item.instructions):
        gear_as_unit.end_on_choosing(game, item.source, targets)
    for obj in targets:
        obj.singled_out = True
        item.context.chosen.target_locations[obj] = obj.location
        text = f"{item} targets {obj}."
        game.log(
            E.TARGET_CHOSEN, "targeting.choose", text, obj, player=item.controller, spell=spell
        )
        game.events[-1].chooser = item.source
        game.events[-1].was_enemy = obj.controller in item.controller.opponents
