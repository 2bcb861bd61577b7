"""The words that tell a player to do something. Fields are in the order of a card's targets.

Each module has its procedures in the module of the same name in `effects`.
"""

from judge.games.riftbound.language.instructions import (
    on_cards,
    on_equipment,
    on_players,
    on_the_chain,
    on_tokens,
    on_units,
    one_offs,
    structure,
)

Cost = (
    on_players.Pay
    | on_units.Exhaust
    | on_units.Kill
    | on_units.SpendBuff
    | on_cards.Discard
    | on_cards.Recycle
    | on_cards.Banish
    | on_players.SpendXp
    | on_units.Disempower
    | on_cards.Burn
    | on_cards.ReturnToHand
)

Instruction = (
    on_units.OnUnits
    | on_cards.OnCards
    | on_players.OnPlayers
    | on_the_chain.OnTheChain
    | on_tokens.OnTokens
    | on_equipment.OnEquipment
    | structure.Structure
    | one_offs.OneOff
)
