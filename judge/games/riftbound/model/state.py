"""The state of a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import field
from itertools import count
from typing import Any

from judge.games.events import MAX_EVENTS_PER_LINE
from judge.games.protocol import CannotTell, Setting
from judge.games.records import mutable
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.events import E, Event
from judge.games.riftbound.model.items import ChainItem, Context, Delayed, Origin
from judge.games.riftbound.model.modes import Mode
from judge.games.riftbound.model.objects import (
    BOARD_ZONES,
    FACEDOWN,
    Battlefield,
    GameObject,
    Location,
    Piece,
    Player,
    Role,
    Traits,
)
from judge.games.riftbound.model.switches import Switch


class GameOver(Exception):
    """Unwinds whatever was happening when a player won."""


@mutable
class Showdown:
    battlefield: Battlefield
    focus: Player


@mutable
class Combat:
    """`designated` holds each unit that has had a role, since only the first time triggers.

    `roles` has the attacker first.
    """

    battlefield: Battlefield
    roles: dict[Player, Role]
    designated: list[tuple[GameObject, Role]] = field(default_factory=list)
    attackers_recalled: bool = False
    # What each player assigned beyond lethal damage.
    excess_damage: dict[Player, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Remembered, since the roles may be taken away before the battlefield is conquered.
        self.attacker, self.defender = self.roles


@mutable
class Chain:
    """The newest item is last. `keeps_focus` depends on what opened the chain.

    It `exists` from its first item until a step ends with none, so the triggers that its last
    item leaves behind belong to it.
    """

    items: list[ChainItem] = field(default_factory=list)
    exists: bool = False
    keeps_focus: bool = False
    added: int = 0


@mutable
class Turn:
    """What is remembered for one turn."""

    player: Player
    first_event: int = 0
    # The events of the Beginning Phase, which has no end until it is over.
    beginning_phase: slice = field(default_factory=lambda: slice(0, 0))
    is_ending: bool = False
    controllers_at_scoring: dict[Battlefield, Player | None] = field(default_factory=dict)
    spent_on_spells: list[tuple[Player, int]] = field(default_factory=list)
    finalized: list[tuple[Player, Piece]] = field(default_factory=list)
    resolved: list[tuple[Player, Piece]] = field(default_factory=list)
    plays: list[Event] = field(default_factory=list)  # of cards and tokens, as each is finalized
    modes_chosen: list[Hashable] = field(default_factory=list)
    attached: list[GameObject] = field(default_factory=list)
    power_spent: Counter[Player] = field(default_factory=Counter)
    points_from_holding: int = 0
    tallies: dict[Hashable, Any] = field(default_factory=dict)
    limits_reached: list[Hashable] = field(default_factory=list)


class Game:
    def __init__(self, setting: Setting, mode: Mode = Mode.DUEL) -> None:
        self.setting = setting
        self.mode = mode
        self.seats = tuple(map(Player, mode.seats))
        if mode is Mode.TEAMS:
            for index, player in enumerate(self.seats):
                player.ally = self.seats[index - 2]
        self.seat(self.seats)
        self.battlefields = tuple(map(Battlefield, mode.battlefields))
        self.pieces: list[Piece] = []
        self.board: list[GameObject] = []
        # That of every card in the game. Most questions are about text that is not in it.
        self.vocabulary: set[object] = set()
        self.turn = Turn(self.players[0])
        self.additional_turns: list[Player] = []
        self.chain = Chain()
        self.showdown: Showdown | None = None
        self.combat: Combat | None = None
        self.delayed: list[Delayed] = []
        self.winner: Player | None = None
        self.events: list[Event] = []
        self.event_limit = MAX_EVENTS_PER_LINE
        self.checked_for_triggers = 0  # the events before this one have been checked for triggers
        self.cleaned_up_at = -1  # how many events there were when the last cleanup ended
        self.serial = count()
        self.mentioned: frozenset[str] = frozenset()
        self.tags: list[str] = []  # those that it could matter to name
        # Who dealt each unit its latest damage, and with what spell, since the last cleanup.
        self.damaged_by: dict[GameObject, tuple[Player, GameObject | None]] = {}
        # Replacement effects being applied, which cannot apply again to what they do.
        self.replacing: list[Hashable] = []
        # Objects whose layers are being worked out, with their traits so far.
        self.evaluating: dict[GameObject, Traits] = {}
        # The reductions of Might that are in force, if a card needs to know when one begins.
        self.reductions: frozenset[Hashable] | None = None
        # Whether a unit's Prevent Value comes before other effects on its next damage.
        self.prevents_first: dict[GameObject, bool] = {}
        self.snapshots: dict[Hashable, int] = {}
        # Which units were Mighty when last looked at, in a game where that is watched.
        self.mights: dict[GameObject, int] = {}
        self.awaited_mights: list[int | None] = []  # None is becoming Mighty

    def follows(self, switch: Switch) -> bool:
        return self.setting.follows(switch.label)

    def log(
        self,
        what: E,
        rule: str,
        text: str,
        *objects: GameObject,
        player: Player | None = None,
        location: Location | None = None,
        spell: GameObject | None = None,
    ) -> None:
        if len(self.events) >= self.event_limit:
            raise CannotTell(f"Play loops: one line led to over {MAX_EVENTS_PER_LINE:,} events.")
        location = location or (objects[0].location if objects else None)
        self.events.append(Event(what, rule, text, objects, player, location, spell))

    def add_to_chain(self, item: ChainItem) -> None:
        chain = self.chain
        if not chain.exists:
            chain.exists = True
            by_trigger = item.origin is Origin.TRIGGERED or item.adds_resources
            chain.keeps_focus = bool(
                by_trigger
                and self.showdown
                and self.follows(Switch.FOCUS_STAYS_AFTER_TRIGGERED_CHAIN)
            )
        chain.items.append(item)
        chain.added += 1

    def seat(self, players: tuple[Player, ...]) -> None:
        """Say who is still in the game."""
        self.players = players
        self._orders: dict[Player, tuple[Player, ...]] = {}
        for index, first in enumerate(self.seats):
            order = [one for one in self.seats[index:] + self.seats[:index] if one in players]
            self._orders[first] = tuple(order)
            first.opponents = tuple([one for one in order if one not in (first, first.ally)])

    def turn_order(self, first: Player | None = None) -> tuple[Player, ...]:
        return self._orders[first or self.turn.player]

    def after(self, player: Player) -> Player:
        """The next player in turn order."""
        return next(one for one in self._orders[player] if one is not player)

    @property
    def this_turn(self) -> list[Event]:
        return self.events[self.turn.first_event :]

    @property
    def in_showdown_state(self) -> bool:
        return bool(self.showdown or self.combat)

    def is_fought_over(self, battlefield: Battlefield) -> bool:
        """Whether a showdown or combat is ongoing there."""
        fight = self.showdown or self.combat
        return fight is not None and fight.battlefield is battlefield

    def in_zone(self, zone: Zone) -> list[GameObject]:
        if zone in BOARD_ZONES:
            return [obj for obj in self.board if obj.zone is zone]
        return [obj for player in self.players for obj in player.zones[zone]]

    def permanents(self, card_type: CardType, player: Player | None = None) -> list[GameObject]:
        return [
            obj
            for obj in self.board
            if (card_type in obj.card.types or (obj.animations and obj.is_a(card_type)))
            and player in (None, obj.controller)
            and obj.zone is not FACEDOWN
        ]

    def units(self, at: Location | None = None, player: Player | None = None) -> list[GameObject]:
        return [
            obj
            for obj in self.board
            if (at is None or obj.location is at)
            and (player is None or obj.controller is player)
            and (obj.card.is_unit or obj.animations)
            and obj.zone is not FACEDOWN
        ]

    def players_at(self, battlefield: Battlefield) -> list[Player]:
        present = {unit.controller for unit in self.units(battlefield)}
        return [player for player in self.players if player in present]

    def fighting_at(self, battlefield: Battlefield) -> Sequence[Player]:
        """The players in a combat that is staged or in progress there."""
        if self.combat and self.combat.battlefield is battlefield:
            return self.combat.attacker, self.combat.defender
        present = self.players_at(battlefield)
        return present if len(present) > 1 else ()

    def facedown_at(self, battlefield: Battlefield) -> list[GameObject]:
        return [obj for obj in self.board if obj.location is battlefield and obj.zone is FACEDOWN]

    def attachments(self, obj: GameObject) -> list[GameObject]:
        return [other for other in self.board if other.attached_to is obj]

    def controller_of(self, obj: GameObject) -> Player | None:
        if obj.card.is_battlefield and isinstance(obj.location, Battlefield):
            return obj.location.controller
        return obj.controller

    def context(self, source: GameObject, printed_on: GameObject | None = None) -> Context:
        you = self.controller_of(source)
        return Context(self, you or self.turn.player, you, source, printed_on or source)
