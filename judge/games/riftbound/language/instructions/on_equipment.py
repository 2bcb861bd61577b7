"""Instructions that attach and detach Equipment."""

from __future__ import annotations

from judge.games.riftbound.language.selectors import Price, Selector
from judge.games.riftbound.language.terms import Word, word


@word
class Detach(Word):
    detach: Selector


@word
class PayToEquip(Word):
    """Pay the Equip cost of some Equipment, less a discount, to attach it to this unit."""

    pay_to_equip: Selector
    discount: Price | None = None


OnEquipment = Detach | PayToEquip
