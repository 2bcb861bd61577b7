"""From text to terms, in the same way for what is indexed and for what is asked."""

from __future__ import annotations

import re
import unicodedata
import warnings
from collections.abc import Callable
from functools import lru_cache

from judge.mentions import ancestors

# Snowball's English stemmer. Newer Pythons warn as they compile Whoosh's source.
with warnings.catch_warnings(action="ignore"):
    from whoosh.lang.porter2 import stem  # type: ignore[import-untyped]

LONGEST_WORD = 40
MEMO_SIZE = 100_000

STRAIGHT = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ´`′", "'") | dict.fromkeys("“”„‟«»″", '"') | dict.fromkeys("‐‑‒–−", "-")
)
# Accents, soft hyphens and joiners; then possessives; then the apostrophe of Kai'Sa or can't.
UNSPOKEN = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\u2060\ufeff]")
APOSTROPHE = re.compile(r"(?<=\w)'(?:s\b|(?=\w))")
WORD = re.compile(
    r"""\d+(?:\.(?:\d+(?:[a-z]\b)?|[a-z]\b))+   # a rule number
      | (?<![\w+-])[+-]\d+                      # an amount with its sign
      | [^\W_]+""",
    re.VERBOSE,
)
HYPHENATED = re.compile(r"\b[^\W_]+(?:-[^\W_]+)+")

# What the stemmer cannot relate by its endings, or relates wrongly.
IRREGULAR = dict(
    pair.split(">")
    for pair in """added>add adding>add began>begin begun>begin buffed>buff buffing>buff cant>cannot
    chose>choose chosen>choose dealt>deal debuffed>debuff drawn>draw drew>draw dying>die gave>give
    given>give held>hold hid>hide kept>keep lost>lose made>make paid>pay sent>send spent>spend
    stole>steal stolen>steal taken>take took>take won>win""".split()  # noqa: SIM905
)
# A quarter of any text, and no help in ranking it. They still count in a quoted phrase.
UNRANKED = frozenset(
    "a an and are as at be by for from has in is it of on that the this to with".split()  # noqa: SIM905
)
# The scaffolding of a question. "Not", "may" and "can" decide rulings, so they are not here.
FILLER = frozenset(
    """a about actually also am an and any are as at be been being but by could did do does e eg for
    g from get gets getting got had happen happens has have he hello her hes hey hi him his how i if
    im in interact interaction interactions interacts into is it its ive judge just me my of ok okay
    on or our please pls really she should so some still than thanks that the their them then there
    these they theyre this those to us was we were what whats when where whether which while who
    whos why will with would you your
    """.split()  # noqa: SIM905
)


def straighten(text: str) -> str:
    """Text with a phone's quotes and dashes made plain, and without accents or ligatures."""
    if text.isascii() and "`" not in text:
        return text
    return UNSPOKEN.sub("", unicodedata.normalize("NFKD", text.translate(STRAIGHT)))


def _plain(text: str) -> str:
    return APOSTROPHE.sub("", straighten(text).casefold())


def words(text: str) -> list[str]:
    return [word[:LONGEST_WORD] for word in WORD.findall(_plain(text))]


@lru_cache(maxsize=65536)
def term(word: str) -> str:
    return str(stem(IRREGULAR.get(word, word))) if word.isascii() and word.isalpha() else word


# The terms of the fillers. Few have an ending, and stemming them all would slow every start.
SMALL = FILLER | {
    "actual",
    "ani",
    "doe",
    "happen",
    "interact",
    "judg",
    "pleas",
    "realli",
    "thank",
    "theyr",
    "whi",
}


def opening(word: str) -> str:
    """How a word's term starts, which is far quicker to tell than the term."""
    return IRREGULAR.get(word, word)[:2]


def terms(text: str) -> list[str]:
    return [term(word) for word in words(text)]


def compound(one: str, other: str) -> str | None:
    """The term of a word that was typed as two. There is none if the second is just an ending."""
    if one in FILLER or other in FILLER or len(whole := term(one + other)) <= len(one):
        return None
    return whole


def implied(text: str) -> list[str]:
    """Other terms that find the text: foxfire for Fox-Fire, 355.1 for 355.1.a, 2 for +2."""
    found = [term(one.replace("-", "")[:LONGEST_WORD]) for one in HYPHENATED.findall(_plain(text))]
    for word in words(text):
        if word[0] in "+-":
            found.append(word[1:])
        elif "." in word:
            found += ancestors(word)
    return [one for one in found if one not in UNRANKED]


class Memo(dict[str, str]):
    """An analysis of each run of characters between spaces, as terms with spaces between.

    Texts repeat their runs, so mapping these over `text.split()` leaves Python little to do.
    """

    def __init__(self, analyse: Callable[[str], list[str]]) -> None:
        self.analyse = analyse

    def __missing__(self, run: str) -> str:
        if len(self) >= MEMO_SIZE:
            self.clear()
        self[run] = found = " ".join(self.analyse(run))
        return found

    def of(self, text: str) -> str:
        return " ".join(filter(None, map(self.__getitem__, text.split())))


TERMS, IMPLIED = Memo(terms), Memo(implied)
