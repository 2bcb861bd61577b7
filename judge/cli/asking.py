"""`judge ask`, and the view of its answer. It is no template, so as not to wait for Jinja2."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from judge.ask.answers import Answer, Basis, PlayedSituation, Related
from judge.cli import terminal, views
from judge.cli.options import AsJson, AsOf, Game, library
from judge.cli.terminal import style
from judge.cli.views import hang
from judge.faults import fault

Nearby = Related | PlayedSituation

MARGIN, SCREEN, LONGEST_BRIEF = 9, 24, 260
# How many rulings come before a situation with one of the cards, and before one with several.
AFTER_RULINGS = (4, 3)
CITATION = re.compile(r"(?<= Rule )([\d.a-z]+): .*")
OTHER_QUESTIONS = "Rulings and rules on nearby questions, whose yes or no may not be yours"


def ask(
    question: Annotated[
        list[str], typer.Argument(metavar="QUESTION...", help="A question, or only cards' names.")
    ],
    game: Game = None,
    as_of: AsOf = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the scenario as a ruling file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Answer a question, by playing it if need be."""
    answer = library().ask(" ".join(question), game=game, as_of=as_of)
    if save:
        _save(answer, save)
    views.report(answer, as_json, view)


def _save(answer: Answer, path: Path) -> None:
    firsts = () if answer.understood else (one.scenario for one in answer.situations)
    text = answer.scenario or next(iter(firsts), None)
    if text is None:
        hint = f" See it played with: judge replay {answer.ruling}" if answer.ruling else ""
        terminal.complain(f"Nothing was played, so {path} was not written.{hint}")
        return
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise fault(f"{path} already exists.", "Give another name, or remove it.") from None
    except OSError as error:
        raise fault(f"Cannot write {path}: {error.strerror}.") from None


def view(answer: Answer) -> str:
    """The first screen has as much as fits of what is likeliest to hold the answer."""
    head = list(_head(answer))
    waiting: list[Nearby] = [*answer.related]
    for number, one in enumerate(answer.situations):
        waiting.insert(AFTER_RULINGS[len(one.cards) > 1] + 2 * number, one)
    first: list[Nearby] = []
    for near in waiting if answer.related else ():
        if not first or _height([*head, *_listed([*first, near], is_brief=True)]) <= SCREEN:
            first.append(near)
    texts = [f"{style(card.name + ':', 'bold')} {card.text}" for card in answer.texts]
    texts = [] if answer.basis is Basis.CARD else texts
    first = first or [one for one in answer.situations[:1] if one.cards[1:]]
    # With no cards' texts between them, the two lists would only repeat their heading.
    first += [one for one in waiting if not (texts or answer.situations or one in first)]
    rest = [one for one in waiting if one not in first]
    shown = _listed(first, is_brief=bool(answer.related))
    return "\n".join([*head, *shown, *[""] * bool(texts), *texts, *_listed(rest, is_brief=False)])


def _height(paragraphs: Sequence[str]) -> int:
    return sum(1 for one in paragraphs for _ in terminal.wrap(one, terminal.columns()))


def _head(answer: Answer) -> Iterator[str]:
    if answer.understood:
        yield style(answer.understood, "bold")
    word, stop, rest = answer.answer.partition(". ")
    yield f"{style(word + stop.strip(), 'green' if answer.understood else 'yellow')} {rest}"
    yield from (style(note, "yellow") for note in answer.notes)
    for number, rule in enumerate(answer.rules):
        yield hang("" if number else "Rules", MARGIN) + f"{rule.number or rule.name} {rule.digest}"
    if answer.assumed:
        yield hang("Assumed", MARGIN) + " ".join(answer.assumed)
    if answer.ruling:
        yield hang("Ruling", MARGIN) + style(f"judge show {answer.ruling}", "cyan")
    if answer.scenario:
        yield style("Played and confirmed. --save FILE keeps the scenario.", "dim")


def _listed(nearby: Sequence[Nearby], *, is_brief: bool) -> Iterator[str]:
    said = _brief if is_brief else str
    related = [one for one in nearby if isinstance(one, Related)]
    situations = [one for one in nearby if isinstance(one, PlayedSituation)]
    yield from ("", style(OTHER_QUESTIONS, "dim")) if related else ()
    for one in related:
        yield hang("-", 2) + style(one.title, "bold")
        yield from (f"  {style(warning, 'yellow')}" for warning in one.warnings)
        unverified = " (unverified)" * (one.verdict == "unverified")
        yield f"  {said(one.text)}{unverified} {style(f'[{one.id}]', 'cyan')}"
    yield from ("", style("Situations that we played", "dim")) if situations else ()
    for played in situations:
        yield hang("-", 2) + style(played.question, "bold")
        yield f"  {_without_digest(played.answer) if is_brief else played.answer}"


def _brief(text: str) -> str:
    """A long answer stops after a whole sentence."""
    end = text.rfind(". ", LONGEST_BRIEF // 2, LONGEST_BRIEF)
    return text if len(text) <= LONGEST_BRIEF or end < 0 else f"{text[: end + 1]} ..."


def _without_digest(text: str) -> str:
    return CITATION.sub(r"\1.", text)
