"""What each instruction of the card language does. Each returns whether it was carried out."""

from judge.games.riftbound.effects import (  # noqa: F401, as importing registers them
    on_cards,
    on_equipment,
    on_players,
    on_the_chain,
    on_tokens,
    on_units,
    one_offs,
    structure,
)
