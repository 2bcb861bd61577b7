"""Instructions that copy objects or replace battlefields."""

from __future__ import annotations

from typing import Annotated

from judge.games.riftbound.language.selectors import Selector, Where
from judge.games.riftbound.language.terms import Reference, Word, word


@word
class BecomeCopy(Word):
    """Objects take on the copyable traits of another, for as long as they stay on the board."""

    become_copy: Reference
    of: Selector


@word
class ReplaceBattlefield(Word):
    replace_battlefield: Where
    with_: Annotated[str, "The battlefield token's name."]


@word
class SwapBack(Word):
    """A battlefield token gives way to the card that it replaced."""

    swap_back: Where


OnTokens = BecomeCopy | ReplaceBattlefield | SwapBack
