"""Which of a champion's cards a question means."""

from __future__ import annotations

from collections.abc import Sequence

from judge.ask.riftbound.questions.lexicon import card_named, reader, text_of
from judge.ask.words import GERUND, PAST, Word, split
from judge.games.riftbound.language.card import Card, CardType
from judge.library.timeline import InForce

# So many words after a name, or after "his" or "her", are taken to describe the card.
DESCRIBING = 4
# These tell no card from another.
COMMON = {
    *("a", "the", "this", "that", "it", "its", "you", "your", "to", "of", "in", "at", "on", "and"),
    *("or", "if", "for", "be", "have", "when", "with", "from", "there", "'s", ",", ".", "unit"),
    *("card", "play", "move", "enemy", "battlefield", "ability", "might"),
}


def meant(cards: Sequence[str], text: str, setting: InForce) -> list[str]:
    """The cards, each replaced by any namesake that the words fit better."""
    words = reader(setting).words(text)
    found: dict[str, list[str]] = {name: [] for name in cards}
    for place, word in enumerate(words):
        namesakes = word.cards.get("card", ())
        for given in found.keys() & namesakes:
            options = (card_named(setting, name) for name in (given, *namesakes))
            released = [one for one in options if one.set not in setting.unreleased]
            best = max(released, key=lambda one: _fit(one, words, place, setting), default=None)
            found[given] += (
                [best.name] if best and (best.name != given or not namesakes[1:]) else []
            )
    return list(dict.fromkeys(one for name in cards for one in found[name] or [name]))


def _fit(card: Card, words: Sequence[Word], place: int, setting: InForce) -> tuple[bool, bool, int]:
    """By "legend" after the name, by a domain before it, and by the words that its text shares."""
    after = [word.text for word in words[place + 1 : place + 3] if word.text != "'s"]
    is_legend = card.type is CardType.LEGEND
    is_of_domain = place > 0 and words[place - 1].text in card.domains and not is_legend
    starts = (place, *(at for at, word in enumerate(words) if word.text in ("his", "her")))
    near = (word for at in starts for word in words[at + 1 : at + 1 + DESCRIBING])
    printed = reader(setting).vocabulary.plain(split(" ".join(text_of(card))))
    known = {form for word in printed for form in word.forms} - {PAST, GERUND}
    shared = sum(bool(word.forms & known) and word.forms.isdisjoint(COMMON) for word in near)
    return is_legend and after[:1] == ["legend"], is_of_domain, shared - is_legend
