"""Playing a card from the trash as a discretionary action, by Flow or by a plain permission."""

from __future__ import annotations

from judge.games.protocol import Illegal, Reason
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.abilities.on_costs import AlternativeCost, Flow
from judge.games.riftbound.language.abilities.passives import MayPlay
from judge.games.riftbound.language.selectors import Price
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.items import Ability, Declared, Terms
from judge.games.riftbound.model.objects import GameObject
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities, referents
from judge.names import fold

# What a line or an answer calls each way to play a card from the trash.
PRINTED, GRANTED, PLAIN, ALTERNATIVE = "flow", "granted flow", "usual cost", "alternative cost"
KEYS = frozenset(map(fold, (PRINTED, GRANTED, PLAIN, ALTERNATIVE)))


def ways(game: Game, card: GameObject) -> dict[str, Terms]:
    """The terms on which a card in a trash may be played."""
    context, found = game.context(card), {}
    for flow in abilities.bearing_on(context, Flow):
        if referents.covers(flow.context, flow.text.of, card):
            cost = flow.text.flow
            price = Ability(cost, context) if isinstance(cost, Price) else None
            found[PRINTED if flow.context.source is card else GRANTED] = Terms(
                price=price, flow=True
            )
    for permit in abilities.bearing_on(context, MayPlay):
        if referents.covers(permit.context, permit.text.may_play, card):
            found[PLAIN] = Terms()
    if terms := alternative(game, card):
        found[ALTERNATIVE] = terms
    return found


def alternative(game: Game, card: GameObject) -> Terms | None:
    """The terms of a card's own alternative cost, if it has one from where it is."""
    for cost in abilities.written_on(game, card, AlternativeCost):
        if cost.text.from_trash == (card.zone is Zone.TRASH) and abilities.is_active(cost):
            return Terms(price=Ability(cost.text.alternative_cost, cost.context))
    return None


async def choose_terms(game: Game, card: GameObject, declared: Declared) -> Terms:
    """Which way is a decision, unless the line names one."""
    wanted = KEYS.intersection(declared.options or ())
    found = ways(game, card)
    alias = {} if PRINTED in found else {GRANTED: PRINTED}
    named = (naming.word_option(name, name, alias.get(name, name)) for name in found)
    options = [option for option in named if wanted <= option.keys]
    if not options:
        raise Illegal(Reason.CHOICE, "keyword.flow", f"{card} cannot be played in that way.")
    question = f"For which cost is {card} played?"
    (name,) = await naming.choose(game.context(card), options, question, "keyword.flow")
    return found[name]
