"""Descriptions, amounts and conditions, with each word that looks back bound to what it means."""

from __future__ import annotations

from typing import Any

from judge.compiler.reading import NotUnderstood, Senseless
from judge.compiler.riftbound.mentions import OPPOSED, Mentions, only
from judge.compiler.riftbound.things import (
    ANYTHING,
    CARDS,
    PERMANENTS,
    UNIT,
    Data,
    Role,
    Thing,
    without,
)

PLACES = ("at", "not_at", "to", "also_to", "from", "play_to", "play_only_to", "cannot_play_to")
COUNTED = ("number_of", "total_might_of", "tags_among", "might_of", "location_of", "grant")
# What a reference under each key can be.
KINDS = {
    **dict.fromkeys(("might_of", "damage_on", "by", "cannot_move", "prevent_damage"), UNIT),
    **dict.fromkeys(("double_damage", "attached_to", "targeting_only"), UNIT),
    **dict.fromkeys(("energy_of", "power_of"), CARDS),
    **dict.fromkeys(("location_of", "battlefield_of"), PERMANENTS),
    **dict.fromkeys(("controller_of", "owner_of"), ANYTHING - {"battlefield"}),
}
MARKS = ("kind", "vague", "take", "each", "one_place", "untargeted")
NUMBERS = ("count", "up_to", "any_number")
GROUP_LIMITS = ("together", "max_total_might", "one_per_location")


def bound(mentions: Mentions, key: str, value: Any) -> Any:
    """Any part of a meaning but an instruction, with what its words stand for."""
    if isinstance(value, list):
        return [bound(mentions, key, one) for one in value]
    if key in PLACES and isinstance(value, str) and value not in ("me", "this"):
        return mentions.place(value)
    if not isinstance(value, dict):
        return _word(mentions, key, value)
    if "pronoun" in value:
        return mentions.referent(value, KINDS.get(key, ANYTHING), is_nested=True)
    if "kind" in value:
        return _described(mentions, key, value)
    if "controls_here" in value:
        side = _side(mentions, value["controls_here"])
        return {"exists": {"a": ["battlefield"], "side": side, "at": mentions.place("here")}}
    if "bounded" in value:
        counted = dict(value["amount"]["number_of"])
        bounds = {key: counted.pop(key) for key in ("at_least", "at_most") if key in counted}
        return {"amount": {"number_of": _described(mentions, "number_of", counted)}, **bounds}
    if "that" in value:
        return _that(mentions, value)
    if "both" in value:
        raise NotUnderstood("It has two objects where only one can stand.")
    if "location_of" in value or "battlefield_of" in value:
        return _location(mentions, value)
    found = {name: bound(mentions, name, part) for name, part in value.items()}
    if found.get("happened") == "play" and (same := _as_a_fact(found)):
        return same
    if found.get("at_least") == "every_tag":
        found["at_least"] = len(found["amount"]["tags_among"]["tag"])
    return found


def _word(mentions: Mentions, key: str, word: Any) -> Any:
    if word == "this":
        return "this_equipment" if mentions.facts.lent else "me"
    if word == "they":
        return mentions.they()
    if word == "that_much":
        if mentions.that_much is None:
            raise NotUnderstood('It is not clear how much "that much" is.')
        return mentions.that_much
    if word == "excess_damage":
        mentions.that_much = word
    if word == "seen":
        return mentions.seen()
    if word == "showed_off":
        mentions.clauses.append([mentions.shown_off])
    if word == "you" and mentions.is_for_another and key not in ("predict", "reveal_hand"):
        raise Senseless('It speaks of "you" in what another player does.')
    return word


def _described(mentions: Mentions, key: str, description: Data) -> Any:
    if key == "might_of" and description["take"] == "some":
        return choice(mentions, description)
    if any(mark in description for mark in NUMBERS + GROUP_LIMITS):
        raise NotUnderstood("It gives a number of objects where none are chosen.")
    head = "all" if key in COUNTED else "a"
    if key in ("exists", "number_of") and description.get("one_place"):
        mentions.mention_place(None)
    is_nowhere = "card" in description["kind"] and not description.keys() & {"in", "among"}
    if is_nowhere and key in (*COUNTED, "exists"):
        raise NotUnderstood("It speaks of cards without saying where they are.")
    return {head: description["kind"], **_criteria(mentions, description)}


def _that(mentions: Mentions, condition: Data) -> Any:
    wanted = condition["is"]
    kinds = UNIT if "kind" not in wanted and "max_might" in wanted else ANYTHING
    which = condition["that"]
    is_pronoun = isinstance(which, dict)
    which = (
        mentions.referent(which, kinds, is_tested=True)
        if is_pronoun
        else _word(mentions, "", which)
    )
    own = which.kinds if isinstance(which, Thing) else [mentions.facts.speaker]
    own = ["gear"] if which == "this_equipment" else own
    if which == "me" and wanted == {"is": ["empowered"]}:
        return "empowered"
    if which == "me" and wanted.get("at") == "battlefield":
        mentions.mention_place("here")
    return {"that": which, "is": _described(mentions, "is", {"kind": own, **wanted})}


