"""Abilities at work: chain items, and what they remember while they resolve."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import field, fields
from enum import StrEnum
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from judge.games.records import mutable, record, slotted
from judge.games.riftbound.language.abilities.kinds import Dependent
from judge.games.riftbound.language.abilities.on_costs import AdditionalCost, Discount
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.instructions import Instruction
from judge.games.riftbound.language.instructions.on_players import Add
from judge.games.riftbound.language.instructions.on_the_chain import Ignoring
from judge.games.riftbound.language.instructions.on_units import Move
from judge.games.riftbound.language.instructions.structure import EachPlayer, Have, Mode
from judge.games.riftbound.language.selectors import A, Price, Target
from judge.games.riftbound.language.terms import Duration, Person, Word, Zone, per_word
from judge.games.riftbound.model.events import Event
from judge.games.riftbound.model.objects import Battlefield, GameObject, Location, Player
from judge.games.riftbound.model.resources import Resources

if TYPE_CHECKING:
    from judge.games.riftbound.model.state import Game

Text = TypeVar("Text", bound=Word, covariant=True)


@mutable
class Choices:
    """What was chosen as an item was finalized."""

    targets: dict[Target, tuple[GameObject, ...]] = field(default_factory=dict)
    target_locations: dict[GameObject, Location | None] = field(default_factory=dict)
    destinations: dict[Move, Location] = field(default_factory=dict)
    player: Player | None = None
    modes: tuple[Mode, ...] = ()
    location: Location | None = None
    additional_costs: tuple[AdditionalCost, ...] = ()
    additional_savings: tuple[Resources, ...] = ()  # what each one's own discounts take off it
    discounts: tuple[Ability[Discount], ...] = ()  # the optional ones that were taken
    paid: tuple[GameObject, ...] = ()  # only where the text speaks of them
    shown_off: GameObject | None = None  # a likeness of it, which nothing later changes
    # What the line implied about optional instructions, by naming their targets or not.
    intended: dict[Target, bool] = field(default_factory=dict)
    # What the line named ahead of time for the reflexive triggers to come.
    announced: tuple[GameObject, ...] = ()
    # The choices for each further execution that Repeat gives.
    repeats: tuple[Choices, ...] = ()

    @property
    def targeted(self) -> list[GameObject]:
        executions = (self, *self.repeats)
        return [obj for one in executions for group in one.targets.values() for obj in group]

    def afresh(self) -> Choices:
        """A start for choosing again. The card was paid for only once, and that stands."""
        return Choices(
            additional_costs=self.additional_costs, paid=self.paid, shown_off=self.shown_off
        )


@slotted
class Context:
    """What a piece of card text means by "you", "me", "it" and so on.

    `printed_on` differs from `source` where the text is lent by Equipment or borrowed. `you` is
    None for an uncontrolled battlefield, whose abilities the turn player runs.
    """

    game: Game
    controller: Player
    you: Player | None
    source: GameObject
    printed_on: GameObject
    item: ChainItem | None = None
    choices: Choices | None = None
    event: Event | None = None
    subject: GameObject | None = None
    hidden_at: Battlefield | None = None
    destination: Location | None = None
    origin: Location | None = None
    # Who controls the ability, under rules in which that is not the player who chooses for it.
    true_controller: Player | None = None
    it: tuple[GameObject, ...] = ()
    seen: tuple[GameObject, ...] = ()
    revealed: tuple[GameObject, ...] = ()
    killed: tuple[GameObject, ...] = ()
    banished: tuple[GameObject, ...] = ()
    # Objects that have left their zones, but that this text may still look back at.
    noted: tuple[GameObject, ...] = ()
    # The targets of the text that created this one, which it refers to without targeting them.
    inherited: tuple[tuple[GameObject, ...], ...] = ()
    did: bool = False
    that_much: int = 0
    players_who_did: int = 0
    # Which one of several players a word stands for at the moment.
    singled_out: tuple[Person, Player] | None = None
    inherited_player: Player | None = None  # the one that the text that created this one chose
    seats: dict[Player, Context] | None = None

    @property
    def chosen(self) -> Choices:
        if self.choices is None:
            self.choices = Choices()
        return self.choices

    @property
    def spell(self) -> GameObject | None:
        """The spell that this text acts "with", which its reflexive and delayed triggers do too.

        A player who only follows somebody else's spell does nothing with it.
        """
        is_own = self.source.controller is self.controller
        return self.source if is_own and self.source.is_a(CardType.SPELL) else None

    @property
    def instigator(self) -> Player:
        """Whose spell or ability this is, even while another player follows it."""
        return self.item.controller if self.item else self.controller

    @property
    def shown_off(self) -> tuple[GameObject, ...]:
        """What was shown off to play the card that has this text."""
        item = self.source.played_as
        shown = self.chosen.shown_off or (item.context.chosen.shown_off if item else None)
        return (shown,) if shown else ()

    @property
    def chosen_player(self) -> Player | None:
        return (self.choices and self.choices.player) or self.inherited_player

    def but(self, **changes: Any) -> Context:
        """A copy with some changes, several times as fast as `dataclasses.replace`."""
        copy = Context(*_FIELDS_OF_CONTEXT(self))
        for name, value in changes.items():
            setattr(copy, name, value)
        return copy

    def of(self, player: Player) -> Context:
        """The same text as another player follows it, and is its "you"."""
        return self.but(controller=player, you=player)

    def knows(self, obj: GameObject) -> bool:
        return obj.present or obj in self.noted

    def for_new_ability(self) -> Context:
        """The context of an ability that this text creates."""
        return self.but(
            item=None,
            choices=None,
            hidden_at=None,
            seats=None,
            inherited_player=self.chosen_player,
        )


_FIELDS_OF_CONTEXT = attrgetter(*(one.name for one in fields(Context)))


@slotted
class Ability(Generic[Text]):
    """A piece of card text together with the context that it is read in."""

    text: Text
    context: Context


@mutable
class Delayed:
    """A delayed ability. One that `waits_for` a card passes to that card when it is played."""

    ability: Ability[Dependent]
    duration: Duration | None  # None: until the next cleanup is over
    once: bool = False
    waits_for: A | None = None
    further_uses: int = 0  # of one that otherwise works `once`
    prevented: int = 0  # the damage that it has stopped so far


@record
class Declared:
    """What a line says about how something is played. What is None is left to decisions."""

    targets: tuple[GameObject, ...] | None = None
    place: str | None = None
    zone: Zone | None = None  # where the card is said to be
    options: tuple[str, ...] | None = None
    sources: tuple[tuple[GameObject, ...], ...] = ()  # for each name, the objects it may mean
    shown: tuple[GameObject, ...] = ()  # what is shown off
    player: str | None = None  # a player named among the targets
    passed_on: tuple[str, ...] = ()  # optional costs from the line of the effect that plays it
    repeats: tuple[tuple[GameObject, ...], ...] = ()  # the targets of each further execution


UNDECLARED = Declared()


@record
class Terms:
    """How an effect, or Hidden, changes the usual process of play."""

    ignoring: Ignoring | None = None
    price: Ability[Price] | None = None
    discount: Ability[Price] | None = None
    locations: tuple[Location, ...] | None = None
    also_to: tuple[Location, ...] = ()
    ready: bool = False
    exhausted: bool = False
    then_recycle: bool = False
    then_banish: bool = False
    flow: bool = False  # so it is banished however it leaves the chain
    played_by: GameObject | None = None
    permit: Ability[Dependent] | None = None  # the ability that gave these terms


class Origin(StrEnum):
    """Each is what follows the name of an item's source."""

    CARD = ""
    ACTIVATED = "'s ability"
    TRIGGERED = "'s trigger"


