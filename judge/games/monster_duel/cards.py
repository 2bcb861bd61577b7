"""A card: every one is a monster, with attacks and an italic line."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from judge.faults import Faults, line_of, quoted
from judge.names import fold, misspelt, series

Count = Annotated[int, range(1000)]
Positive = Annotated[int, range(1, 1000)]


class Hits(StrEnum):
    """Whom an attack reaches."""

    ONE = "one"
    ALL_OPPONENTS = "all opponents"
    ALL_ALLIES = "all allies"
    ALL_MONSTERS = "all monsters"


class Keyword(StrEnum):
    """A part of the italic line that needs no number."""

    WALL = "wall"
    SHIELD = "shield"
    UNDROWNABLE = "undrownable"
    FREEZES = "freezes"
    FIRE_BEARER = "fire-bearer"
    FIRE_SHY = "fire-shy"


@dataclass(frozen=True, kw_only=True)
class Gain:
    """Energy and XP, from a face of the supply or from a card."""

    energy: Count = 0
    xp: Count = 0

    def __str__(self) -> str:
        parts = [f"{n} {what}" for n, what in ((self.energy, "energy"), (self.xp, "XP")) if n]
        return series(parts) or "nothing"


@dataclass(frozen=True, kw_only=True)
class Attack:
    """An attack does one thing: it harms, heals, seduces or revives."""

    name: Annotated[str, 'By default "attack 1", "attack 2" and so on.'] = ""
    bolts: Annotated[Count, "Its cost in energy."] = 1
    hits: Hits = Hits.ONE
    damage: Annotated[Count | None, "The listed damage."] = None
    kills: Annotated[bool, "The infinity sign: it kills a monster outright."] = False
    drowns: Annotated[bool, "It kills a monster that is not undrownable."] = False
    poison: Annotated[Count, "The HP that its victim then loses every round."] = 0
    burn: Annotated[Count, "As poison, and counted apart from it."] = 0
    stops: Annotated[bool, "Its victim cannot attack next round."] = False
    over_the_top: Annotated[bool, "It can hit a player who has monsters."] = False
    grows: Annotated[Count, "The damage that it gains with each use."] = 0
    doubled_with: Annotated[tuple[str, ...], "The allies that double its damage."] = ()
    heal: Annotated[Count, "The HP that it restores."] = 0
    only: Annotated[str | None, "The tag that an ally needs to be healed."] = None
    or_kills: Annotated[Count, "The enemies that it kills when it has no ally to heal."] = 0
    seduces: Annotated[bool, "It takes an enemy monster."] = False
    revives: Annotated[bool, "It brings back a destroyed monster of your own."] = False
    once_a_round: bool = False
    then_falls: Annotated[bool, "Its user dies afterwards."] = False
    line: int | None = field(default=None, compare=False, metadata={"written": False})

    @property
    def leaves_a_status(self) -> bool:
        return bool(self.poison or self.burn or self.stops)

    @property
    def harms(self) -> bool:
        return self.damage is not None or self.kills or self.drowns or self.leaves_a_status


@dataclass(frozen=True, kw_only=True)
class Card:
    """A Monster Duel card."""

    name: str = field(metadata={"written": False})
    set: str = field(default="", metadata={"written": False})
    aliases: Annotated[tuple[str, ...], "Other names that it goes by."] = ()
    cost: Annotated[Count, "The XP that it takes to summon."] = 0
    hp: Positive = 1
    tags: Annotated[tuple[str, ...], "Its kinds, such as fire."] = ()
    attacks: tuple[Attack, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    income: Annotated[Gain | None, "What it pays every round."] = None
    routs: Annotated[Count | None, "The highest cost that it routs on arrival."] = None
    lifespan: Annotated[Positive | None, "The turns that it lives."] = None
    untouchable_by: Annotated[tuple[str, ...], "The names that cannot touch it."] = ()

    @property
    def supported(self) -> bool:
        return True

    @property
    def other_names(self) -> tuple[str, ...]:
        return self.aliases

    def named_attacks(self) -> Iterator[tuple[str, Attack]]:
        for number, attack in enumerate(self.attacks, 1):
            yield attack.name or f"attack {number}", attack


def check_card(card: Card, known: Iterable[str], faults: Faults) -> None:
    """A card may name monsters that are not `known`, but a near miss is taken for a slip."""
    seen = set()
    for name, attack in card.named_attacks():
        for cause, hint in _flaws(attack):
            faults.add(f"{quoted(name)} {cause}.", hint, at=attack)
        if fold(name) in seen or not fold(name):
            faults.add(f"{quoted(name)} cannot name this attack.", "Give each its own.", at=attack)
        seen.add(fold(name))
    partners = (name for attack in card.attacks for name in attack.doubled_with)
    if listed := [*card.untouchable_by, *partners]:
        spellings = {fold(name): name for name in known}
        for name in listed:
            if fold(name) not in spellings and (meant := misspelt(name, spellings.values())):
                place = name if line_of(name) else card.name
                faults.add(
                    f"Unknown name {quoted(name)}.", f"Did you mean {quoted(meant)}?", at=place
                )


def _flaws(attack: Attack) -> Iterator[tuple[str, str]]:
    purposes = sum((attack.harms, bool(attack.heal), attack.seduces, attack.revives))
    if purposes != 1:
        cause = "does several things" if purposes else "does nothing"
        yield cause, 'Give it damage or another harm, or one of "heal", "seduces" and "revives".'
        return
    reaches = [Hits.ONE]
    if attack.heal:
        reaches += [Hits.ALL_ALLIES]
    elif attack.harms and not attack.over_the_top:
        reaches += [Hits.ALL_OPPONENTS] if attack.stops else [Hits.ALL_OPPONENTS, Hits.ALL_MONSTERS]
    if attack.hits not in reaches:
        yield f"cannot hit {attack.hits}", f"Use {series(map(quoted, reaches), 'or')}."
    has_damage, heals_all = attack.damage is not None, attack.hits is Hits.ALL_ALLIES
    for key, is_met, need in (
        ("grows", has_damage, '"damage"'),
        ("doubled_with", has_damage, '"damage"'),
        ("over_the_top", attack.harms, '"damage"'),
        ("only", bool(attack.heal), '"heal"'),
        ("or_kills", heals_all, '"heal" and "hits: all allies"'),
    ):
        if getattr(attack, key) and not is_met:
            yield f'cannot have "{key}" by itself', f"It needs {need}."
