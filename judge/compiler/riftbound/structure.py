"""Meanings that hold other instructions: conditions, options, other players and later times."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from judge.compiler.reading import NotUnderstood
from judge.compiler.riftbound import instructions, passives, triggers
from judge.compiler.riftbound.descriptions import bound
from judge.compiler.riftbound.mentions import Mentions
from judge.compiler.riftbound.things import Data, Role, holds, things_in, without

# These name their player in a key. Any other has to be followed by that player, as `you`.
WITH_A_PLAYER = ("draw", "discard", "channel", "gain_points", "burn", "reveal", "play")
OF_A_PLAYER = ("reveal_hand", "predict")


def _if(step: Data, mentions: Mentions) -> list[Data]:
    found: Data = {"if": None}
    for key, value in step.items():
        if key == "if":
            mentions.clauses.append([])
            found[key] = bound(mentions, key, value)
        else:
            found[key] = _branch(value, mentions)
    return [found]


def _branch(steps: list[Data], mentions: Mentions) -> list[Data]:
    """Instructions that may not be followed, and so leave what is known of objects as it was."""
    deeds, start = {one: list(one.deeds) for one in mentions.things}, len(mentions.clauses)
    found = instructions.instructions(steps, mentions)
    for thing, done in deeds.items():
        thing.deeds = done
    mentions.before_branch = start
    return found


def _may(step: Data, mentions: Mentions) -> list[Data]:
    paid = instructions.costs(step.get("cost", []), mentions, Role.PICK)
    rest = instructions.instructions(step["may"], mentions)
    if len(paid) > 1:
        raise NotUnderstood("The card language has no cost of several parts in mid-effect.")
    # The engine offers a payment only to a player who can make it. Any other cost can fail.
    if paid and paid[0].keys().isdisjoint(("pay", "spend_xp")):
        rest = [{"if": "you_did", "then": rest}]
    return [{"may": paid + (rest if paid else in_turn(rest))}]


def in_turn(steps: list[Data]) -> list[Data]:
    """In "you may pay [1] and do this", nothing is done unless the payment is made."""
    if len(steps) > 1 and "pay" in steps[0]:
        return [steps[0], {"if": "you_did", "then": steps[1:]}]
    return steps


def _must(step: Data, mentions: Mentions) -> list[Data]:
    if "cost" in step:
        paid = instructions.costs(step["cost"], mentions, Role.PICK)
        if any(one.role is Role.PICK for one in things_in(paid)):
            raise NotUnderstood("It is not clear when the object for its cost is picked.")
        return [*paid, {"if": "you_did", "then": instructions.instructions(step["must"], mentions)}]
    with mentions.setting(role=Role.PICK):
        return instructions.instructions(step["must"], mentions)


def _you(step: Data, mentions: Mentions) -> list[Data]:
    bound(mentions, "player", "you")
    return instructions.instructions(step["you"], mentions)


def _choose_player(step: Data, mentions: Mentions) -> list[Data]:
    mentions.player = step["choose_player"]
    return [{"choose_player": []}] if mentions.player == "chosen_player" else []


def _player(who: Any, mentions: Mentions) -> Any:
    mentions.clauses.append([])
    who = bound(mentions, "player", who)
    mentions.player = "that_opponent" if who == "an_opponent" else who
    return who


def _have(step: Data, mentions: Mentions) -> list[Data]:
    who = _player(step["have"], mentions)
    known = mentions.things
    with mentions.setting(role=Role.PICK, is_for_another=True):
        steps = instructions.instructions(step["do"], mentions)
    new = [thing for thing in things_in(steps) if thing not in known]
    for thing in new:
        if thing.role in (Role.SEEN, Role.MADE):
            thing.criteria.pop("side", None)
    is_plain = all(thing.role in (Role.SEEN, Role.MADE) for thing in new)
    verbs = [next(iter(one)) for one in steps]
    if not is_plain or not set(verbs) <= {*WITH_A_PLAYER, *OF_A_PLAYER} or holds(steps, "all"):
        return [{"have": who, "do": steps}]
    players = [who, *[mentions.player] * len(steps)][: len(steps)]
    return [
        one | {verb if verb in OF_A_PLAYER else "player": player}
        for one, verb, player in zip(steps, verbs, players, strict=True)
    ]


def _each_player(step: Data, mentions: Mentions) -> list[Data]:
    with mentions.setting(role=Role.PICK, is_for_another=True):
        return [step | {"each_player": instructions.instructions(step["each_player"], mentions)}]


def _unless(step: Data, mentions: Mentions) -> list[Data]:
    steps = instructions.instructions(step["then"], mentions)
    who = _player(step["unless"], mentions)
    with mentions.setting(is_for_another=True):
        offer = {
            "have": who,
            "do": [{"may": instructions.costs(step["pays"], mentions, Role.PICK)}],
        }
    return [offer, {"if": {"not": "you_did"}, "then": steps}]


def _either(step: Data, mentions: Mentions) -> list[Data]:
    first, second = step["either"]
    found: Data = {"either": [{"do": _branch(first["do"], mentions)}]}
    if "player" in step:
        found["player"] = _player(step["player"], mentions)
    found["either"].append({"do": _branch(second["do"], mentions)})
    return [found]


def _do_this(step: Data, mentions: Mentions) -> list[Data]:
    found: Data = {"do_this": None} | {"times": step.get("times", 1)}
    if "if_this_kills" in step:
        mentions.clauses.append([])
        found["if_this_kills"] = mentions.latest("deal")
    with mentions.setting(role=Role.TARGET, is_reflexive=True):
        opening = triggers.effect(step["do_this"], mentions, has_condition=False)
    if "if_this_kills" in step and len(opening) > 1:
        raise NotUnderstood("The card language has no such optional trigger.")
    if "cost" in opening:
        opening.pop("may", None)
    found |= {"do_this": opening.pop("do")} | opening
    # A unit that did not move has no destination, and so there is no trigger.
    return [{"if": "you_did", "then": [found]} if holds(found, "destination") else found]


def _later(step: Data, mentions: Mentions) -> list[Data]:
    with mentions.setting(role=Role.TARGET):
        trigger = triggers.head(step["trigger"], mentions)
        trigger |= triggers.effect(step["do"], mentions)
    if holds(trigger, "my_battlefield"):
        raise NotUnderstood("It is not clear which battlefield is meant by then.")
    return [
        {"delay": trigger} | {key: step[key] for key in ("for", "once", "times") if key in step}
    ]


def _as_it_is_played(step: Data, mentions: Mentions) -> list[Data]:
    if mentions.next_played is None:
        raise NotUnderstood("It is not clear which card will be played.")
    trigger = {"when": ["play"], "of": mentions.next_played, "by": "you"}
    return _later({"trigger": trigger, "once": True, "do": step["as_it_is_played"]}, mentions)


def _lasting(step: Data, mentions: Mentions) -> list[Data]:
    mentions.next_played = step.get("on_next_played")
    mentions.clauses.append([])
    rest = bound(mentions, "", without(step, "lasting"))
    if "instead_of" in step["lasting"]:
        return [{"delay": triggers.replacement(step["lasting"], mentions)} | rest]
    found = passives.lasting(step["lasting"], mentions, is_given="on_next_played" in step)
    return [{"delay": ability} | rest for ability in found]


# The meanings that hold other instructions, each known by a key. The first that fits is taken.
HOLDERS: dict[str, Callable[[Data, Mentions], list[Data]]] = {
    "trigger": _later,
    "as_it_is_played": _as_it_is_played,
    "lasting": _lasting,
    "unless": _unless,
    "if": _if,
    "may": _may,
    "must": _must,
    "you": _you,
    "have": _have,
    "each_player": _each_player,
    "choose_player": _choose_player,
    "either": _either,
    "choose_one": lambda step, _: [step | {"choose_one": []}],
    "do_this": _do_this,
}
