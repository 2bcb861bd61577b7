"""Instructions that only one card gives."""

from __future__ import annotations

from judge.games.riftbound.language.selectors import Pick, Price, Selector, Who
from judge.games.riftbound.language.terms import Reference, Word, word


@word
class Animate(Word):
    """A gear is also a unit, with its Energy cost as Might, until this ability targets another."""

    animate: Selector


@word
class ActivateConquerEffects(Word):
    """Units' abilities trigger as if they had conquered where they are."""

    activate_conquer_effects: Selector


@word
class RecycleAllBut(Word):
    """Each player makes these picks. Whatever could have been picked and was not is recycled."""

    recycle_all_but: tuple[Pick, ...]


@word
class ReturnToChampionZone(Word):
    """Put a card into its owner's Champion Zone, if that is empty."""

    return_to_champion_zone: Selector


@word
class RevealTopRune(Word):
    """A player reveals the top rune of their Rune Deck, which becomes `it`."""

    reveal_top_rune: Who


@word
class KillAllBut(Word):
    """Each player makes this pick. Whatever could have been picked and was not is killed."""

    kill_all_but: Pick


@word
class LookAtFacedown(Word):
    """You look at a player's facedown cards."""

    look_at_facedown: Who


@word
class PlayAgain(Word):
    """A player may play this spell again, with 1 Bonus Damage for each time it has dealt any."""

    play_again: Who
    for_: Price


@word
class GuessTopCard(Word):
    """A player guesses your top card's type. You recycle it if they are right, or else draw it."""

    guess_top_card: Who


@word
class RevealCheapest(Word):
    """Each player reveals their top card. This player's becomes `it` unless another is cheaper."""

    reveal_cheapest: Who


@word
class PlayBack(Word):
    """The owner of each banished unit plays it for nothing, to where it was or to their base."""

    play_back: Reference


@word
class AddLegend(Word):
    """A player adds a spare legend to their Legend Zone, for as long as this is on the board."""

    add_legend: Who


OneOff = (
    Animate
    | ActivateConquerEffects
    | RecycleAllBut
    | ReturnToChampionZone
    | RevealTopRune
    | KillAllBut
    | LookAtFacedown
    | PlayAgain
    | GuessTopCard
    | RevealCheapest
    | PlayBack
    | AddLegend
)
