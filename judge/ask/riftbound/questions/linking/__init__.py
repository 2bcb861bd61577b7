"""Tying a question's clauses together: what goes with what, what "it" means, and whose it is."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking import (
    doubts,
    implied,
    joining,
    order,
    pronouns,
    sides,
    verbs,
)
from judge.ask.riftbound.questions.linking.things import Said, name, roles, things_in
from judge.library.timeline import InForce

__all__ = ["linked", "things_in"]


def linked(read: Sequence[Features], setting: InForce) -> list[Said]:
    """The clauses in the order in which they happen, with those that are asked last."""
    found = [deepcopy(dict(one)) for one in read]
    for _, _, thing in [one for clause in found for one in roles(clause)]:
        if either := thing.pop("or", None):
            thing |= {"cards": (*thing["cards"], *either["cards"]), "either": True}
        name(thing, thing.get("cards", ()), setting)
        if trigger := thing.pop("with_trigger", None):
            thing["having"] = trigger["occasion"]
    found = joining.joined(found)
    pronouns.resolve(found)
    found = implied.spelt_out(joining.told_once(found))
    found = order.as_they_happen([one for clause in found for one in verbs.plain(clause)])
    for clause in found:
        sides.hint(clause)
        for holder, role, thing in roles(clause):
            sides.narrow(holder, role, thing, setting)
    doubts.mark(found)
    return found