def _criteria(mentions: Mentions, description: Data) -> Data:
    """A description's keys, but for its kind."""
    found = without(description, *MARKS)
    if found.get("at") == "your_base":
        if found.get("side", "yours") not in ("yours", "friendly"):
            raise NotUnderstood("It puts another player's object in your base.")
        found |= {"at": "base", "side": "yours"}
    if found.get("side") == "theirs" and found.get("in") == "hand" and not mentions.is_for_another:
        del found["side"], found["in"]
        found["among"] = "seen"
    if "side" in found:
        found["side"] = _side(mentions, found["side"])
    if "at" in found and ("in" in found or "among" in found):
        raise Senseless("It puts an object in two places.")
    unsettled = {"other_than": "another", "not_at": "elsewhere"}
    for key, value in found.items():
        if unsettled.get(key) != value:
            found[key] = bound(mentions, key, value)
    if found.get("same_name_as") == "me" and found.get("in") == "trash":
        found.setdefault("other_than", "me")  # this may itself be played from there
    if found.get("other_than") == "another":
        found["other_than"] = _other(mentions, description["kind"], found)
    if found.get("not_at") == "elsewhere":
        placed = [one for one in mentions.things if one.may_be(["unit", "battlefield"])]
        found["not_at"] = {"location_of": only(placed)} if placed else mentions.place("here")
    return found


def _side(mentions: Mentions, side: str) -> str:
    if (side == "theirs") != mentions.is_for_another:
        raise NotUnderstood("It is not clear whose objects are meant.")
    return "yours" if mentions.is_for_another else side


def _other(mentions: Mentions, kinds: list[str], criteria: Data) -> Any:
    """What "another" is other than: an earlier object that could fit, or else this one."""
    side = criteria.get("side")
    earlier = [
        one
        for one in mentions.things
        if one.may_be(kinds) and {side, one.criteria.get("side")} not in OPPOSED
        if one.role not in (Role.SEEN, Role.GROUP) and one.criteria.get("in") == criteria.get("in")
    ]
    could_be_me = side != "enemy" and (mentions.facts.speaker in kinds or "card" in kinds)
    if not earlier and (could_be_me or (side != "enemy" and mentions.facts.speaker == "unit")):
        return "me"
    found = only(earlier)
    if could_be_me and found.criteria.get("other_than") == "me":
        raise NotUnderstood('It is not clear what "other" is other than.')
    return found


def choice(mentions: Mentions, description: Data) -> Thing:
    """The objects that an instruction chooses, or takes all of."""
    criteria, kinds = _criteria(mentions, description), description["kind"]
    if criteria.get("count") == 1:
        del criteria["count"]
    is_all = description["take"] == "all"
    several = is_all or any(key in criteria for key in NUMBERS)
    several = several and criteria.get("up_to") != 1
    among = criteria.get("among")
    is_private = criteria.get("in") == "hand"
    if isinstance(among, Thing):
        kinds = among.kinds if kinds == ["card"] else kinds
        is_known = among.role is Role.SUBJECT or mentions.is_reflexive
        is_private = among.role is Role.SEEN or not is_known
    is_picked = mentions.role is Role.TARGET and (is_private or "untargeted" in description)
    thing = Thing(
        Role.ALL if is_all else Role.PICK if is_picked else mentions.role, kinds, criteria
    )
    thing.several = several
    if not several and criteria.pop("together", False):
        _place_with_the_earlier(mentions, criteria)
    if description.get("one_place") and several:
        _gather(mentions, thing, description)
    if thing.role is not Role.TARGET and any(key in criteria for key in GROUP_LIMITS):
        raise NotUnderstood("Only targets can be limited as a group.")
    if (kinds == ["battlefield"] and not is_all) or (
        criteria.get("at") == "battlefield" and not several
    ):
        mentions.mention_place({"location_of": thing})
    if thing.role is Role.PAID:
        mentions.paid.append(thing)
    return mentions.mention(thing)


def _place_with_the_earlier(mentions: Mentions, criteria: Data) -> None:
    """One object "at the same battlefield" is where the one before it is."""
    earlier = only([one for one in mentions.things if one.may_be(UNIT) and not one.several])
    if criteria.get("at") == "battlefield":
        criteria["not_at"] = "base"
    criteria["at"] = {"location_of": earlier}


def _gather(mentions: Mentions, thing: Thing, description: Data) -> None:
    """Several objects "at a battlefield" are at the same one."""
    if thing.role is not Role.ALL:
        thing.criteria["together"] = True
        return
    place = thing.criteria["at"]
    sides = {"battlefield": {}, "your_battlefield": {"side": "yours"}}
    if place not in sides or "each" in description or mentions.role is not Role.TARGET:
        raise NotUnderstood("It is not clear whether one location is meant, or all such.")
    battlefield = mentions.mention(Thing(Role.TARGET, ["battlefield"], sides[place]))
    thing.criteria["at"] = {"location_of": battlefield}
    mentions.mention_place(thing.criteria["at"])


def _location(mentions: Mentions, place: Data) -> Any:
    ((key, whose),) = place.items()
    whose = bound(mentions, key, whose)
    if whose == "me":
        return mentions.place("here" if key == "location_of" else "my_battlefield")
    is_placed = isinstance(whose, Thing) and (
        whose.criteria.get("at") == "battlefield" or whose.role is Role.PAID
    )
    if key == "battlefield_of" and not is_placed:
        raise NotUnderstood("It speaks of the battlefield of a unit that may be at none.")
    return {"location_of": whose}


def _as_a_fact(happened: Data) -> Any:
    """What has been played this turn, where the engine keeps its own count."""
    played = {"happened": "play", "by": "you"}
    if happened == played | {"of": {"a": ["spell"]}}:
        return {"amount": "spells_played", "at_least": 1}
    return "legion" if happened == played | {"of": {"a": ["card"], "other_than": "me"}} else None
