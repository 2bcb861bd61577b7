"""The abilities that a card can have."""

from judge.games.riftbound.language.abilities import (
    kinds,
    on_costs,
    one_offs,
    passives,
    restrictions,
)
from judge.games.riftbound.language.keywords import Keyword

Ability = (
    Keyword
    | kinds.Spell
    | kinds.Triggered
    | kinds.Activated
    | kinds.Equip
    | kinds.EmpowerCost
    | kinds.Replacement
    | kinds.AsSeen
    | kinds.ShowOff
    | on_costs.AdditionalCost
    | on_costs.Repeat
    | on_costs.OnCost
    | passives.Passive
    | restrictions.Restriction
    | one_offs.OneOff
)
