"""What a query asks about, once typos, synonyms and syntax have been seen to."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cache
from itertools import pairwise
from pathlib import Path

from judge.search.analysis import straighten, term, terms, words
from judge.search.whoosh import Syntax, parse
from judge.store.reading import Store

MAX_LENGTH = 1000
MAX_WORDS = 64

# What a match is worth, where a match on the word as typed is worth 1.
RESPELT = 0.9
SYNONYM = 0.6
LIKENESS_OF_A_TYPO = 0.8

# The scaffolding of a question. "Not", "may" and "can" decide rulings, so they are not here.
FILLER = frozenset(
    """a about am an and any are as at be been being but by did do does for from get gets got had
    happen happens has have he her his how i if im in into is it its just me my of on or our she so
    still than that the their them then there these they this to us was we were what whats when
    where which while who why will with would you your""".split()  # noqa: SIM905
)
OPERATOR = re.compile(r"\b(AND|OR|NOT)\b")


@dataclass(frozen=True)
class Topic:
    """One word of a query, and what a match on each term that may stand for it is worth."""

    word: str
    worth: dict[str, float]

    @property
    def is_filler(self) -> bool:
        return self.word in FILLER


@dataclass
class Query:
    """`required` and `excluded` are FTS5 expressions; `respelt` maps typos to their readings."""

    topics: list[Topic] = field(default_factory=list)
    required: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    respelt: dict[str, str] = field(default_factory=dict)


def read_query(text: str, store: Store) -> Query:
    text = straighten(text[:MAX_LENGTH])
    query = Query()
    syntax = parse(text) if _has_syntax(text) else None
    if not (syntax and (asked := _apply(syntax, query))):
        query, asked = Query(), words(text)
    query.topics = [_topic(word, store, query.respelt) for word in asked[:MAX_WORDS]]
    for one, other in pairwise(query.topics):
        joined = term(one.word + other.word)
        if not (one.is_filler or other.is_filler) and joined.isalpha() and _is_known(joined, store):
            for topic in (one, other):
                if query.respelt.pop(topic.word, None):
                    topic.worth.clear()
                topic.worth[joined] = 1
    return query


def quote(*phrase: str) -> str:
    """Terms as an FTS5 phrase. No term holds a quote, so none can become syntax."""
    return '"' + " ".join(phrase) + '"'


def _has_syntax(text: str) -> bool:
    """A query typed all in capitals is shouting, and an unclosed quote is a slip."""
    quotes = text.count('"')
    return quotes % 2 == 0 and bool(quotes or (OPERATOR.search(text) and not text.isupper()))


def _apply(syntax: Syntax, query: Query) -> list[str]:
    """Add the conditions that the syntax sets, and return the words to rank by."""
    if syntax.kind in ("group", "and"):
        strict = [part for part in syntax.parts if syntax.kind == "and" and part.kind == "word"]
        query.required += filter(None, map(_expression, strict))
        return [word for part in syntax.parts for word in _apply(part, query)]
    if syntax.kind == "not":
        query.excluded += filter(None, map(_expression, syntax.parts))
        return []
    if syntax.kind == "phrase" or any(part.kind != "word" for part in syntax.parts):
        query.required += filter(None, [_expression(syntax)])
    return _words(syntax)


def _words(syntax: Syntax) -> list[str]:
    inner = (word for part in syntax.parts if part.kind != "not" for word in _words(part))
    return [*words(syntax.text), *inner]


def _expression(syntax: Syntax) -> str:
    if syntax.kind in ("word", "phrase"):
        return quote(*found) if (found := terms(syntax.text)) else ""
    parts = [one for part in syntax.parts if part.kind != "not" and (one := _expression(part))]
    joined = (" OR " if syntax.kind == "or" else " AND ").join(parts)
    return f"({joined})" if len(parts) > 1 else joined


def _topic(word: str, store: Store, respelt: dict[str, str]) -> Topic:
    root = term(word)
    if word in FILLER:
        return Topic(word, {root: 1})
    worth = dict.fromkeys(_synonyms(root, store), SYNONYM)
    if not word.isalpha():
        worth |= dict.fromkeys(_related_numbers(word, store), SYNONYM)
    elif not worth and not _is_known(root, store) and (meant := _respell(word, store)):
        respelt[word] = meant
        worth = dict.fromkeys(_synonyms(term(meant), store), SYNONYM * RESPELT)
        return Topic(word, worth | {term(meant): RESPELT})
    return Topic(word, worth | {root: 1})


def joint(table: str, store: Store) -> str:
    """One table of every index, as a subquery."""
    return f"({' UNION ALL '.join(f'SELECT * FROM {one}.{table}' for one in store.indexes)})"


def _is_known(root: str, store: Store) -> bool:
    query = f"SELECT 1 FROM {joint('search_term', store)} WHERE term = :root LIMIT 1"
    return bool(store.rows(query, root=root))


def _synonyms(root: str, store: Store) -> list[str]:
    return [other for one, other in _synonym_pairs() if one == root]


@cache
def _synonym_pairs() -> list[tuple[str, str]]:
    pairs = []
    for line in Path(__file__).with_name("synonyms.txt").read_text(encoding="utf-8").splitlines():
        asked, _, found = line.partition("#")[0].partition(">")
        pairs += [(term(a), term(b)) for a in asked.split() for b in (found or asked).split()]
    return pairs


def _related_numbers(number: str, store: Store) -> list[str]:
    """The subrules of a rule, or an unsigned amount with either sign. 355.1 is not 355.10."""
    if number.isdigit() and len(number) < 3:
        return [f"+{number}", f"-{number}"]
    query = f"""SELECT DISTINCT term FROM {joint("search_term", store)}
        WHERE term > :dot AND term < :past_dot"""
    return store.column(query, dot=f"{number}.", past_dot=f"{number}/")


def _respell(word: str, store: Store) -> str | None:
    """The known word that an unknown one is the start or a misspelling of.

    A letter is never added at the front, which is what keeps "layers" from finding "players".
    """
    if len(word) < 4:
        return None
    query = f"""SELECT word FROM {joint("search_word", store)}
        WHERE word GLOB :start OR (length(word) > 5 AND word GLOB :end)
        ORDER BY uses DESC, word"""
    known = store.column(query, start=f"{word[0]}*", end=f"?{word[1:]}")
    matcher = SequenceMatcher(b=word)

    def likeness(other: str) -> float:
        matcher.set_seq1(other)
        floor = LIKENESS_OF_A_TYPO if other.startswith(word) or _is_swap(word, other) else 0
        return max(floor, matcher.ratio() if matcher.quick_ratio() >= LIKENESS_OF_A_TYPO else 0)

    best: str | None = max(known, key=likeness, default=None)
    return best if best and likeness(best) >= LIKENESS_OF_A_TYPO else None


def _is_swap(word: str, other: str) -> bool:
    """Whether two neighbouring letters have changed places."""
    return len(word) == len(other) and any(
        word[:n] + word[n + 1] + word[n] + word[n + 2 :] == other for n in range(len(word) - 1)
    )
