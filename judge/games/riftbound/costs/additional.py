"""The additional costs that a card has as it is played."""

from __future__ import annotations

from judge.games.riftbound.costs import cost_changes
from judge.games.riftbound.keywords import as_played, repeat
from judge.games.riftbound.language.abilities.on_costs import AdditionalCost
from judge.games.riftbound.language.instructions.on_players import Pay
from judge.games.riftbound.language.selectors import Price
from judge.games.riftbound.language.terms import KeywordName, Reference
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.queries import abilities, referents

ACCELERATE = AdditionalCost(
    additional_cost=(Pay(pay=Price(energy=1, power=1)),),
    may=True,
    name="accelerate",
    then_enter_ready=True,
)
# The optional costs that any unit may have, and so one that an effect is yet to play.
COST_NAMES = frozenset({"accelerate"})


def offered(context: Context) -> list[AdditionalCost]:
    """The additional costs of a card being played."""
    game, card = context.game, context.source
    written = abilities.written_on(game, card, AdditionalCost)
    accelerate = [ACCELERATE] if as_played.has_as_played(context, KeywordName.ACCELERATE) else []
    own = [ability.text for ability in written if abilities.is_active(ability)]
    own += [
        lent.text
        for lent in abilities.active(game, AdditionalCost)
        if lent.text.of is not Reference.ME and referents.covers(lent.context, lent.text.of, card)
    ]
    return accelerate + own + repeat.offered(context) + cost_changes.placing_costs(context)
