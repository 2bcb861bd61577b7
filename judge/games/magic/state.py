"""The state of a game: players, objects, the stack and the turn."""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from judge.games.events import Log
from judge.games.magic.events import E
from judge.games.magic.instructions import Animate, GainControl, Recolor, Retype
from judge.games.magic.keywords import Keywords
from judge.games.magic.language import Card, Effect, Time
from judge.games.magic.lasting import Lasting, Modify
from judge.games.magic.selectors import Condition
from judge.games.magic.terms import Mana, Type
from judge.games.protocol import Setting
from judge.names import fold

L = TypeVar("L", bound=Lasting, covariant=True)

DAMAGE_ASSIGNMENT_ORDER = "damage-assignment-order"
# Stands for each card of a library. It has no type, so it cannot be played.
BLANK = Card(name="blank")


class Zone(StrEnum):
    BATTLEFIELD = "battlefield"
    HAND = "hand"
    GRAVEYARD = "graveyard"
    EXILE = "exile"
    LIBRARY = "library"
    STACK = "stack"
    PHASED_OUT = "phased out"
    GONE = "gone"


class Phase(StrEnum):
    BEGINNING = "beginning"
    MAIN = "main"
    COMBAT = "combat"
    ENDING = "ending"


class Step(StrEnum):
    """The steps in their order. A main phase has none, and stands here as one."""

    UNTAP = "untap"
    UPKEEP = "upkeep"
    DRAW = "draw"
    PRECOMBAT_MAIN = "precombat main"
    BEGINNING_OF_COMBAT = "beginning of combat"
    DECLARE_ATTACKERS = "declare attackers"
    DECLARE_BLOCKERS = "declare blockers"
    FIRST_STRIKE_DAMAGE = "first strike damage"
    COMBAT_DAMAGE = "combat damage"
    END_OF_COMBAT = "end of combat"
    POSTCOMBAT_MAIN = "postcombat main"
    END = "end"
    CLEANUP = "cleanup"

    @property
    def phase(self) -> Phase:
        match self:
            case Step.UNTAP | Step.UPKEEP | Step.DRAW:
                return Phase.BEGINNING
            case Step.PRECOMBAT_MAIN | Step.POSTCOMBAT_MAIN:
                return Phase.MAIN
            case Step.END | Step.CLEANUP:
                return Phase.ENDING
        return Phase.COMBAT


@dataclass(eq=False)
class Player:
    """`mana` is what they can make from one untap step to the next. None pays for anything."""

    handle: str
    life: int
    poison: int
    library: int
    mana: Mana | None
    land_plays: int
    spent: list[Mana] = field(default_factory=list)
    drew_from_nothing: bool = False
    has_lost: bool = False
    other_counters: int = 0
    attackers_this_turn: int = 0
    spells_this_turn: int = 0
    life_lost_this_turn: int = 0

    def __str__(self) -> str:
        return self.handle


class Change(NamedTuple):
    """What a spell or ability did to one permanent, with its timestamp."""

    effect: Modify | Animate | Recolor | Retype | GainControl
    since: int
    view: View


class LastKnown(NamedTuple):
    power: int
    toughness: int
    keywords: Keywords


