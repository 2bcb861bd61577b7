"""What a trigger or a replacement waits for, and what is settled before anybody can answer it."""

from __future__ import annotations

from judge.compiler.reading import NotUnderstood
from judge.compiler.riftbound import instructions, structure
from judge.compiler.riftbound.descriptions import bound
from judge.compiler.riftbound.mentions import Mentions
from judge.compiler.riftbound.things import (
    ANYTHING,
    LEAVING,
    Data,
    Role,
    Thing,
    all_of,
    holds,
    without,
)

AT_A_BATTLEFIELD = {"conquer", "hold", "attack", "defend", "win_combat"}
# For these the place is that of the event, since the object may have left it or not yet be there.
PLACED_BY_EVENT = {"play", "stun", "choose", "return_to_hand", "die", "reduce_might"}
ONLY_OF_UNITS = AT_A_BATTLEFIELD | {"take_damage", "become_mighty", "stun", "buff"}
THEY = {"a_player": "that_player", "an_opponent": "that_opponent"}


def head(event: Data, mentions: Mentions) -> Data:
    """A trigger's condition. `subject` holds the object that it is about."""
    mentions.clauses.append([])
    event, when = dict(event), set(event["when"])
    statuses, actor = event.pop("subject_is", []), event.get("by")
    if actor in THEY:
        mentions.player = THEY[actor]
    if actor == "a_player":
        del event["by"]
        event |= {"per_player": True} if "nth" in event else {}
    scope = event.pop("of", None)
    if isinstance(scope, dict) and "pronoun" not in scope:
        scope = scope | ({"is": [*scope.get("is", ()), *statuses]} if statuses else {})
        is_placed = when <= PLACED_BY_EVENT and ("die" not in when or scope["kind"] == ["unit"])
        if is_placed and "at" in scope and "at" not in event:
            event["at"] = scope.pop("at")
        elif "die" in when and "at" in event and scope["kind"] != ["unit"]:
            scope["at"] = event.pop("at")
        found = _subject(
            scope, when, mentions, several=not {"one_or_more", "at_once"}.isdisjoint(event)
        )
        if actor == "a_player" and found["of"].get("side") == "friendly":
            found["of"]["side"] = "theirs"
    else:
        found = {} if scope is None else _known_subject(scope, when, mentions)
        if statuses:
            state = {"that": found["of"], "is": {"a": ["unit"], "is": statuses}}
            found["while"] = state
    rest: Data = bound(mentions, "", event)
    found = {"when": rest["when"]} | rest | found
    if condition := all_of(rest.get("while"), found.get("while") if statuses else None):
        found["while"] = condition
    if found.get("of") == "me" and when == {"play"} and actor == "you":
        del found["by"]
    _note_place(found, mentions)
    return found


def _subject(scope: Data, when: set[str], mentions: Mentions, *, several: bool) -> Data:
    described = bound(mentions, "of", scope)
    if not when.isdisjoint(ONLY_OF_UNITS) and scope["kind"] != ["unit"]:
        raise NotUnderstood("It waits for something that only happens to units.")
    criteria = without(described, "a")
    subject = Thing(Role.SUBJECT, scope["kind"], criteria, several, list(when & LEAVING))
    if "return_to_hand" in when:
        mentions.player = {"owner_of": subject}
    return {"of": described, "subject": mentions.mention(subject)}


def _known_subject(scope: str | Data, when: set[str], mentions: Mentions) -> Data:
    if isinstance(scope, dict):
        known = mentions.referent(scope, ANYTHING)
        return {"of": known, "subject": known}
    if not when.isdisjoint(ONLY_OF_UNITS) and mentions.facts.speaker != "unit":
        raise NotUnderstood("It waits for something that only happens to units.")
    mentions.is_played_itself = scope == "this" and not mentions.facts.lent
    return {"of": bound(mentions, "of", scope)}


def _note_place(trigger: Data, mentions: Mentions) -> None:
    when = set(trigger["when"])
    if trigger.get("of") == "me" and "die" in when and "at" in trigger:
        raise NotUnderstood("The card language cannot say where this must die.")
    if "from" in trigger:
        mentions.mention_place("origin")
        if trigger["from"] == "anywhere":
            del trigger["from"]
    is_deployed = when == {"play"} and holds(trigger.get("of"), "deploy")
    if "at" in trigger or when <= AT_A_BATTLEFIELD or is_deployed:
        is_fixed = trigger.get("at") == "here" and mentions.facts.speaker == "battlefield"
        mentions.mention_place("here" if is_fixed else "there")


def effect(steps: list[Data], mentions: Mentions, *, has_condition: bool = True) -> Data:
    """An effect's first sentence, from whose start a condition, a "may" and a cost are lifted."""
    found: Data = {}
    if has_condition and len(steps) == 1 and next(iter(steps[0])) == "if":
        found["if"], steps = bound(mentions, "if", steps[0]["if"]), steps[0]["then"]
    first = steps[0] if len(steps) == 1 else {}
    if (
        "have" in first
        and not {"may", "predict"}.isdisjoint(first["do"][0])
        and mentions.facts.type == "battlefield"
    ):
        found["run_by"], steps = bound(mentions, "player", first["have"]), first["do"]
        mentions.is_for_another, first = True, steps[0]
    if "may" in first:
        found["may"], steps = True, first["may"]
    if "cost" in first:
        found["cost"] = instructions.costs(first["cost"], mentions)
        steps = first.get("must", steps)
    done = instructions.instructions(steps, mentions)
    plays_me = done[:1] in ([{"play": "me"}], [{"play": "me", "from_trash": True}])
    if plays_me and holds(found.get("cost"), "pay"):
        done[0]["ignoring"] = "cost"  # what is paid "to play me" stands in for it
    return found | {"do": structure.in_turn(done) if "may" in found else done}


def replacement(meaning: Data, mentions: Mentions) -> Data:
    mentions.clauses.append([])
    scope = meaning["of"]
    if isinstance(scope, dict) and "pronoun" not in scope:
        found = _subject(scope, set(), mentions, several=False)
    else:
        found = _known_subject(scope, set(), mentions)
    rest: Data = bound(mentions, "", without(meaning, "of", "do"))
    found = {"instead_of": meaning["instead_of"]} | rest | found
    with mentions.setting(role=Role.PICK):
        return found | effect(meaning["do"], mentions, has_condition=False)
