"""The things that a clause speaks of. A later mention has the first one under `same`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import traits_named
from judge.library.timeline import InForce

Said = dict[str, Any]

PART = ("part", "occasion", "gist")


def roles(said: Said) -> Iterator[tuple[Said, str, Said]]:
    """Each thing within a clause, with what holds it and its role there."""
    for role, value in list(said.items()):
        if isinstance(value, dict) and role != "same":
            yield from [] if "verb" in value else [(said, role, value)]
            yield from roles(value)


def things_in(clause: Features) -> Iterator[Features]:
    return (thing for _, _, thing in roles(dict(clause)))


def name(thing: Said, cards: Sequence[str], setting: InForce) -> None:
    if cards:
        thing["cards"] = tuple(cards)
        thing["traits"] = {trait for one in cards for trait in traits_named(setting, one)}


def first_mention(thing: Features) -> Said:
    found: Said = thing.get("same", thing)
    return found


def again(meant: Features, *, with_part: bool = False, **own: Any) -> Said:
    """Another mention of a thing."""
    kept = ("cards", "traits", *(PART if with_part else ()))
    return {key: meant[key] for key in kept if key in meant} | own | {"same": first_mention(meant)}


def are_one(one: Features, other: Features) -> bool:
    is_named_alike = not set(one.get("cards", ())).isdisjoint(other.get("cards", ()))
    is_same = bool(one) and first_mention(one) is first_mention(other)
    return is_same or (is_named_alike and "other" not in other)


def has(thing: Features, *traits: str) -> bool:
    return any(one in thing.get("traits", ()) for one in traits)


def kind(thing: Features) -> str | None:
    found: str | None = first_mention(thing).get("kind")
    return found


def is_unit(thing: Features) -> bool:
    if "cards" in thing:
        return has(thing, "unit") and kind(thing) != "legend"
    return kind(thing) in ("unit", "token", "champion")


def is_token(thing: Features) -> bool:
    return has(thing, "token") if "cards" in thing else kind(thing) == "token"


def is_champion(thing: Features) -> bool:
    return is_unit(thing) and has(thing, "champion")


def is_spell(thing: Features) -> bool:
    return has(thing, "spell") or kind(thing) == "spell"


def is_gear(thing: Features) -> bool:
    return has(thing, "gear") or kind(thing) in ("gear", "equipment")


def is_card(thing: Features) -> bool:
    return "cards" in thing or kind(thing) in ("spell", "card", "gear", "equipment")


def is_item(thing: Features) -> bool:
    return "part" in thing or is_spell(thing)


def only(clause: Features, *keys: str) -> Said:
    return {key: clause[key] for key in keys if key in clause}


def without(clause: Features, *keys: str) -> Said:
    return {key: value for key, value in clause.items() if key not in keys}