@dataclass(eq=False)
class GameObject:
    """One stay of a card or token in one zone. Once it has `left`, it is only a last record."""

    card: Card
    handle: str
    owner: Player
    controller: Player
    zone: Zone
    is_token: bool = False
    left: bool = False
    tapped: bool = False
    # Its controller has not had it since their latest turn began.
    is_new: bool = True
    damage: int = 0
    deathtouched: bool = False
    loyalty: int = 0
    defense: int = 0
    times_attacked: int = 0
    plus_counters: int = 0
    minus_counters: int = 0
    other_counters: int = 0
    regenerations: int = 0
    # The abilities that can be used only once in a turn, and have been.
    used: tuple[object, ...] = ()
    entered_this_turn: bool = False
    # What it was declared as blocking this turn.
    blocked: tuple[GameObject, ...] = ()
    attacked_in_last_turn: bool = False
    damaged_by: tuple[GameObject, ...] = ()
    skips_untap: bool = False
    is_renowned: bool = False
    attached_to: GameObject | None = None
    # What is in exile until it leaves the battlefield.
    holds: tuple[GameObject, ...] = ()
    since: int = 0
    changes: tuple[Change, ...] = ()
    last_known: LastKnown | None = None
    became: GameObject | None = None
    # Who controlled it before any of its changes.
    returns_to: Player | None = None

    def __str__(self) -> str:
        return self.handle

    @property
    def on_battlefield(self) -> bool:
        return self.zone is Zone.BATTLEFIELD and not self.left

    def is_a(self, kind: Type) -> bool:
        found = kind in self.card.type
        for effect, _, _ in self.changes:
            if isinstance(effect, Retype) and effect.type:
                found = kind in effect.type
            found |= kind is Type.CREATURE and isinstance(effect, Animate)
        return found

    @property
    def subtypes(self) -> tuple[str, ...]:
        new = [one.effect.subtypes for one in self.changes if isinstance(one.effect, Retype)]
        return next(filter(None, reversed(new)), self.card.subtypes)

    @property
    def counters(self) -> int:
        return self.plus_counters - self.minus_counters

    def add_counters(self, number: int) -> None:
        self.plus_counters += max(number, 0)
        self.minus_counters += max(-number, 0)


Thing = GameObject | Player


class View(NamedTuple):
    """What an ability means by "you" and by "this"."""

    you: Player
    source: GameObject


@dataclass(eq=False)
class InEffect(Generic[L]):
    """A static ability, or what a spell or ability has set up.

    The latter has `locked` in, under each key of its `rule`, the things that it named one by one.
    """

    rule: L
    view: View
    since: int
    locked: Mapping[str, Sequence[Thing]] | None = None
    prevented: int = 0


class Hit(NamedTuple):
    source: GameObject
    recipient: Thing
    amount: int


@dataclass(eq=False)
class Attack:
    """One creature's attack. It stays `blocked` even when its blockers are gone."""

    objective: Thing | None
    blocked: bool = False
    blockers: list[GameObject] = field(default_factory=list)
    band: tuple[GameObject, ...] = ()
    lost_planeswalker: bool = False


@dataclass(eq=False)
class StackObject:
    """A spell or ability. `targets` has an entry for each that the effects call for."""

    source: GameObject
    controller: Player
    effects: tuple[Effect, ...]
    is_spell: bool = False
    # The rule by which it triggered.
    rule: str = "trigger.stack"
    targets: list[Thing | None] = field(default_factory=list)
    condition: Condition | None = None
    is_optional: bool = False
    cause: Thing | None = None
    other: Thing | None = None
    amount: int = 0
    # The spell or ability whose targeting set it off.
    aimer: StackObject | None = None
    # The targets that a line named for a permanent's ability that triggers as it enters.
    intended: list[Thing | None] | None = None

    def __str__(self) -> str:
        return str(self.source) if self.is_spell else f"the ability of {self.source}"

    @property
    def view(self) -> View:
        return View(self.controller, self.source)


@dataclass
class ComingPhase:
    """A phase yet to begin, with an ability that will trigger when it does."""

    phase: Phase
    delayed: StackObject | None = None


class Moment(StrEnum):
    """What the game is waiting for between two lines."""

    PRIORITY = "priority"
    ATTACKERS = "attackers"
    BLOCKERS = "blockers"


@dataclass(frozen=True)
class Pause:
    """Awaited where a line is due. The position answers it with that line's action."""

    player: Player
    moment: Moment

    def __await__(self) -> Generator[Pause, Any, Any]:
        return (yield self)


class GameOver(Exception):
    """Ends every procedure that is under way."""


