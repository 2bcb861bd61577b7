"""Answering a question: what `judge.ask` finds, with the store's rules, rulings and card texts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from judge.api.replays.targets import find_day
from judge.ask import asking
from judge.ask.answers import Answer, Basis, CardText, CitedRule, Finding, PlayedSituation, Related
from judge.ask.games import MODULES, Questions, questions
from judge.ask.nearest import nearest
from judge.ask.principles import Principle
from judge.ask.reading import Question
from judge.faults import fault
from judge.games import MAIN_GAME
from judge.library import rulebook
from judge.library.digests import digests
from judge.library.timeline import InForce, Timeline
from judge.names import series
from judge.replay.results import Verdict
from judge.search import searcher
from judge.search.index.reader import Index
from judge.search.index.schema import Kind
from judge.search.results.hits import Hit, describe
from judge.store.library import Library
from judge.store.opening import Opener
from judge.store.reading import Store

LONGEST_QUESTION = 2000
MOST_CARDS = 4
# Two wordings of one question differ in length by no more than this.
MOST_SMALL_WORDS = 3
MOST_RELATED, FROM_SEARCH, HITS_WEIGHED = 4, 2, 8
# How many situations are played.
BESIDE_AN_ANSWER, IN_PLACE_OF_ONE = 1, 4
APART = "We found no way in which those cards affect each other. Here is each on its own."
PLAIN_WORDS = {"Yes.": True, "Yes,": True, "No.": False, "No,": False}


def ask(
    text: str,
    game: str | None,
    as_of: date | str | None,
    today: date,
    library: Library,
    opener: Opener,
    *,
    played_only: bool = False,
) -> Answer:
    """`played_only` leaves out what is shown beside the answer, which takes most of the time."""
    text, asked = " ".join(text.split()), game or MAIN_GAME
    if not text:
        raise fault("The question is empty.", "Try: judge ask can Defy counter Time Warp")
    if len(text) > LONGEST_QUESTION:
        raise fault(f"A question can have at most {LONGEST_QUESTION:,} characters.")
    day = find_day(as_of, [asked], today)
    setting = library.time(asked).on(day)
    is_current = rulebook.period_on(asked, day) == rulebook.period_on(asked, today)

    def answer(store: Store) -> Answer:
        desk = _Asking(store, text, asked, game, setting, is_current)
        found = desk.answer(played_only=played_only)
        if not (found.basis or found.situations):
            return found
        return replace(found, notes=tuple(_notes(found, library.time(asked), day)))

    return opener.look(day, answer)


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
    """Principles are written for today's rules, and hold only if those are in force."""

    store: Store
    text: str
    game: str
    only_game: str | None
    setting: InForce
    is_current: bool

    def answer(self, *, played_only: bool) -> Answer:
        game = questions(self.game)
        if game is None:
            cause = f"We cannot tell. Questions are played only for {series(MODULES, 'and')}."
            related, _ = self._search()
            return Answer(question=self.text, game=self.game, answer=cause, related=related)
        question = game.reader(self.setting).read(self.text)
        doubt = asking.unplayable(question, self.setting)
        found = None if doubt else asking.find(game, question, self.setting, self._stands)
        part, found = (found, None) if found and found.is_partial else (None, found)
        is_settled = found is not None and (found.holds is not None or found.basis is Basis.CARD)
        is_wanted = not (played_only or is_settled or question.is_only_names)
        related = self._related(game, question) if is_wanted else ()
        if not doubt and (restated := self._restated(game, question, related)):
            found, related = restated, ()
        elif part and not part.scenario:
            related = _led_by(part, related)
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

    def _stands(self, principle: Principle) -> bool:
        if principle.ruling is None or not self.is_current:
            return self.is_current
        if not self.store.ruling_named(principle.ruling):
            return False
        ruling = self.store.ruling(principle.ruling)
        return ruling.current is not None and not ruling.warnings

    def _restated(
        self, game: Questions, question: Question, related: Iterable[Related]
    ) -> Finding | None:
        """A confirmed ruling on the very question that was asked."""
        for one in related:
            if abs(len(one.title.split()) - len(self.text.split())) > MOST_SMALL_WORDS:
                continue
            is_sound = one.verdict == Verdict.CONFIRMED and not one.warnings
            if is_sound and asking.restates(question, game.reader(self.setting).read(one.title)):
                word = one.text.partition(" ")[0]
                return Finding(
                    holds=PLAIN_WORDS.get(word) if question.polar else None,
                    understood=one.title,
                    answer=one.text,
                    basis=Basis.RULING,
                    ruling=one.id,
                )
        return None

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

    def _related(self, game: Questions, question: Question) -> tuple[Related, ...]:
        """What is near and what search finds, by turns. They go wrong in different ways."""
        hits, is_covered = self._search()
        if question.names and any(one.kind == Kind.PENALTY for one in hits):
            hits, is_covered = tuple(one for one in hits if one.kind != Kind.PENALTY), False
        ranked = [hits[:is_covered], self._near(game, question), hits[:FROM_SEARCH]]
        found: dict[str, Related] = {}
        scores = Counter[str]()
        for place, one in (pair for each in ranked for pair in enumerate(each)):
            found.setdefault(one.id, one)
            scores[one.id] += MOST_RELATED - place
        return tuple(found[id] for id, _ in scores.most_common(MOST_RELATED))

    def _near(self, game: Questions, question: Question) -> Sequence[Related]:
        index = Index(self.store, [self.game])
        found: dict[str, Related] = {}
        for _, what in nearest(question, self.text, index, game.principles())[:HITS_WEIGHED]:
            if not isinstance(what, Principle):
                one = _as_related(describe(self.store, what[0], self.game, what[1]))
            elif self._stands(what):
                one = _stated(what)
            else:
                continue
            found.setdefault(one.id, one)
        return [one for one in found.values() if one.text][:MOST_RELATED]

    def _search(self) -> tuple[tuple[Related, ...], bool]:
        """What search finds, and whether it takes the first of those for the answer."""
        # Search has a syntax of its own, which a question does not mean to use.
        plain = "".join(one if one.isalnum() or one in "',?" else " " for one in self.text)
        found = searcher.search(
            self.store, plain, game=self.only_game, kind=None, limit=HITS_WEIGHED
        )
        hits = (hit for hit in found.results if hit.text and hit.kind is not Kind.CARD)
        return tuple(map(_as_related, hits))[:MOST_RELATED], found.covered


def _stated(principle: Principle) -> Related:
    kind = Kind.RULING if principle.ruling else Kind.RULE
    id = principle.ruling or principle.rules[0]
    return Related(kind, id, principle.question, principle.answer, None, ())


def _led_by(part: Finding, related: Sequence[Related]) -> tuple[Related, ...]:
    """A yes or no to a part of the question is shown as the answer to another."""
    kind, id = (Kind.RULING, part.ruling) if part.ruling else (Kind.RULE, part.rules[0])
    first = Related(kind, id, part.understood, part.answer, None, ())
    return (first, *(one for one in related if one.id != id))[:MOST_RELATED]


def _as_related(hit: Hit) -> Related:
    return Related(hit.kind, hit.id, hit.title, hit.text or "", hit.verdict, hit.warnings)


def _cards(question: Question, found: Finding | None) -> tuple[str, ...]:
    """Of several namesakes, the one that was played, or else them all."""
    played = (found.scenario if found else None) or ""

    def meant(cards: Sequence[str]) -> Sequence[str]:
        return [one for one in cards if one in played] or cards

    return tuple(dict.fromkeys(name for cards in question.names for name in meant(cards)))
