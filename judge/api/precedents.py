"""What the library has on a question: the ruling that settles it, if any, and those nearby."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from judge.ask import likeness
from judge.ask.answers import Basis, Finding, Precedent, Related
from judge.ask.games import Questions
from judge.ask.gist import Gist
from judge.ask.reading import Question
from judge.ask.varying import WORDS
from judge.library.questions import Point, Wording, points
from judge.library.timeline import InForce
from judge.replay.results import Verdict
from judge.search import searcher
from judge.search.index.schema import Kind
from judge.search.results.hits import Hit
from judge.store.reading import Store

HITS_WEIGHED, MOST_RELATED, MOST_COMPARED = 10, 6, 3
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
    def hits(self) -> list[Hit]:
        # Search has a syntax of its own, which a question does not mean to use.
        plain = "".join(one if one.isalnum() or one in "',?" else " " for one in self.text)
        found = searcher.search(
            self.store, plain, game=self.only_game, kind=None, limit=HITS_WEIGHED
        )
        return [hit for hit in found.results if hit.text and hit.kind is not Kind.CARD]

    def on(self, game: Questions, question: Question, setting: InForce) -> Precedent:
        named = (card for cards in question.names for card in cards)
        if question.start is None or not all(map(self.is_as_shipped, named)):
            return Precedent()
        reader, ideas = game.reader(setting), game.ideas()
        rulings = [hit for hit in self.hits if hit.kind is Kind.RULING][:MOST_COMPARED]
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


def _answer(point: Point, wording: Wording) -> str:
    """A ruling's own answer has its yes or no already."""
    if wording.holds is None or point.reason.split()[0] in PLAIN_WORDS:
        return point.reason
    return f"{WORDS[wording.holds].title()}. {point.reason}"