@dataclass(eq=False)
class Game(Log):
    """`objects` holds the present object of each card and token, under its folded handle."""

    setting: Setting
    players: tuple[Player, Player]
    active: Player
    step: Step
    # The handles that the scenario uses, whose objects are therefore not interchangeable.
    mentioned: Set[str]
    objects: dict[str, GameObject] = field(default_factory=dict)
    stack: list[StackObject] = field(default_factory=list)
    triggered: list[StackObject] = field(default_factory=list)
    coming: list[ComingPhase] = field(default_factory=list)
    attacks: dict[GameObject, Attack] = field(default_factory=dict)
    # A creature goes on blocking after its attacker has left combat.
    blocking: list[GameObject] = field(default_factory=list)
    # The damage assignment order of each creature that blocks several, where the rules have one.
    block_orders: dict[GameObject, Sequence[GameObject]] = field(default_factory=dict)
    anything_attacked: bool = False
    # Each object that has ever been on the battlefield with a static ability.
    bearers: list[GameObject] = field(default_factory=list)
    # Those of them that take all abilities away.
    removers: list[GameObject] = field(default_factory=list)
    # What prevention effects have yet to do besides.
    riders: list[StackObject] = field(default_factory=list)
    lasting: list[InEffect[Lasting]] = field(default_factory=list)
    delayed: list[tuple[Time, StackObject]] = field(default_factory=list)
    # The words that are being worked out, so that one which depends on itself is noticed.
    working_out: list[object] = field(default_factory=list)
    clock: int = 0
    turns: int = 0
    # Who is to take each, the next one last.
    extra_turns: list[Player] = field(default_factory=list)
    # Whose turn the extra turns came after.
    interrupted: Player | None = None
    monarch: Player | None = None
    combats: int = 0
    lands_played: int = 0
    had_main_phase: bool = True
    losers: list[Player] = field(default_factory=list)

    def begin(self, step: Step, rule: str) -> None:
        self.step = step
        noun = "phase" if step.phase is Phase.MAIN else "step"
        self.log(E.STEP_BEGAN, rule, f"The {step} {noun} begins.")

    def add(self, obj: GameObject) -> GameObject:
        self.objects[fold(obj.handle)] = obj
        if obj.on_battlefield and any(isinstance(one, Lasting) for one in obj.card.abilities):
            self.bearers.append(obj)
            removes = (one.loses_abilities for one in obj.card.abilities if isinstance(one, Modify))
            self.removers += [obj] * any(removes)
        return obj

    def timestamp(self) -> int:
        self.clock += 1
        return self.clock

    def blocked_by(self, blocker: GameObject) -> list[GameObject]:
        order = self.block_orders.get(blocker, self.attacks)
        return [a for a in order if a in self.attacks and blocker in self.attacks[a].blockers]

    def opponent(self, player: Player) -> Player:
        return self.players[player is self.players[0]]

    @property
    def defending(self) -> Player:
        return self.opponent(self.active)

    def protector(self, battle: GameObject) -> Player:
        """Every battle is a Siege, and with two players only one can protect it."""
        return self.opponent(battle.controller)

    def in_zone(self, zone: Zone, player: Player | None = None) -> list[GameObject]:
        found = [obj for obj in self.objects.values() if obj.zone is zone]
        return found if player is None else [obj for obj in found if obj.controller is player]

    def permanents(self, player: Player | None = None) -> list[GameObject]:
        return self.in_zone(Zone.BATTLEFIELD, player)

    def creatures(self, player: Player | None = None) -> list[GameObject]:
        return [obj for obj in self.permanents(player) if obj.is_a(Type.CREATURE)]

    def attachments(self, obj: GameObject) -> list[GameObject]:
        return [one for one in self.permanents() if one.attached_to is obj]

    def tokens(self, name: str) -> list[GameObject]:
        """Every token of a name that has been made, oldest first."""
        key = fold(name)
        return [obj for obj in self.objects.values() if obj.is_token and fold(obj.card.name) == key]
