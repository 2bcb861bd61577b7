"""The view of a search. It is no template, since a search must not wait for Jinja2 to load."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.cli import phrases
from judge.cli.terminal import style
from judge.cli.views import hang
from judge.games import MAIN_GAME
from judge.replay.results import Verdict
from judge.search.finder import EXACT
from judge.search.index.schema import Kind
from judge.search.results.hits import Hit, key_of
from judge.search.results.snippets import Snippet
from judge.search.searcher import SearchResults

# So many hits fit on a small screen with their answers. The rest get a line each.
IN_FULL = 3
BRIEF_TITLE = 70
POLAR = re.compile(r"\?|^\W*(am|are|can|could|did|do|does|is|may|must|will|would)\b", re.IGNORECASE)
YES_OR_NO = re.compile(r"(Ruling: )?(Yes|No)\b")


def search(found: SearchResults, *, in_full: int | None) -> str:
    if not (found.results or found.notes):
        advice = found.did_you_mean and f"Did you mean: {found.did_you_mean}"
        return f"Nothing matches. {advice or 'Try other words, or the name of a card.'}"
    lines = [style(note, "yellow") for note in found.notes]
    lines += [f'Reading "{typo}" as "{word}".' for typo, word in found.respelt.items()]
    return "\n".join([*lines, *_instead(found), *_hits(found, in_full or IN_FULL)])


def _instead(found: SearchResults) -> Iterator[str]:
    """What is offered where no hit answers."""
    if found.cards or found.rule or found.ask:
        yield ""
    for card in found.cards:
        yield style(card.title, "bold") + _aside(card.detail, _game(card))
        yield from (f"  {line}" for line in (card.text, *_warnings(card)) if line)
    if rule := found.rule:
        yield style(rule.title, "bold") + _aside("may apply", _game(rule))
        yield from (f"  {line}" for line in (rule.text, *_warnings(rule)) if line)
    if found.ask:
        yield f"To play it out: {style(found.ask, 'cyan')}"


def _hits(found: SearchResults, in_full: int) -> Iterator[str]:
    offered = {key_of(hit) for hit in (*found.cards, found.rule) if hit}
    hits = [hit for hit in found.results if key_of(hit) not in offered]
    size = len(str(len(hits))) + 2
    related = next((hit for hit in hits if not hit.answers), None)
    # "Does it die?" is answered by a ruling on whether it survives, whose "No" is not the asker's.
    is_polar = bool(POLAR.search(found.query))
    for number, hit in enumerate(hits, 1):
        if number <= in_full + 1:
            yield ""
        if hit is related and number <= in_full:
            yield style("Related, but not on just what you asked:", "yellow")
        is_ours = hit.answers and not (is_polar and hit.score < EXACT)
        first, *rest = _in_full(hit, is_ours=is_ours) if number <= in_full else _in_brief(hit)
        yield from (hang(f"{number}.", size) + first, *(" " * size + line for line in rest))


def _in_full(hit: Hit, *, is_ours: bool) -> Iterator[str]:
    """A Yes or No that `is_ours` may be read as the answer to the query."""
    lines = phrases.claim(hit.claim, short=True) if hit.claim else [hit.text] if hit.text else []
    # A ruling without a question has the start of its answer for a title.
    is_untitled = hit.claim and lines[0].startswith(hit.title.removesuffix("..."))
    yield style("Ruling" if is_untitled else hit.title, "bold") + _aside(_game(hit))
    yield from _warnings(hit)
    if snippet := hit.snippet:
        passage = snippet.text.removeprefix("... ").removesuffix(" ...")
        marked = _marked(snippet)
        if lines and passage in lines[0]:
            marked = marked.removeprefix("... ").removesuffix(" ...")
            lines[0] = lines[0].replace(passage, marked, 1)
        elif passage not in f"{hit.title} {lines[0] if lines else ''}":
            lines.append(f"{style('Also says:', 'dim')} {marked}")
    if hit.claim and not is_ours and YES_OR_NO.match(hit.text or ""):
        lines[0] = f"{style('To that question:', 'dim')} {lines[0]}"
    yield from lines
    if hit.detail and not _is_replayed(hit):
        yield style(f"{hit.kind.capitalize()} ({hit.detail}).", "dim")
    if hit.kind is Kind.RULING:
        yield style(f"judge show {hit.id}", "cyan")


def _in_brief(hit: Hit) -> Iterator[str]:
    if hit.kind is not Kind.RULING:
        what = hit.id if hit.kind is Kind.RULE and hit.id not in hit.title else hit.kind
        yield hit.title + _aside(what, _game(hit))
    else:
        verdict = phrases.coloured(hit.verdict or Verdict.UNVERIFIED)
        source = "" if _is_replayed(hit) else hit.detail
        facts = ", ".join(filter(None, [verdict, _game(hit), source]))
        title = "" if _is_replayed(hit) else f"{_shortened(hit.title)} "
        yield f"{title}{style(hit.id, 'cyan')} ({facts})"
    yield from _warnings(hit)


def _is_replayed(hit: Hit) -> bool:
    """Any other ruling stands on its source alone, which its `detail` names."""
    return hit.verdict not in (None, Verdict.UNVERIFIED)


def _warnings(hit: Hit) -> list[str]:
    return [style(warning, "yellow") for warning in hit.warnings]


def _game(hit: Hit) -> str:
    return "" if hit.game == MAIN_GAME else hit.game


def _aside(*parts: str) -> str:
    text = ", ".join(filter(None, parts))
    return text and " " + style(f"({text})", "dim")


def _shortened(title: str) -> str:
    if len(title) <= BRIEF_TITLE:
        return title
    return title[:BRIEF_TITLE].rsplit(" ", 1)[0] + " ..."


def _marked(snippet: Snippet) -> str:
    text = snippet.text
    for start, end in reversed(snippet.spans):
        text = text[:start] + style(text[start:end], "bold") + text[end:]
    return text
