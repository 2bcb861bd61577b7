"""From text to terms, in the same way for what is indexed and for what is asked."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from judge.search.whoosh import stem

LONGEST_WORD = 40

STRAIGHT = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ´`′", "'") | dict.fromkeys("“”„‟«»″", '"') | dict.fromkeys("‐‑‒–−", "-")
)
# Accents, soft hyphens and joiners; then possessives; then the apostrophe of Kai'Sa or can't.
UNSPOKEN = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\u2060\ufeff]")
APOSTROPHE = re.compile(r"(?<=\w)'(?:s\b|(?=\w))")
WORD = re.compile(
    r"""\d+(?:\.(?:\d+|[a-z]\b))+   # a rule number
      | (?<![\w+-])[+-]\d+          # an amount with its sign
      | [^\W_]+""",
    re.VERBOSE,
)
HYPHENATED = re.compile(r"\b[^\W_]+(?:-[^\W_]+)+")

# What the stemmer cannot relate by its endings, or relates wrongly.
IRREGULAR = dict(
    pair.split(">")
    for pair in """added>add adding>add began>begin begun>begin buffed>buff buffing>buff cant>cannot
    chose>choose chosen>choose dealt>deal debuffed>debuff drawn>draw drew>draw gave>give given>give
    held>hold hid>hide kept>keep lost>lose made>make paid>pay sent>send spent>spend taken>take
    took>take won>win""".split()  # noqa: SIM905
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


def compounds(text: str) -> list[str]:
    """Each hyphenated word run together, so that "foxfire" finds Fox-Fire."""
    return [word.replace("-", "")[:LONGEST_WORD] for word in HYPHENATED.findall(_plain(text))]


@lru_cache(maxsize=65536)
def term(word: str) -> str:
    return stem(IRREGULAR.get(word, word)) if word.isascii() and word.isalpha() else word


def terms(text: str) -> list[str]:
    return [term(word) for word in words(text)]