@mutable
class ChainItem:
    """A card or ability on the chain.

    A `discretionary` item is one that a player chose to play, so an illegal one is an illegal
    action; any other simply fails to finalize. Triggers with the same `batch` are simultaneous
    and not yet ordered.
    """

    origin: Origin
    context: Context
    ability: Dependent | None = None
    instructions: tuple[Instruction, ...] = ()
    declared: Declared = UNDECLARED
    terms: Terms = Terms()
    discretionary: bool = False
    pending: bool = True
    accepted: bool = False
    needs_ambush: bool = False
    energy_spent: int = 0
    came_from: Zone | None = None
    batch: int | None = None
    likeness: Hashable = None
    stand_in: GameObject | None = None

    def __post_init__(self) -> None:
        self.context.item = self
        is_card = self.origin is Origin.CARD
        # Its play is tried out while it may still be facedown, and so of no type.
        self.is_spell = is_card and self.source.card.type is CardType.SPELL
        self.is_permanent = is_card and not self.is_spell
        self.adds_resources = not is_card and any(map(_adds, self.instructions))

    def __str__(self) -> str:
        return self.context.source.piece.title + self.origin

    @property
    def source(self) -> GameObject:
        return self.context.source

    @property
    def controller(self) -> Player:
        return self.context.true_controller or self.context.controller


@per_word
def _adds(instruction: Instruction) -> bool:
    match instruction:
        case EachPlayer(each_player=inner) | Have(do=inner):
            return any(map(_adds, inner))
    return isinstance(instruction, Add)
