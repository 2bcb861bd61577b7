"""For each passive ability, something to do in which it makes a difference."""

from __future__ import annotations

from dataclasses import replace

from judge.ask.riftbound.staging import acts, conditions
from judge.ask.riftbound.staging.fitting import Reading
from judge.ask.riftbound.staging.pieces import CannotStage, Piece
from judge.ask.riftbound.staging.probes import game, keywords, playing, units
from judge.ask.riftbound.staging.probes.doing import Probe
from judge.games.riftbound.language import selectors as s
from judge.games.riftbound.language.abilities import kinds, on_costs
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.terms import Word


def probe(reading: Reading, text: Word, manner: acts.Manner) -> None:
    """Whatever the text forbids is only attempted, so that its refusal shows."""
    probing = Probe(reading, replace(manner, attempt=True))
    if isinstance(text, Keyword):
        return keywords.keyword(probing, reading.me, text.keyword)
    condition = getattr(text, "while_", None)
    if condition is s.Fact.PAID_ADDITIONAL_COST:
        probing.manner = replace(probing.manner, options=_optional_costs(reading.me))
    elif isinstance(condition, s.That) and condition.is_.not_played_from:
        return probing.from_the_trash(reading.me)
    elif condition is not s.Fact.DURING_COMBAT:
        conditions.meet(reading, condition)
    for part in text.walk() if not isinstance(text, kinds.Replacement) else ():
        quantities = (one for one in vars(part).values() if isinstance(one, s.Quantity))
        for amount in (part, *quantities):
            if isinstance(amount, s.Amount):
                conditions.count_something(reading, amount)
    if not any(kind.show(probing, text) for kind in (playing, units, game)):
        raise CannotStage(f"There is no way to show {text.key}.")
    return None


def _optional_costs(piece: Piece) -> tuple[str, ...]:
    texts = (piece.card and piece.card.abilities) or ()
    costs = (one for one in texts if isinstance(one, on_costs.AdditionalCost) and one.may)
    return tuple(one.name or "additional cost" for one in costs)
