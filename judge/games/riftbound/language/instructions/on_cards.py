"""Instructions that draw, show and move cards."""

from __future__ import annotations

from typing import Annotated

from judge.games.riftbound.language.selectors import A, Amount, Selector, Who
from judge.games.riftbound.language.terms import Count, Kind, Person, Word, word


@word
class Draw(Word):
    """So many cards from the top, or the cards in a deck that a selector gives."""

    draw: Amount | Selector
    player: Who = Person.YOU


@word
class Discard(Word):
    """Some cards of the player's own choice, or those that a selector gives."""

    discard: Count | Selector
    player: Who = Person.YOU


@word
class Burn(Word):
    """Put cards from the top of a Main Deck into its trash. They become `it`."""

    burn: Count
    player: Who = Person.YOU


@word
class ReturnToHand(Word):
    """Put objects into their owners' hands."""

    return_to_hand: Selector


@word
class PutInTrash(Word):
    """Put cards that have been looked at or revealed into their owner's trash."""

    put_in_trash: Selector


@word
class Banish(Word):
    banish: Selector


@word
class Recycle(Word):
    recycle: Selector


@word
class Look(Word):
    """Look at cards from the top of your Main Deck. They become `seen`."""

    look: Count


@word
class Reveal(Word):
    """Reveal cards from the top of a Main Deck. They become `seen`."""

    reveal: Count | Selector
    player: Who = Person.YOU
    deck_of: Annotated[Who | None, "Whose deck it is, if not the revealing player's."] = None


@word
class RevealHand(Word):
    """A player reveals their hand. Its cards become `seen`."""

    reveal_hand: Who


@word
class RevealUntil(Word):
    """Reveal cards from the top of your Main Deck until one matches. That one becomes `it`."""

    reveal_until: A


@word
class Predict(Word):
    """A player looks at their top cards, recycles any, and puts the rest back in any order."""

    predict: Who
    count: Amount = 1


@word
class NameA(Word):
    """Name a card of some kind, which this object then remembers."""

    name_a: Kind


@word
class BanishTop(Word):
    """Banish cards from the top of your Main Deck, without looking at them first."""

    banish_top: Count


@word
class TopOrBottom(Word):
    """Each object's owner puts it on the top or the bottom of their Main Deck."""

    top_or_bottom: Selector


OnCards = (
    Draw
    | Discard
    | Burn
    | ReturnToHand
    | PutInTrash
    | Banish
    | Recycle
    | Look
    | Reveal
    | RevealHand
    | RevealUntil
    | Predict
    | NameA
    | BanishTop
    | TopOrBottom
)
