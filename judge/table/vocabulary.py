"""The words that describe an object, which come from the keys that its game gives it.

A key that is true or false is an adjective, and one that is a number is counted after "with".
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from judge.library.shapes import keys
from judge.table.pieces import Facts, form

# Other words for a fact. Each counts in a game whose objects have its key.
SYNONYMS: dict[str, dict[str, Any]] = {
    **{word: {"facedown": True} for word in ("hidden", "face down")},
    **{
        word: {"exhausted": True, "tapped": True, "rested": True}
        for word in ("tapped", "exhausted")
    },
    **{
        word: {"exhausted": None, "tapped": None, "rested": None}
        for word in ("ready", "readied", "untapped", "awake")
    },
    "buffed": {"buffs": 1},
    "unbuffed": {"buffs": None},
    "undamaged": {"damage": None},
    "healed": {"damage": None},
    **{f"{before}chosen champion": {"chosen": True} for before in ("", "as ", "as the ", "as my ")},
}
WEARING = ("equipped with", "wearing", "wielding", "holding", "carrying", "armed with")
LINKS = {
    **dict.fromkeys(("attached to", "equipped to", "equipped on"), "attached_to"),
    **dict.fromkeys(("copying", "as a copy of", "a copy of", "copy of"), "copy_of"),
    "naming": "named",
}
ARTICLES = ("a", "an", "the", "another", "some")
BEING = ("that is", "which is", "who is", "that are", "that has", "which has", "who has")
NOUNS = ("unit", "units", "creature", "creatures", "token", "tokens", "ally", "monster")
HAVING = (
    *("has got", "have got", "has", "have", "controls", "control", "is at", "is on", "am at"),
    *("own", "owns", "am on", "is holding", "am holding", "are holding"),
)
# The game's own words, which are in some cards' names and never stand for them.
PLAIN = {
    *("card", "unit", "gear", "spell", "rune", "legend", "champion", "battlefield", "token"),
    *("energy", "power", "might", "damage", "point", "score", "buff", "equipment", "counter"),
    *("attacker", "defender", "priority", "focus", "control", "combat", "chain", "turn", "game"),
    *("hand", "deck", "base", "left", "right", "top", "action", "reaction", "shield", "assault"),
    *("all", "both", "each", "every", "one", "other", "rest", "none", "not", "here", "it", "them"),
}
EVERY_ONE = ("all of them", "both of them", "all", "both", "each")
# The verbs that can begin a line with no player, or follow "is".
DOING = {
    form: f"{verb}es" if verb.endswith(("s", "ch", "sh")) else f"{verb}s"
    for verb in (
        *("play", "cast", "move", "attack", "pass", "end", "hide", "equip", "attach", "empower"),
        *("activate", "use", "ambush", "respond", "react", "invite", "concede", "flip", "reveal"),
    )
    for form in (verb, f"{verb.removesuffix('e')}ing")
}
# The words that can follow a name.
AFTER_NAME = {
    *(",", ";", "&", "and", "with", "as", "at", "in", "on", "to", "is", "are", "has", "have"),
    *("gets", "takes", "that", "which", "who", "there", "each", "too"),
    *("equipped", "attached", "copying", "naming"),
    *(phrase.split()[0] for phrase in WEARING),
    *NOUNS,
}


@dataclass(frozen=True)
class Vocabulary:
    adjectives: dict[str, Facts]
    counted: dict[str, str]
    links: dict[str, str]


def vocabulary(entry: type) -> Vocabulary:
    types = {key.name: form(key).bare for key in keys(entry).values()}
    spoken = {name.replace("_", " "): name for name in types if name not in ("card", "as", "count")}
    adjectives = {word: {name: True} for word, name in spoken.items() if types[name] is bool}
    for word, facts in SYNONYMS.items():
        if known := {name: value for name, value in facts.items() if name in types}:
            adjectives[word] = known
    numbers = {word: name for word, name in spoken.items() if types[name] is int}
    links = {word: name for word, name in spoken.items() if types[name] is str}
    return Vocabulary(
        adjectives,
        numbers | {word.removesuffix("s"): name for word, name in numbers.items()},
        links | {word: name for word, name in LINKS.items() if name in types},
    )
