"""From the meaning of a sentence to instructions whose objects are `Thing`s."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from judge.compiler.reading import NotUnderstood, Senseless
from judge.compiler.riftbound import abilities, structure
from judge.compiler.riftbound.amounts import with_for_each
from judge.compiler.riftbound.descriptions import NUMBERS, bound, choice
from judge.compiler.riftbound.mentions import Mentions
from judge.compiler.riftbound.things import (
    CHOSEN_DESTINATIONS,
    LEAVING,
    ON_BOARD_VERBS,
    SLOTS,
    UNIT,
    VERBS,
    Data,
    Role,
    Thing,
    holds,
    without,
)
from judge.compiler.riftbound.vocabulary import vocabulary

COSTS = (
    *("pay", "exhaust", "kill", "spend_buff", "spend_xp", "disempower", "burn", "discard"),
    *("recycle", "return_to_hand", "banish"),
)
YIELDING = {"discard": Role.MADE, "burn": Role.MADE, "banish_top": Role.MADE}
YIELDING |= {"look": Role.SEEN, "reveal": Role.SEEN}
OWN = ("yours", "friendly")


def instructions(steps: list[Data], mentions: Mentions) -> list[Data]:
    found: list[Data] = []
    for one in (one for step in _from_those_seen(steps) for one in _instruction(step, mentions)):
        if not (found and sends_on(found[-1], one, mentions)):
            found.append(one)
    return found


def _from_those_seen(steps: list[Data]) -> Iterator[Data]:
    """In "draw 1 and recycle the rest", what is drawn is among the cards that were looked at."""
    for step, following in zip_longest(steps, steps[1:]):
        if isinstance(count := step.get("draw"), int) and holds(following, "seen"):
            yield {"draw": {"kind": ["card"], "among": "seen", "count": count, "take": "some"}}
        else:
            yield step


def sends_on(play: Data, step: Data, mentions: Mentions) -> bool:
    """Take "then recycle it", after the playing of a spell, for where that spell goes."""
    played = play.get("play")
    if played is None or step not in ({"recycle": played}, {"banish": played}):
        return False
    kinds = played.kinds if isinstance(played, Thing) else [mentions.facts.speaker]
    if kinds != ["spell"]:
        raise NotUnderstood("It acts on a card that is still being played.")
    play[f"then_{next(iter(step))}"] = True
    return True


def costs(steps: list[Data], mentions: Mentions, role: Role = Role.PAID) -> list[Data]:
    with mentions.setting(role=role):
        found = instructions(steps, mentions)
    if any(next(iter(one)) not in COSTS or len(one) - ("yields" in one) > 2 for one in found):
        raise Senseless("It has a cost of a kind that cannot be paid.")
    return found


def _instruction(step: Data, mentions: Mentions) -> list[Data]:
    for key, read in structure.HOLDERS.items():
        if key in step:
            return read(step, mentions)
    mentions.clauses.append([])
    if "play_token" in step:
        return [_token(step, mentions)]
    verb = next(key for key in (*VERBS, *step) if key in step)
    if step[verb] == {"pronoun": "pair"}:
        return [dict(zip(SLOTS[verb], mentions.pair(), strict=True))]
    if isinstance(step[verb], dict) and "both" in step[verb]:
        return _on_both(step, verb, mentions)
    return [_action(step, verb, mentions)]


def _action(step: Data, verb: str, mentions: Mentions) -> Data:
    selecting = SLOTS.get(verb, (verb,) if verb in VERBS else ())
    found: Data = {verb: None}
    for key, value in step.items():
        if key in selecting and _is_objects(value):
            found[key] = _objects(value, step, verb, key, mentions)
        elif key == "by":
            is_chosen = isinstance(value, dict) and "take" in value
            found[key] = _objects(value, step, verb, key, mentions) if is_chosen else None
            found[key] = found[key] or bound(mentions, key, value)
        elif key == "text":
            found[key] = abilities.quoted(value, mentions.facts)
        else:
            found[key] = bound(mentions, key, value)
    for key in selecting:
        if isinstance(thing := found.get(key), Thing):
            _note(thing, verb, mentions)
    if verb in ("give", "double_might"):
        found.setdefault("for", "indefinitely")
    if verb in ("pay_any_amount", "spend_buff"):
        mentions.that_much = "that_much"
    if verb == "become_copy":
        mentions.clauses.append([found[verb]] if isinstance(found[verb], Thing) else [])
    # The rules say that "recycle 3 from your trash" has no targets, but not so of "3 cards".
    recycled = found.get("recycle")
    is_a_target = isinstance(recycled, Thing) and recycled.role is Role.TARGET
    if is_a_target and holds(recycled, "trash") and holds(recycled, "count"):
        raise NotUnderstood("It is not clear whether the cards are targets.")
    if verb == "replace_battlefield" and vocabulary().tokens[step["with"]]["type"] != "battlefield":
        raise NotUnderstood("That token is no battlefield.")
    if verb == "move":
        _note_move(found, step, mentions)
    if yielded := _yielded(found, verb):
        found["yields"] = yielded
        for thing in yielded:
            mentions.mention(thing)
    if found.pop("owned", False) and not _is_own(found[verb]):
        raise NotUnderstood("It may send a card to a hand that is not its owner's.")
    return with_for_each(found)


def _is_objects(value: Any) -> bool:
    if isinstance(value, dict):
        return not value.keys().isdisjoint(("kind", "pronoun", "both"))
    return isinstance(value, Thing) or value in ("me", "this", "seen")


def _objects(value: Any, step: Data, verb: str, key: str, mentions: Mentions) -> Any:
    kinds = VERBS[verb]
    if "might" in step or "might_up_to" in step or (verb, key) == ("attach", "to"):
        kinds = UNIT
    elif verb in ("attach", "detach"):
        kinds = frozenset({"gear"})
    needs_board = verb in ON_BOARD_VERBS
    if isinstance(value, dict) and "pronoun" in value:
        found = mentions.referent(value, kinds, on_board=needs_board)
    elif isinstance(value, dict) and "kind" in value:
        if "vague" in value:
            value = value | {"kind": [kind for kind in value["kind"] if kind in kinds]}
        if verb == "play" and ("named" in value or holds(value, "token")):
            raise Senseless("A token is not played from anywhere.")
        if verb == "play" and value.keys().isdisjoint(("in", "among")):
            value = _where_cards_are_played_from(value, mentions)
        found = choice(mentions, value)
    else:
        found = bound(mentions, key, value)
    if isinstance(found, Thing):
        fits = all(Thing(found.role, [kind]).may_be(kinds) for kind in found.kinds)
        is_misplaced = found.is_on_board != needs_board
        if needs_board or verb in ("draw", "discard", "reveal", "put_in_trash"):
            fits = fits and not is_misplaced
        fits = fits or (found.criteria.get("is") == ["token"] and found.may_be(kinds))
    else:
        own = "gear" if found == "this_equipment" else mentions.facts.speaker
        fits = own in kinds
    if verb == "play" and isinstance(found, Thing) and found.deeds[-1:] == ["play"]:
        raise Senseless("It plays a card that has just been played.")
    if not fits:
        raise Senseless(f'"{verb.replace("_", " ").capitalize()}" cannot act on such objects.')
    return found


def _where_cards_are_played_from(description: Data, mentions: Mentions) -> Data:
    """With no zone named, a card is played from the hand, or a unit from the Champion Zone."""
    if "or" in description:
        raise NotUnderstood("It does not say where such cards are played from.")
    found = description | {"side": "theirs" if mentions.is_for_another else "yours"}
    one = without(found, *NUMBERS)
    is_a_unit = not {"unit", "card"}.isdisjoint(found["kind"])
    return found | {"in": "hand"} | ({"or": one | {"in": "champion"}} if is_a_unit else {})


def _note(thing: Thing, verb: str, mentions: Mentions) -> None:
    for one in (thing, *thing.members):
        one.deeds.append(verb)
    where = {"location_of": thing}
    if verb in LEAVING and where in mentions.places and verb != "kill":
        mentions.places[mentions.places.index(where)] = None


def _note_move(move: Data, step: Data, mentions: Mentions) -> None:
    moved, where = move["move"], {"location_of": move["move"]}
    if step.get("to") == "your_base" and not _is_own(moved):
        raise NotUnderstood("It may move another player's object to your base.")
    if where in mentions.places:
        mentions.places[mentions.places.index(where)] = "origin"
    if move.get("to", "anywhere") in CHOSEN_DESTINATIONS:
        mentions.mention_place("destination")


def _is_own(objects: Any) -> bool:
    if not isinstance(objects, Thing):
        return True
    among = objects.criteria.get("among")
    return objects.criteria.get("side") in OWN or (isinstance(among, Thing) and _is_own(among))


def _yielded(step: Data, verb: str) -> list[Thing]:
    """What an instruction with no selector leaves for a later one to speak of."""
    own = {"side": "yours"}
    if verb == "reveal_hand":
        return [Thing(Role.SEEN, ["card"], several=True)]
    if verb == "reveal_until":
        found = Thing(Role.MADE, step[verb]["a"], own | {"in": "deck"}, deeds=["reveal"])
        return [Thing(Role.SEEN, ["card"], own, several=True), found]
    if verb in YIELDING and isinstance(step[verb], int):
        where = {} if YIELDING[verb] is Role.SEEN else {"in": "trash"}
        return [Thing(YIELDING[verb], ["card"], own | where, step[verb] > 1, [verb])]
    return []


def _on_both(step: Data, verb: str, mentions: Mentions) -> list[Data]:
    """ "A unit and a gear" are chosen one after the other, and acted on at once."""
    marks = without(step[verb], "both")
    one, other = step[verb]["both"]
    if isinstance(other, dict) and other.get("together") and verb != "choose":
        return [_action(step | {verb: _opposed(one, other)}, verb, mentions)]
    if one in ("me", "this"):
        return instructions([step | {verb: one}, step | {verb: other}], mentions)
    if verb != "choose" and len(other) > len(one) and "at" in other and "at" not in one:
        raise NotUnderstood("It is not clear whether the place is that of both objects.")
    members = [_objects(half | marks, step, verb, verb, mentions) for half in (one, other)]
    kinds = list(dict.fromkeys(kind for member in members for kind in member.kinds))
    group = mentions.mention(Thing(Role.GROUP, kinds, several=True, members=tuple(members)))
    chosen = [{"choose": member} for member in members]
    for member in members:
        member.deeds.append("choose")
    return chosen if verb == "choose" else [*chosen, _action(step | {verb: group}, verb, mentions)]


def _opposed(one: Data, other: Data) -> Data:
    plain = {"kind": ["unit"], "take": "some"}
    place = {key: other[key] for key in ("at", "together") if key in other}
    if [one, other] != [plain | {"side": "friendly"}, plain | place | {"side": "enemy"}]:
        raise NotUnderstood("The card language cannot keep two such objects together.")
    return plain | place | {"count": 2, "opposed": True}


def _token(step: Data, mentions: Mentions) -> Data:
    name, described = step["play_token"], step["as_described"]
    token = vocabulary().tokens[name]
    own = {
        "might": token.get("might"),
        "type": token["type"],
        "keywords": [one for one in token["abilities"] if isinstance(one, str)],
    }
    if described.get("tags") in token.get("tags", ()):
        own["tags"] = described["tags"]
    if any(own.get(key) != value for key, value in described.items()):
        raise NotUnderstood(f"It describes a token that differs from the {name} that we know.")
    rest = without(step, "as_described")
    found = with_for_each({"play_token": name} | bound(mentions, "", rest))
    several = found.get("count", 1) != 1
    made = Thing(Role.MADE, [token["type"]], {"side": "yours"}, several, ["play"])
    return found | {"yields": [mentions.mention(made)]}
