"""Instructions that only one card gives."""

from __future__ import annotations

from judge.games.riftbound.language.selectors import Pick, Selector, Who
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
