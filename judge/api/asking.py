"""Answering a question: what `judge.ask` finds, with the store's rules, rulings and card texts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from judge.api.lookups.naming import find_day
from judge.api.precedents import Precedents
from judge.ask import asking
from judge.ask.answers import Answer, Basis, CardText, CitedRule, Finding, PlayedSituation, Related
from judge.ask.games import MODULES, Questions, questions
from judge.ask.reading import Question
from judge.faults import fault
from judge.games import MAIN_GAME, engine
from judge.library.digests import digests
from judge.library.rulebook import period_on
from judge.library.timeline import Timeline, timeline
from judge.names import series
from judge.store.library import Library
from judge.store.opening import Opener
from judge.store.reading import Store

LONGEST_QUESTION = 2000
MOST_CARDS = 4
# How many situations are played.
BESIDE_AN_ANSWER, IN_PLACE_OF_ONE = 1, 4
TAKEN_FOR = "We took this for a question about {}. Give the game if it is not."
APART = "We found no way in which those cards affect each other. Here is each on its own."


def ask(
    opener: Opener,
    library: Library,
    text: str,
    game: str | None,
    as_of: date | str | None,
    *,
    played_only: bool = False,
) -> Answer:
    """`played_only` leaves out what is shown beside the answer, which takes most of the time."""
    if not (text := " ".join(text.split())):
        raise fault("The question is empty.", "Try: judge ask can Defy counter Time Warp")
    if len(text) > LONGEST_QUESTION:
        raise fault(f"A question can have at most {LONGEST_QUESTION:,} characters.")
    day = find_day(as_of, [game or MAIN_GAME], opener.today)

    def answer(store: Store) -> Answer:
        def of(asked: str) -> _Asking:
            return _Asking(store, text, asked, game, library.time(asked), day, opener.today)

        first = of(game or MAIN_GAME)
        found = first.answer(played_only=played_only)
        if game or found.basis or not found.related or not (meant := first.other_game()):
            return found
        found = of(meant).answer(played_only=played_only)
        return replace(found, notes=(TAKEN_FOR.format(engine(meant).title), *found.notes))

    return opener.look(answer, day)


def _notes(answer: Answer, time: Timeline, day: date) -> Iterator[str]:
    if newer := time.unread_edition(day):
        yield (
            f"This is under rules edition {time.on(day).edition}. A newer one came out with "
            f"{newer.name} on {newer.effective}, and this library does not know it."
        )
    if read := [name for name in answer.cards if time.on(day).is_read(name)]:
        yield f"This rests on our automatic reading of the imported text of {series(read)}."


@dataclass
class _Asking:
    """`only_game` is the one that the asker gave, if any."""

    store: Store
    text: str
    game: str
    only_game: str | None
    time: Timeline
    day: date
    today: date

    def __post_init__(self) -> None:
        self.setting = self.time.on(self.day)
        self.precedents = Precedents(
            self.store, self.text, self.game, self.only_game, self._is_as_shipped
        )

    def answer(self, *, played_only: bool) -> Answer:
        found = self._answer(played_only=played_only)
        if not (found.basis or found.situations):
            return found
        return replace(found, notes=tuple(_notes(found, self.time, self.day)))

    def other_game(self) -> str | None:
        """The game that the question's words show it to be about, if that is not this one."""
        games = {hit.game for hit in self.precedents.hits}
        return games.pop() if len(games) == 1 and games <= MODULES.keys() - {self.game} else None

    def _is_as_shipped(self, card: str | None) -> bool:
        if card is None:
            return period_on(self.game, self.day) == period_on(self.game, self.today)
        shipped = timeline(self.game).on(self.day)
        return card in shipped.cards and self.setting.cards[card] is shipped.cards[card]

    def _answer(self, *, played_only: bool) -> Answer:
        game = questions(self.game)
        if game is None:
            cause = f"We cannot tell. Questions are played only for {series(MODULES, 'and')}."
            related = self.precedents.related(names_cards=False)
            return Answer(question=self.text, game=self.game, answer=cause, related=related)
        question = game.reader(self.setting).read(self.text)
        doubt, found = asking.unplayable(question, self.setting), None
        if not (doubt or question.is_only_names):
            precedent = self.precedents.on(game, question, self.setting)
            found = asking.find(game, question, self.setting, precedent)
        part, found = (found, None) if found and found.is_partial else (None, found)
        found = found or (None if doubt else self.precedents.looked_up(question))
        is_settled = found is not None and (found.holds is not None or found.basis is Basis.CARD)
        is_wanted = not (played_only or is_settled or question.is_only_names)
        related = self.precedents.related(names_cards=bool(question.names)) if is_wanted else ()
        related = tuple(one for one in related if not found or not _repeats(one, found))
        answer = Answer(
            question=self.text,
            game=self.game,
            answer=doubt or asking.excuse(question),
            cards=_cards(question, found),
            related=related,
        )
        answer = self._with(found, answer) if found else answer
        if played_only:
            return answer
        texts = tuple(map(self._text, answer.cards))
        situations = self._situations(game, question, answer)
        if part and part.scenario and not found:
            rules = self._rules(part.rules)
            played = PlayedSituation(
                part.understood, part.answer, rules, part.scenario, answer.cards
            )
            situations = (played, *situations)
        are_apart = question.names[1:] and not any(one.cards[1:] for one in situations)
        if question.is_only_names and are_apart and not doubt:
            answer = replace(answer, answer=APART)
        return replace(answer, texts=texts, situations=situations)

    def _with(self, found: Finding, answer: Answer) -> Answer:
        names = found.rules
        if found.ruling and not names:
            cited = filter(None, (one.number_now for one in self.store.ruling(found.ruling).rules))
            edition = self.store.edition(self.game)
            numbered = (self.store.rules_numbered(self.game, edition, one) for one in cited)
            names = tuple(name for one in numbered for name in one[:1])
        return replace(
            answer,
            says=None if found.holds is None else "yes" if found.holds else "no",
            understood=found.understood,
            answer=found.answer,
            basis=found.basis,
            rules=self._rules(names),
            assumed=found.assumed,
            scenario=found.scenario,
            ruling=found.ruling,
        )

    def _text(self, name: str) -> CardText:
        card = self.store.bare_card(self.game, name)
        might = card.facts.get("Might")
        facts = filter(None, (card.type, card.facts.get("Cost"), might and f"{might} Might"))
        return CardText(name, " ".join((f"{', '.join(facts)}.", *card.abilities)))

    def _situations(
        self, game: Questions, question: Question, answer: Answer
    ) -> tuple[PlayedSituation, ...]:
        firsts = (next(one for one in answer.cards if one in names) for names in question.names)
        cards = list(dict.fromkeys(firsts))[:MOST_CARDS]
        is_answered = answer.says or answer.basis is Basis.CARD
        limit = BESIDE_AN_ANSWER if is_answered else IN_PLACE_OF_ONE + question.is_only_names
        shown = game.situations(cards, self.setting, self.text, limit) if cards else ()
        return tuple(
            PlayedSituation(
                one.question, one.answer, self._rules(one.rules), one.scenario, tuple(one.cards)
            )
            for one in shown
        )

    def _rules(self, names: Iterable[str]) -> tuple[CitedRule, ...]:
        known = digests(self.game)
        return tuple(
            CitedRule(name, known[name].numbers.get(self.setting.edition), known[name].digest)
            for name in dict.fromkeys(names)
            if name in known
        )


def _repeats(related: Related, found: Finding) -> bool:
    return related.id == found.ruling or found.answer.endswith(related.text)


def _cards(question: Question, found: Finding | None) -> tuple[str, ...]:
    """Of several namesakes, the one that was played, or else them all."""
    played = (found.scenario if found else None) or ""

    def meant(cards: Sequence[str]) -> Sequence[str]:
        return [one for one in cards if one in played] or cards

    return tuple(dict.fromkeys(name for cards in question.names for name in meant(cards)))
