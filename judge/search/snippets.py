"""The passage that shows why a hit was found."""

from __future__ import annotations

import re
from dataclasses import dataclass

from judge.search.analysis import IMPLIED, TERMS
from judge.search.finals import Match
from judge.search.topics import Topic

# In words: the length of a snippet, and how much of it comes before its first match.
LENGTH, RUN_UP = 32, 6
# A word without the punctuation around it.
CORE = re.compile(r"[+\-−]?\w(?:.*\w)?")


@dataclass(frozen=True)
class Snippet:
    """Plain text on one line. Each span has the start and the end of a match, in characters."""

    text: str
    spans: tuple[tuple[int, int], ...]


def snippet(match: Match, title: str, text: str | None) -> Snippet | None:
    """From a hit's text or else its title, unless a step or a nuance has more of the query.

    What the index holds may be an old wording or an answer that has failed, so only the body of a
    quotable ruling is taken from there.
    """
    topics = [topic for topic in match.topics if topic.emphasis == 1]
    wanted = {term: place for place, topic in enumerate(topics) for term in topic.terms}
    passages = [text or "", title]
    if match.quotable and match.text and match.text.prose:
        shown = TERMS.of(f"{title} {text or ''}").split()
        if line := _further_line(match.text.body, match.text.prose, shown, topics):
            passages.insert(0, line)
    return next(filter(None, (_highlighted(passage, wanted) for passage in passages)), None)


def _further_line(body: str, prose: str, shown: list[str], topics: list[Topic]) -> str | None:
    """The line of a body with the most topics that are not yet shown, if any has one."""
    missing = [terms for topic in topics if (terms := topic.terms).isdisjoint(shown)]
    if not missing:
        return None
    lines = [set(line.split()) for line in body.split("\n")]
    adds = [sum([not terms.isdisjoint(line) for terms in missing]) for line in lines]
    line = prose.split("\n")[adds.index(max(adds))]
    # A line of one word is the number of a cited rule, or a tag.
    return line if max(adds) and " " in line.strip() else None


def _highlighted(passage: str, wanted: dict[str, int]) -> Snippet | None:
    runs = passage.split()
    if not all(map(str.isprintable, runs)):
        runs = ["".join(filter(str.isprintable, run)) for run in runs]
    found = {}
    for place, terms in enumerate(map(TERMS.__getitem__, runs)):
        if terms in wanted:
            found[place] = wanted[terms]
        elif not terms.isalpha():
            for term in wanted.keys() & f"{terms} {IMPLIED[runs[place]]}".split():
                found[place] = wanted[term]
    if not found:
        return None
    start = _best_start(found, len(runs)) if len(runs) > LENGTH else 0
    text, spans = "... " if start else "", []
    for place, run in enumerate(runs[start : start + LENGTH], start):
        if place in found and (core := CORE.search(run)):
            spans.append((len(text) + core.start(), len(text) + core.end()))
        text += f"{run} "
    return Snippet(text + "..." if start + LENGTH < len(runs) else text[:-1], tuple(spans))


def _best_start(found: dict[int, int], size: int) -> int:
    """Where the earliest stretch with the most different topics begins."""
    places = list(found)

    def variety(first: int) -> int:
        end = places[first] + LENGTH - RUN_UP
        return len({found[place] for place in places[first : first + LENGTH] if place < end})

    return max(0, min(places[max(range(len(places)), key=variety)] - RUN_UP, size - LENGTH))
