"""The keywords that a card has as it is played."""

from __future__ import annotations

from judge.games.riftbound.language.abilities.passives import PlayWith
from judge.games.riftbound.language.terms import KeywordName
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.queries import abilities, layers, referents


def has_as_played(context: Context, name: KeywordName) -> bool:
    """Whether a card that is to be played has a keyword, its own or given to such cards."""
    card = context.source
    return layers.keyword(context.game, card, name) > 0 or any(
        given.text.play_with is name and referents.covers(given.context, given.text.of, card)
        for given in abilities.bearing_on(context, PlayWith)
    )
