"""What the library has on a question: the ruling that settles it, if any, and those nearby."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from judge.ask import likeness
from judge.ask.answers import Basis, Finding, Precedent, Related
from judge.ask.games import Questions
from judge.ask.gist import Gist
from judge.ask.reading import Question
from judge.ask.varying import with_yes_or_no
from judge.library.questions import Point, Wording, points
from judge.library.timeline import InForce
from judge.names import series
from judge.replay.results import Verdict
from judge.search import searcher
from judge.search.answers.bans import A_LIST
from judge.search.index.schema import Kind
from judge.search.results.hits import Hit
from judge.store.reading import Store

HITS_WEIGHED, MOST_RELATED, MOST_COMPARED = 10, 6, 3
ASKING_FOR = {Kind.RULE: "What does {} say?", Kind.PENALTY: "What is the penalty for {}?"}
IS_BANNED = {"is", "banned"}
PLAIN_WORDS = {"Yes.": True, "Yes,": True, "No.": False, "No,": False}


@dataclass
class Precedents:
    """A ruling's other wordings are written for the rules and cards that we ship as today's.

    `is_as_shipped` says whether a card, or with None the rules, are those.
    """

    store: Store
    text: str
    game: str
    only_game: str | None
    is_as_shipped: Callable[[str | None], bool]

    @cached_property
    def found(self) -> searcher.SearchResults:
        # Search has a syntax of its own, which a question does not mean to use.
        plain = "".join(one if one.isalnum() or one in "',?" else " " for one in self.text)
        return searcher.search(
            self.store, plain, game=self.only_game, kind=None, limit=HITS_WEIGHED
        )

    @property
    def hits(self) -> list[Hit]:
        return [hit for hit in self.found.results if hit.text and hit.kind is not Kind.CARD]

    def on(self, game: Questions, question: Question, setting: InForce) -> Precedent:
        named = (card for cards in question.names for card in cards)
        if question.start is None or not all(map(self.is_as_shipped, named)):
            return Precedent()
        reader, ideas = game.reader(setting), game.ideas()
        rulings = [hit for hit in self.hits if (hit.kind, hit.game) == (Kind.RULING, self.game)]
        # Cards' names single rulings out, while many have the words of a general question.
        rulings = rulings[:MOST_COMPARED] if question.names else rulings
        comparison = likeness.Comparison(
            self.text,
            Gist.of(question, ideas),
            [point for hit in rulings for point in self._points(hit)],
            lambda text: Gist.of(reader.skim(text), ideas),
        )
        if not (same := comparison.same()):
            # Where rulings have one wording each, the nearest is seldom near.
            return Precedent(leaning=comparison.leaning() if points(self.game) else None)
        point, wording = same
        answer = _answer(point, wording)
        return Precedent(
            Finding(
                holds=wording.holds,
                understood=wording.text,
                answer=answer,
                basis=Basis.RULING,
                ruling=point.ruling,
            )
        )

    def looked_up(self, question: Question) -> Finding | None:
        """What a rule, an infraction or a ban list says, where search is sure that it answers."""
        if question.unknown or not self.found.covered:
            return None
        hit = self.found.results[0]
        if hit.game != self.game or hit.warnings:
            return None
        if hit.kind is Kind.CARD and self.found.notes:
            return self._bans(question)
        if hit.kind not in ASKING_FOR or question.names or _asks_whether(question):
            return None
        is_list = hit.id.startswith(A_LIST)
        asked = "Which cards are banned?" if is_list else ASKING_FOR[hit.kind].format(hit.title)
        text = f"{hit.title}: {hit.text}" if is_list else hit.text or ""
        return Finding(holds=None, understood=asked, answer=text, basis=Basis.RULE)

    def _bans(self, question: Question) -> Finding | None:
        """There is a yes or no only if it is the same for every namesake, in every format."""
        cards = [self.store.bare_card(self.game, name) for name in chain(*question.names)]
        if not cards:
            return None
        answers = {
            format in card.banned_in if format else None
            for card in cards
            for format in card.ban_formats or [None]
        }
        rest = {word.text for word in question.words if not (word.cards or word.is_mark)}
        holds = answers.pop() if len(answers) == 1 and rest - {"still"} == IS_BANNED else None
        return Finding(
            holds=holds,
            understood=f"Is {series([card.name for card in cards], 'or')} banned?",
            answer=with_yes_or_no(holds, " ".join(self.found.notes)),
            basis=Basis.RULE,
        )

    def related(self, *, names_cards: bool) -> tuple[Related, ...]:
        """Each ruling is shown by its point that is nearest to the question."""
        hits = (hit for hit in self.hits if not (names_cards and hit.kind is Kind.PENALTY))
        return tuple(map(self._related, hits))[:MOST_RELATED]

    def _related(self, hit: Hit) -> Related:
        found = Related(hit.kind, hit.id, hit.title, hit.text or "", hit.verdict, hit.warnings)
        for point, wording in likeness.by_words(self.text, list(self._points(hit)))[:1]:
            return replace(found, title=wording.text, text=_answer(point, wording))
        return found

    def _points(self, hit: Hit) -> Iterator[Point]:
        if hit.kind is not Kind.RULING or hit.game != self.game or hit.warnings or not hit.text:
            return
        ruling = self.store.ruling(hit.id)
        standing = ruling.correction or ruling
        if standing.verdict is not Verdict.CONFIRMED:
            return
        yield Point(hit.id, hit.text, [Wording(hit.title, PLAIN_WORDS.get(hit.text.split()[0]))])
        are_sound = all(one.current and not one.problem for one in ruling.nuances)
        if are_sound and not ruling.imported and self.is_as_shipped(None):
            yield from points(self.game).get(hit.id, ())


def _asks_whether(question: Question) -> bool:
    return question.polar and question.start is not None


def _answer(point: Point, wording: Wording) -> str:
    """A ruling's own answer has its yes or no already."""
    if point.reason.split()[0] in PLAIN_WORDS:
        return point.reason
    return with_yes_or_no(wording.holds, point.reason)
