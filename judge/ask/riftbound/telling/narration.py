"""What happened, in a few sentences, without the bookkeeping."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby

from judge.ask.riftbound.telling.names import Names
from judge.ask.riftbound.telling.passages import Passage, Stage
from judge.games.riftbound.english.grammar import phrase, sentence
from judge.games.riftbound.model.events import E, Event
from judge.names import series

BOOKKEEPING = frozenset({
    E.ABILITY_ACTIVATED, E.ABILITY_PLAYED, E.BATTLEFIELD_CONTESTED, E.BEGINNING_PHASE_BEGAN,
    E.CARD_PLAYED, E.COMBAT_ENDED, E.CONTEST_ENDED, E.CONTROL_GAINED, E.COST_PAID,
    E.DAMAGE_ASSIGNED, E.DESIGNATION_CHANGED, E.ENDING_PHASE_BEGAN, E.FOCUS_MOVED,
    E.ITEM_FINALIZED, E.ITEM_RESOLVED, E.MAIN_PHASE_BEGAN, E.MIGHT_REACHED, E.MIGHT_REDUCED,
    E.PLAYER_ATTACKED, E.PLAYER_DEFENDED, E.RUNE_POOL_EMPTIED, E.SHOWDOWN_BEGAN, E.SHOWDOWN_ENDED,
    E.TARGET_CHOSEN, E.TOKEN_PLAYED, E.TURN_BEGAN, E.UNIT_ATTACKED, E.UNIT_DEFENDED,
    E.COMBAT_BEGAN, E.CARD_HIDDEN, E.PRIORITY_PASSED, E.FOCUS_PASSED,
})  # fmt: skip
# What a player's own line, a payment or the turn brings about as a matter of course.
ROUTINE = frozenset({
    "play.to-chain", "move.standard", "move.cost", "rune.energy", "rune.power", "turn.awaken",
    "turn.channel", "turn.draw", "combat.nobody-left", "cleanup.lose-control", "trigger.reflexive",
})  # fmt: skip
# Only these choices do not show in what follows them.
CHOICES = {
    "trigger.optional": r"\1 chooses to use",
    "replacement.optional": r"\1 chooses to use",
    "resolve.may": r"\1 takes the option on",
    "cost.optional": r"\1 chooses to pay the optional cost of",
}
A_MODE = re.compile(r"(\w) chooses (?!ally|foe|blank|new |left|right|base)([a-z]+) for .*")
REWORDED = (
    (A_MODE.pattern, r'\1 picks "\2"'),
    (r", and (?:the team )?has \d+$", ""),
    (r"^The effect of (.*) now lasts$", r"its effect is set up"),
    (r'^The "(?:delay|if|do.this|may)" of .* is ignored: .*', "the rest is ignored"),
    (r'^The "(.*)" of .* is ignored: .*', r"its instruction to \1 is ignored"),
    (r"^The (\d+ damage)", r"the \1"),
    (r"^blank card is recycled under (\w)'s deck", r"\1 recycles a card"),
    (r"^(\w) looks at .*", r"\1 looks at a card"),
    (r"^\w does not take up the option on .*", "its optional part does not happen"),
    (r"^The condition on .* is not met", "the part with a condition does not happen"),
    (
        r"^(.*) leaves the chain\. .* does not have the legal.*",
        r"\1 is removed for want of a target",
    ),
    (r"( is no longer a legal target) for .*, and is unaffected", r"\1"),
    (r"^(\w) assigns ", r"\1 chooses to assign "),
    (r"^(\w) orders .*", r"\1 picks the order of their own triggers"),
    (r" by the (attackers|defenders)$", " in combat"),
    (r" enters at \w's base", " enters in base"),
)
COMMON_OPENINGS = ("The combat", "The base ", "The effect", "What ", "Attaching", "A buff")


def tell(told: Sequence[Passage], names: Names, *, costs: bool = False) -> str:
    """`costs` adds the Energy and Power that were paid."""
    said = [(one, list(_worth_telling(one, costs=costs))) for one in told]
    said = [(one, events) for one, events in said if events or one.stage is Stage.RESOLVING]
    sentences, lead_in = [], list[Event]()
    for number, (passage, events) in enumerate(said):
        later = [one for one, _ in said[number + 1 :] if one.stage is Stage.RESOLVING]
        opening, events = _opening(passage, lead_in), [*lead_in[2:], *events]
        lead_in = _lead_in(events, later[0]) if later and later[0] is said[number + 1][0] else []
        events = [one for one in events if one not in lead_in and (later or not _is_healing(one))]
        clauses = _clauses(events, passage.doer, names)
        if clauses or passage.stage is Stage.RESOLVING:
            sentences.append(
                sentence(names.say(names.crediting(opening)) + (clauses or "nothing happens"))
            )
    return " ".join(_counted(sentences, " This happens {}."))


def _lead_in(events: Sequence[Event], following: Passage) -> list[Event]:
    """A lone trigger that resolves next is told with its resolution, as is what it cost."""
    triggers = [one for one in events if one.what is E.ABILITY_TRIGGERED]
    if [str(one.objects[0]) for one in triggers] != [following.doer]:
        return []
    accepted = dropwhile(lambda one: one.rule != "trigger.optional" or not is_choice(one), events)
    return [*triggers, *(one for one in accepted if one is not triggers[0])]


def _is_healing(event: Event) -> bool:
    return event.rule in ("combat.heal", "turn.heal")


def _opening(passage: Passage, lead_in: Sequence[Event]) -> str:
    if lead_in:
        users = (f" and {one.text[0]} uses it" for one in lead_in[1:2])
        return f"{passage.doer} triggers{''.join(users)}: "
    if passage.stage is Stage.RESOLVING and passage.events[0].what is E.ITEM_RESOLVED:
        return passage.events[0].text.removesuffix(".") + ": "
    return f"for {passage.doer}, " if passage.stage is Stage.PAYING else ""


def is_choice(event: Event) -> bool:
    return event.what is E.CHOICE_MADE


def is_told(event: Event) -> bool:
    if is_choice(event):
        return bool(A_MODE.match(event.text)) or event.rule in (
            *CHOICES,
            "combat.assign",
            "trigger.order",
            "action.predict",
        )
    if event.what is E.ABILITY_TRIGGERED:
        return True
    return bool(event.text) and event.what not in BOOKKEEPING and event.rule not in ROUTINE


def _worth_telling(passage: Passage, *, costs: bool) -> Iterator[Event]:
    has_lost_target, ignored = passage.of(E.TARGET_ILLEGAL), passage.of(E.INSTRUCTION_IGNORED)
    predicts = any(one.rule == "action.predict" for one in passage.of(E.CHOICE_MADE))
    for event in passage.events:
        repeats_another = (
            (event.what is E.INSTRUCTION_IGNORED and has_lost_target and event is ignored[0])
            or (event.what is E.INSTRUCTION_NEGATED and event.rule == "action.exhaust")
            or any(event is one for one in passage.unsaid)
            or (predicts and event.what in (E.CARD_LOOKED_AT, E.CARD_RECYCLED))
            or (event.what is E.PLAY_BEGAN and event.objects[0].card.is_token)
            or (event.what is E.EXHAUSTED and passage.stage is Stage.PAYING and not costs)
        )
        if (is_told(event) or (costs and event.what is E.COST_PAID)) and not repeats_another:
            yield event


def _clauses(events: Sequence[Event], doer: str | None, names: Names) -> str:
    """One clause for each run of events that have the same subject."""
    runs: list[tuple[str, list[str]]] = []
    for event in events:
        text = _worded(event, doer)
        text = names.crediting(text)
        subjects = (*map(str, event.objects[:1]), "A", "B")
        subject = next((one for one in subjects if text.startswith(f"{one} ")), "")
        subject = "" if text.startswith(f"{subject} and ") else subject
        # Damage is dealt to many at once, and each death belongs with its unit's damage.
        near = runs if event.rule == "cleanup.lethal-damage" else runs[-1:]
        run = next((one for one in reversed(near) if subject and one[0] == subject), None)
        if run is None:
            runs.append(run := (subject, []))
        run[1].append(names.say(text.removeprefix(subject).strip()))
    clauses = [phrase(names[who], series(_counted(deeds, " ({})"))) for who, deeds in runs]
    return "; ".join(_counted(clauses, " ({})"))


def _worded(event: Event, doer: str | None) -> str:
    text = event.text.removesuffix(".").removesuffix(f" by {doer}")
    if event.rule == "action.predict" and is_choice(event):
        return f"{text[0]} predicts"
    if is_choice(event) and event.rule in CHOICES:
        return re.sub(r"^(\w) accepts for", CHOICES[event.rule], text).removesuffix(f" on {doer}")
    if event.what in (E.UNIT_ENTERED, E.GEAR_ENTERED) and (obj := event.objects[0]).card.is_token:
        text = f"{obj.owner}'s {obj.piece.card.name} token{text.removeprefix(str(obj))}"
    for pattern, replacement in REWORDED:
        text = re.sub(pattern, replacement, text)
    return text[0].lower() + text[1:] if text.startswith(COMMON_OPENINGS) else text


def _counted(parts: Sequence[str], form: str) -> list[str]:
    """Each run of equal parts as one, with how often it came."""
    found = []
    for part, run in groupby(parts):
        count = len(list(run))
        plural = re.sub(r"^(\w+(?: at)?) a (card|rune)\b", rf"\1 {count} \2s", part)
        found.append(
            part if count == 1 else plural if plural != part else part + form.format(times(count))
        )
    return found


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
