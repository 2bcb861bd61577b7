"""Instructions that only one card gives."""

from __future__ import annotations

from judge.games.riftbound.language.selectors import Pick, Price, Selector, Who
from judge.games.riftbound.language.terms import Word, word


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
