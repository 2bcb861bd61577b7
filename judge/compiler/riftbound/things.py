"""The objects that a text speaks of, and the instructions that hold them until they are named."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

Data = dict[str, Any]

UNIT = frozenset({"unit"})
PERMANENTS = frozenset({"unit", "gear"})
ON_THE_BOARD = PERMANENTS | {"rune", "legend"}
CARDS = frozenset({"unit", "gear", "spell", "card"})
ANYTHING = ON_THE_BOARD | CARDS | {"battlefield", "ability", "facedown_card"}

# The kinds that each instruction can act on. These need their objects on the board.
ON_BOARD_VERBS = {
    **dict.fromkeys(("heal", "stun", "buff", "deal", "trade_damage", "spend_buff"), UNIT),
    **dict.fromkeys(("double_might", "swap_might", "swap_locations", "become_copy"), UNIT),
    **dict.fromkeys(("kill", "move", "recall", "attach", "detach", "lose_control"), PERMANENTS),
    **dict.fromkeys(("exhaust", "ready", "give"), ON_THE_BOARD),
    **dict.fromkeys(("empower", "disempower"), ON_THE_BOARD | {"battlefield"}),
}
VERBS = {
    **ON_BOARD_VERBS,
    **dict.fromkeys(("draw", "discard", "reveal", "play", "put_in_trash"), CARDS),
    **dict.fromkeys(("return_to_hand", "banish", "top_or_bottom"), CARDS | {"facedown_card"}),
    **dict.fromkeys(("counter", "make_new_choices"), frozenset({"spell", "ability"})),
    "recycle": CARDS | {"rune"},
    "take_control": PERMANENTS | {"spell"},
    "choose": ANYTHING,
}
# The keys that select an instruction's objects, where that is not just its own.
SLOTS = {
    "deal": ("to",),
    "trade_damage": ("trade_damage", "with"),
    "swap_locations": ("swap_locations", "with"),
    "attach": ("attach", "to"),
    "become_copy": ("of", "become_copy"),
}
LEAVING = frozenset(
    {"kill", "die", "banish", "return_to_hand", "recycle", "discard", "top_or_bottom", "draw"}
    | {"counter", "put_in_trash"}
)
# The places of which one is chosen along with the targets.
CHOSEN_DESTINATIONS = (
    *("anywhere", "battlefield", "your_battlefield", "open_battlefield", "to_or_from_base"),
    *("occupied_enemy_battlefield", "battlefield_with_your_units"),
)
# The keys that hold a list of instructions.
BRANCHES = ("may", "then", "else", "do", "do_this", "each_player", "choose_player")
MODES = ("either", "choose_one")


class Role(StrEnum):
    TARGET = auto()
    PICK = auto()
    ALL = auto()
    SUBJECT = auto()
    PAID = auto()
    SEEN = auto()
    MADE = auto()  # what an instruction with no selector yields, such as a token or a discard
    SHOWN_OFF = auto()
    GROUP = auto()


@dataclass(eq=False)
class Thing:
    """`deeds` are the instructions that have acted on it so far in the text."""

    role: Role
    kinds: list[str]
    criteria: Data = field(default_factory=dict)
    several: bool = False
    deeds: list[str] = field(default_factory=list)
    members: tuple[Thing, ...] = ()

    @property
    def is_on_board(self) -> bool:
        for deed in reversed(self.deeds):
            if deed == "play" or deed in LEAVING:
                return deed == "play"
        if (among := self.criteria.get("among")) is not None:
            return isinstance(among, Thing) and among.is_on_board
        return self.role is not Role.SEEN and "in" not in self.criteria

    def may_be(self, kinds: frozenset[str] | list[str]) -> bool:
        own = CARDS if self.kinds == ["card"] else set(self.kinds)
        return not own.isdisjoint(kinds) or ("card" in kinds and not CARDS.isdisjoint(own))


def slots(step: Data) -> tuple[str, ...]:
    verb = next(iter(step))
    keys = SLOTS.get(verb, (verb,) if verb in VERBS else ())
    return tuple(key for key in keys if key in step and not isinstance(step[key], int))


def things_in(value: Any) -> Iterator[Thing]:
    if isinstance(value, Thing):
        yield from things_in(value.members)
        yield value
        yield from things_in(value.criteria)
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from things_in(part)


def branches(step: Data) -> list[list[Data]]:
    """The lists of instructions directly inside one."""
    modes = [mode["do"] for key in MODES for mode in step.get(key, ())]
    own = [step[key] for key in BRANCHES if isinstance(step.get(key), list)]
    return own + modes + (branches(step["delay"]) if "delay" in step else [])


def holds(value: Any, wanted: object) -> bool:
    """Whether a key or a value stands anywhere in some data."""
    if isinstance(value, Thing):
        return holds(value.criteria, wanted)
    if isinstance(value, dict):
        return any(key == wanted or holds(part, wanted) for key, part in value.items())
    if isinstance(value, list):
        return any(holds(part, wanted) for part in value)
    return bool(value == wanted)


def all_of(*conditions: Any) -> Any:
    """The condition that all of these hold, leaving out any that is None."""
    parts = [
        part
        for one in conditions
        if one is not None
        for part in (one["all_of"] if isinstance(one, dict) and "all_of" in one else [one])
    ]
    return {"all_of": parts} if len(parts) > 1 else next(iter(parts), None)


def records(value: Any) -> Iterator[Data]:
    """Every mapping in some data, outermost first."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from records(part)


def without(mapping: Data, *keys: str) -> Data:
    return {key: value for key, value in mapping.items() if key not in keys}
