"""The rules of building a deck. Each function finds the ways in which a deck breaks one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations

from judge.decks import formats
from judge.decks.cards import DOMAINS, DeckCard
from judge.decks.deck import SORTED_AS, Deck, home
from judge.decks.event import GAME, Event
from judge.decks.lists import Part
from judge.decks.reports import DeckProblem
from judge.library.rulebook import announced
from judge.names import fold, series

Problems = Iterator[DeckProblem]

COPIES, SIGNATURES, RUNES, BATTLEFIELDS, LIMITED_DOMAINS = 3, 3, 12, 3, 3
MAIN_DECK = (Part.CHAMPION, Part.MAIN)
# The rule that says what belongs in each part.
CONTENTS = {
    Part.LEGEND: "legend",
    Part.EXTRA_LEGENDS: "choices",
    Part.CHAMPION: "champion",
    Part.MAIN: "main",
    Part.BATTLEFIELDS: "battlefields",
    Part.RUNES: "runes",
    Part.SIDEBOARD: "sideboard cards",
}


class Construction:
    def __init__(self, deck: Deck, event: Event) -> None:
        self.deck, self.event, self.format = deck, event, event.format
        self.main = deck.within(*MAIN_DECK)
        self.everything = deck.within(*CONTENTS)
        self.notes: list[str] = []

    def problems(self) -> Problems:
        yield from self._misplaced()
        yield from self._legends()
        yield from self._sizes()
        yield from self._champion()
        if self.format.is_limited:
            yield from self._limited_identity()
        else:
            yield from self._identity()
            yield from self._copies()
            yield from self._signatures()
            yield from self._sideboard()
        if self.format.is_competition:
            yield from self._bans()
            yield from () if self.format.is_limited else self._sets()

    def _broken(self, rule: str, text: str, cards: Iterable[DeckCard] = ()) -> DeckProblem:
        infraction = self.event.infraction if self.format.is_competition else None
        names = tuple(card.name for card in cards)
        return DeckProblem(text, self.event.cite(rule), names, infraction=infraction)

    def _may_have(self, *parts: Part) -> bool:
        """Whether cards that we do not know may be in some parts, so that nothing is missing."""
        unread, withheld = self.deck.unread, self.deck.withheld
        return bool(unread[None]) or any(unread[part] or part in withheld for part in parts)

    def _misplaced(self) -> Problems:
        for part, rule in CONTENTS.items():
            if part is Part.SIDEBOARD and self.format.is_limited:
                continue  # It is the rest of the pool.
            for card in self.deck.cards[part]:
                if not card.is_playable:
                    yield self._broken("token", f"{card.name} is a token, not a card.", [card])
                elif part in self.deck.uncounted:
                    continue  # A line that was not understood may be the heading of the rest.
                elif home(card) is not SORTED_AS.get(part, part):
                    text = f"{card.name} is a {card.type}, and is listed under {part}."
                    yield self._broken(rule, text, [card])

    def _legends(self) -> Problems:
        listed = self.deck.within(Part.LEGEND, Part.EXTRA_LEGENDS)
        legends = Counter({card: n for card, n in listed.items() if card.type == "legend"})
        usable = (*self.main, *self.deck.cards[Part.SIDEBOARD])
        extra = max((card.extra_legends for card in usable), default=0)
        if not (self.deck.legend or self.format.is_limited or self._may_have(Part.LEGEND)):
            yield self._broken("legend", "The list has no legend.")
        if legends.total() > 1 + extra and (extra or not self._may_have(*MAIN_DECK)):
            allowed = f"1 and up to {extra} more" if extra else "1"
            text = f"The list has {legends.total()} legends, and may have {allowed}."
            yield self._broken("choices" if extra else "legend", text, legends)
        elif extra and (twice := [card for card, copies in legends.items() if copies > 1]):
            text = f"The legends must all differ, and {_names(twice)} is repeated."
            yield self._broken("choices", text, twice)
        elif extra and legends.total() < 1 + extra and not self.format.is_limited:
            chooser = _names(card for card in usable if card.extra_legends)
            rule = self.event.cite("choices")
            self.notes.append(f"{chooser} needs {extra} more legends ({rule}). Ask for them all.")

    def _sizes(self) -> Problems:
        deck, format = self.deck, self.format
        # A limited deck fills up with blank battlefields, which need not be listed.
        least = 0 if format.is_limited else BATTLEFIELDS
        most = format.main_deck if format.is_exact else None
        for rule, parts, noun, low, high in (
            ("size", MAIN_DECK, "Main Deck cards with the Chosen Champion", format.main_deck, most),
            ("runes", (Part.RUNES,), "runes", RUNES, RUNES),
            ("battlefields", (Part.BATTLEFIELDS,), "battlefields", least, least or None),
        ):
            if not deck.uncounted.isdisjoint((None, *parts)):
                continue
            size = deck.size(*parts)
            unseen = sum(
                1 if one is Part.CHAMPION else low for one in deck.withheld if one in parts
            )
            if size + deck.unread[None] + unseen < low or size > (high or size):
                needed = f"exactly {low}" if high else f"at least {low}"
                text = f"The list has {size} {noun}, and needs {needed}."
                named = () if rule == "size" else deck.within(*parts)
                yield self._broken(rule, text + self._counted_twice(rule, size), named)
        twice = [card for card, copies in deck.cards[Part.BATTLEFIELDS].items() if copies > 1]
        if twice and not format.is_limited:
            text = f"The battlefields must all differ, and the list repeats {_names(twice)}."
            yield self._broken("battlefield names", text, twice)

    def _counted_twice(self, rule: str, size: int) -> str:
        champion = self.deck.champion
        is_one_over = rule == "size" and size == self.format.main_deck + 1
        if is_one_over and champion and self.main[champion] > 1:
            return " Check that the Chosen Champion was not written twice."
        return ""

    def _champion(self) -> Problems:
        deck, legend, chosen = self.deck, self.deck.legend, self.deck.champion
        if chosen and (chosen.type, chosen.supertype) != ("unit", "champion"):
            text = f"{chosen.name} is not a champion unit, so it cannot be the Chosen Champion."
            yield self._broken("champion", text, [chosen])
        elif self.format.is_limited or not legend:
            return
        elif chosen and not deck.fits_legend(chosen):
            text = f"The Chosen Champion, {chosen.name}, lacks the tag {legend.champion_tag}"
            yield self._broken("champion", f"{text} of {legend.name}.", [chosen, legend])
        elif not (self._may_have(*MAIN_DECK) or any(map(deck.fits_legend, self.main))):
            text = f"The Main Deck has no {legend.champion_tag} champion unit"
            yield self._broken("champion", f"{text} to be its Chosen Champion.", [legend])

    def _identity(self) -> Problems:
        if not (legend := self.deck.legend):
            return
        identity = set(legend.domains)
        for card in self.everything:
            if card.type != "legend" and not identity.issuperset(card.domains):
                rule = "rune domains" if card.type == "rune" else "domains"
                text = f"{card.name} is {series(card.domains)}, outside the legend's domains"
                yield self._broken(rule, f"{text} ({series(legend.domains)}).", [card])

    def _limited_identity(self) -> Problems:
        """Any three domains, or the legend's and one more."""
        deck, legend = self.deck, self.deck.legend
        cards = deck.within(*MAIN_DECK, Part.RUNES, Part.BATTLEFIELDS)

        def outside(identity: tuple[str, ...]) -> list[DeckCard]:
            return [card for card in cards if not set(card.domains) <= set(identity)]

        best = min(combinations(DOMAINS, LIMITED_DOMAINS), key=lambda one: len(outside(one)))
        if beyond := outside(best):
            text = f"The deck may have {LIMITED_DOMAINS} domains. Beside {series(best)}, it has"
            yield self._broken("domains", f"{text} {_names(beyond)}.", beyond)
        elif legend and len({*legend.domains}.union(*(c.domains for c in cards))) > LIMITED_DOMAINS:
            text = f"The deck's domains and those of {legend.name} are more than {LIMITED_DOMAINS}."
            yield self._broken("domains", text, [legend])

    def _copies(self) -> Problems:
        for card, copies in self.deck.within(*MAIN_DECK, Part.SIDEBOARD).items():
            most = 1 if card.unique else COPIES
            if copies > most and not card.any_copies and home(card) is Part.MAIN:
                is_spread = copies > self.main[card] > 0
                where = " across the Main Deck and the sideboard" if is_spread else ""
                limit = "It is Unique, so the limit is 1" if card.unique else f"The limit is {most}"
                rule = "copies" if self.main[card] > most else "sideboard copies"
                text = f"The list has {copies} copies of {card.name}{where}. {limit}."
                yield self._broken("unique" if card.unique else rule, text, [card])

    def _signatures(self) -> Problems:
        legend = self.deck.legend
        signed = [card for card in self.everything if card.supertype == "signature"]
        for card in signed:
            if legend and legend.champion_tag not in card.tags:
                text = f"{card.name} is a signature card without the legend's tag"
                yield self._broken("signature tag", f"{text}, {legend.champion_tag}.", [card])
        total = sum(self.main[card] for card in signed)
        if total > SIGNATURES:
            text = f"The Main Deck has {total} signature cards, and may have {SIGNATURES} in all."
            yield self._broken("signatures", text, (card for card in signed if card in self.main))
        elif len(signed) > 1 and sum(self.everything[card] for card in signed) > SIGNATURES:
            limit = f"{SIGNATURES} signature cards ({self.event.cite('signatures')})"
            self.notes.append(f"After sideboarding, the Main Deck may still have only {limit}.")

    def _sideboard(self) -> Problems:
        size, since = self.deck.size(Part.SIDEBOARD), formats.OLDEST_TOURNAMENT_RULES
        is_older = self.event.day < since
        most = formats.OLDER_SIDEBOARD if is_older else formats.SIDEBOARD
        is_known = Part.SIDEBOARD not in self.deck.uncounted
        if size > most and is_known and self.format.is_competition:
            text = f"The sideboard has {size} cards, and may have {most} at most."
            yield self._broken("sideboard size", text)
        if is_older and size not in (0, most) and self.format.is_competition:
            self.notes.append(
                f"We hold no Tournament Rules from before {since}. Deck builders of that time"
                f" allow a sideboard of {most} cards, and some only of exactly 0 or {most}."
            )

    def _bans(self) -> Problems:
        day = self.event.day
        for card in (card for card in self.everything if card.name in self.event.bans):
            ban = self.event.bans[card.name]
            if ban.applies_on(day) and (ban.status == "banned" or self.everything[card] > 1):
                yield self._broken("bans", ban.sentence(day), [card])
            else:
                self.notes.append(ban.sentence(day))

    def _sets(self) -> Problems:
        day, coming = self.event.day, announced(GAME)
        for name in dict.fromkeys(card.set for card in self.everything):
            release = formats.RELEASES.get(name)
            if release and release.worldwide <= day:
                continue
            cards = [card for card in self.everything if card.set == name]
            if release:
                early = f" (in China, {release.china})" if release.china else ""
                text = f"{name} is not legal until {release.worldwide}{early}: {_names(cards)}."
                yield self._broken("sets", text, cards)
            elif coming and day < coming.effective:
                is_next = fold(name) == fold(coming.name)
                when = f"until {coming.effective}" if is_next else f"on {day}, as far as we know"
                text = f"The set {name} is not legal {when}: {_names(cards)}."
                yield self._broken("sets", text, cards)
            else:
                self.notes.append(f"We took the imported set {name} to be legal: {_names(cards)}.")


def _names(cards: Iterable[DeckCard]) -> str:
    return series(f'"{card.name}"' if "," in card.name else card.name for card in cards)
