"""Every rule that we have put in our own words: those that an engine cites, and those looked up."""

from __future__ import annotations

from collections.abc import Mapping

from judge.library import compiled, shipped
from judge.library.files import read_data
from judge.library.rulebook import Rule, rules


@compiled.for_each_game("digests")
def digests(game: str) -> Mapping[str, Rule]:
    """The engine's rules, then those in the game's `digests` folder, by stable name."""
    found = dict(rules(game))
    for path in sorted((shipped.RULINGS / game / "digests").glob("*.yaml")):
        found |= read_data(path, Mapping[str, Rule])
    return compiled.Packed(found)
