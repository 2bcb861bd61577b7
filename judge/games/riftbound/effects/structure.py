"""Instructions that hold other instructions or abilities."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.riftbound.chain import choosing
from judge.games.riftbound.costs import paying
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.abilities.kinds import Dependent, Triggered
from judge.games.riftbound.language.card import targets_in
from judge.games.riftbound.language.instructions import Instruction
from judge.games.riftbound.language.instructions import structure as word
from judge.games.riftbound.language.instructions.on_players import Pay, SpendXp
from judge.games.riftbound.language.instructions.on_the_chain import MakeNewChoices
from judge.games.riftbound.language.instructions.on_units import Attach, Exhaust, Ready
from judge.games.riftbound.language.selectors import Pick
from judge.games.riftbound.language.terms import Occasion, Person, Reference
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Ability, ChainItem, Context, Declared, Delayed, Origin
from judge.games.riftbound.queries import conditions, implied_yes, referents, targeting
from judge.games.riftbound.resolving import resolution
from judge.games.riftbound.resolving.dispatch import executes
from judge.games.riftbound.triggering import triggers


@executes(word.May)
async def _may(instruction: word.May, context: Context) -> bool:
    first = instruction.may[0]
    picks = [part for part in first.parts() if isinstance(part, Pick)]
    possible = not picks or any(obj for p in picks for obj in referents.candidates(context, p))
    if isinstance(first, Pay | SpendXp):
        possible = paying.can_pay(context, [first])
    if isinstance(first, MakeNewChoices):
        possible = bool(referents.objects(context, first.make_new_choices))
    intended = context.chosen.intended
    presumed = next((intended[one] for one in targets_in(first) if one in intended), None)
    question = f'Does {context.controller} follow the "may" of {context.source}?'
    if not await naming.may(
        context,
        question,
        "resolve.may",
        possible=possible,
        then_asks=implied_yes.next_options(context, instruction.may),
        presumed=presumed,
    ):
        text = f"{context.controller} does not take up the option on {context.source}."
        context.game.log(E.INSTRUCTION_NEGATED, "resolve.may", text)
        return False
    await resolution.follow(context, instruction.may)
    return context.did


@executes(word.If)
async def _if(instruction: word.If, context: Context) -> bool:
    is_true = conditions.holds(context, instruction.if_)
    if not is_true and not instruction.else_:
        text = f"The condition on {context.source} is not met."
        context.game.log(E.INSTRUCTION_NEGATED, "resolve.condition", text)
    await resolution.follow(context, instruction.then if is_true else instruction.else_)
    return is_true and context.did


@executes(word.ChooseOne)
async def _choose_one(instruction: word.ChooseOne, context: Context) -> bool:
    for mode in context.chosen.modes:
        await resolution.follow(context, mode.do)
    return context.did


@executes(word.Either)
async def _either(instruction: word.Either, context: Context) -> bool:
    asked = context.but(controller=resolution.player(context, instruction.player))
    options = [
        naming.word_option(mode, mode.name, str(number))
        for number, mode in enumerate(instruction.either, 1)
    ]
    likely = [one.value for one in options if one.keys & _named_on_the_line(asked)]
    likely = likely or [mode for mode in instruction.either if not _is_idle(context, mode.do)]
    question = f"What does {asked.controller} choose for {context.source}?"
    presumed = likely[0] if len(likely) == 1 else None
    (mode,) = await naming.choose(asked, options, question, "resolve.choices", presumed=presumed)
    await resolution.follow(context, mode.do)
    return context.did


def _named_on_the_line(context: Context) -> set[str]:
    """The words after `with`. A play effect has those of the line that played its source."""
    item = context.source.played_as if context.subject is context.source else context.item
    is_theirs = item is not None and item.controller is context.controller
    return set(item.declared.options or ()) if item and is_theirs else set()


def _is_idle(context: Context, instructions: Sequence[Instruction]) -> bool:
    """Whether an alternative plainly changes nothing, so that a player would mean the other."""
    match instructions:
        case [word.If(if_=condition, else_=())]:
            return not conditions.holds(context, condition)
        case [Ready(ready=Reference() as which)]:
            return not any(obj.exhausted for obj in referents.objects(context, which))
        case [Exhaust(exhaust=Reference() as which)]:
            return all(obj.exhausted for obj in referents.objects(context, which))
        case [Attach(attach=Reference() as which, to=Reference() as to)]:
            tops = referents.objects(context, to)
            return all(obj.attached_to in tops for obj in referents.objects(context, which))
    return False


@executes(word.ChoosePlayer)
async def _choose_player(instruction: word.ChoosePlayer, context: Context) -> bool:
    await resolution.follow(context, instruction.choose_player)
    return context.did


@executes(word.EachPlayer)
async def _each_player(instruction: word.EachPlayer, context: Context) -> bool:
    game = context.game
    if context.seats is None:
        context.seats = {one: context.of(one) for one in game.players}
    first = game.after(game.turn.player) if instruction.starting_with_next else None
    for player in game.turn_order(first):
        await resolution.follow(context.seats[player], instruction.each_player)
    return True


@executes(word.Have)
async def _have(instruction: word.Have, context: Context) -> bool:
    player = resolution.player(context, instruction.have)
    theirs = context.of(player)
    await resolution.follow(theirs, instruction.do)
    return theirs.did


@executes(word.DoThis)
async def _do_this(instruction: word.DoThis, context: Context) -> bool:
    game = context.game
    if instruction.if_this_kills:
        # Damage kills in the cleanup that follows, so the trigger has to wait for that.
        await resolution.select(context, instruction.if_this_kills)
        text = Triggered(
            when=(Occasion.DIE,), of=Reference.IT, by=Person.YOU, do=instruction.do_this
        )
        game.vocabulary |= {Triggered, Occasion.DIE}
        game.delayed.append(Delayed(Ability(text, context.for_new_ability()), None))
        return True
    for _ in range(instruction.times):
        offer = Triggered(when=(), may=True, cost=instruction.cost, do=instruction.do_this)
        optional = offer if instruction.may or instruction.cost else None
        item = ChainItem(Origin.TRIGGERED, context.for_new_ability(), optional, instruction.do_this)
        item.context.noted += (context.source,) if context.spell else ()
        item.context.inherited = tuple(
            targeting.still_legal(context, target) for target in context.chosen.targets
        )
        _aim(item, context, choosing.count_in(instruction))
        triggers.add(game, item, "trigger.reflexive")
    return True


def _aim(reflexive: ChainItem, context: Context, number: int) -> None:
    """Give it the targets that the line announced. If one has since left, they are a decision."""
    chosen = context.chosen
    targets, chosen.announced = chosen.announced[:number], chosen.announced[number:]
    if targets and all(obj.present for obj in targets):
        reflexive.declared, reflexive.discretionary = Declared(targets=targets), True


@executes(word.Delay)
async def _delay(instruction: word.Delay, context: Context) -> bool:
    assert isinstance(instruction.delay, Dependent)
    if instruction.is_for_the_end_of_this_turn and context.game.turn.is_ending:
        text = f"The end of the turn has passed, so {context.source} generates no effect."
        context.game.log(E.INSTRUCTION_IGNORED, "ability.delayed-too-late", text)
        return False
    if getattr(instruction.delay, "of", None) is Reference.IT:
        await resolution.select(context, Reference.IT)
    ability = Ability(instruction.delay, context.for_new_ability())
    delayed = Delayed(ability, instruction.for_, instruction.once, instruction.on_next_played)
    if instruction.times:
        delayed.once, delayed.further_uses = True, instruction.times - 1
    context.game.delayed.append(delayed)
    text = f"The effect of {context.source} now lasts."
    context.game.log(E.EFFECT_CREATED, "ability.delayed", text, context.source)
    return True
