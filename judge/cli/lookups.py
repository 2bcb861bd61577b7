"""The commands that read the store."""

import re
from typing import Annotated

import typer

from judge.api import DEFAULT_LIMIT
from judge.cli import completion, results, views
from judge.cli.options import AsJson, Game, library
from judge.faults import fault, quoted
from judge.names import suggest


def search(
    context: typer.Context,
    query: Annotated[list[str], typer.Argument(metavar="QUERY...", help="Words, or a question.")],
    game: Game = None,
    kind: Annotated[
        str | None,
        typer.Option(
            "--kind",
            metavar="KIND",
            help="Only one of: ruling, card, rule, penalty.",
            autocompletion=completion.kinds,
        ),
    ] = None,
    limit: Annotated[
        int | None, typer.Option(metavar="N", help="Show this many results, all in full.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Search rulings, cards, rules and penalties."""
    for word in query:
        if re.fullmatch(r"--[a-z][\w=-]*", word):
            options = (name for one in context.command.params for name in one.opts if "--" in name)
            raise fault(f"Unknown option {quoted(word)}.", suggest(word, options))
    most = DEFAULT_LIMIT if limit is None else limit
    found = library().search(" ".join(query), game=game, kind=kind, limit=most)
    views.report(found, as_json, lambda clean: results.search(clean, in_full=limit))


def show(
    id: Annotated[
        str, typer.Argument(metavar="ID", help="A ruling's id.", autocompletion=completion.rulings)
    ],
    as_json: AsJson = False,
) -> None:
    """Show a ruling, with its steps, nuances and sources."""
    views.report(library().show(id), as_json, views.template("show"))


def card(
    name: Annotated[
        list[str],
        typer.Argument(metavar="NAME", help="Any of its names.", autocompletion=completion.cards),
    ],
    game: Game = None,
    as_yaml: Annotated[
        bool, typer.Option("--yaml", help="Print the card as an errata file, ready to edit.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show what a card does now, its errata, bans and rulings."""
    if as_yaml:
        views.draft(library().errata_draft(" ".join(name), game=game), as_json)
    else:
        views.report(library().card(" ".join(name), game=game), as_json, views.template("card"))


def cards(game: Game = None, as_json: AsJson = False) -> None:
    """List the card pool, and what the engine supports."""
    views.report({"cards": library().cards(game=game)}, as_json, views.template("cards"))


def bans(
    format: Annotated[
        str | None,
        typer.Option("--format", metavar="FORMAT", help="Such as 2v2: the main one by default."),
    ] = None,
    as_of: Annotated[
        str | None, typer.Option(metavar="DATE", help="A date or an edition: today by default.")
    ] = None,
    game: Game = None,
    as_json: AsJson = False,
) -> None:
    """List a format's banned cards."""
    views.report(library().bans(format, game=game, as_of=as_of), as_json, views.template("bans"))


def rule(
    number: Annotated[
        list[str], typer.Argument(metavar="NUMBER", help="Such as 355.10, or a keyword's name.")
    ],
    game: Game = None,
    edition: Annotated[
        str | None,
        typer.Option("--edition", metavar="EDITION", help="Read the number in this edition."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show a rule in context, with the rulings that cite it."""
    found = library().rule(" ".join(number), game=game, edition=edition)
    views.report(found, as_json, views.template("rule"))


def penalty(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORDS]...", help="What happened. Without any, all are listed."),
    ] = None,
    game: Game = None,
    as_json: AsJson = False,
) -> None:
    """Show an infraction's penalty, upgrades and remedy."""
    found = library().penalty(" ".join(words or ()), game=game)
    views.report(found, as_json, views.template("penalty"))


def briefing(
    game: Game = None,
    limit: Annotated[
        int, typer.Option(metavar="N", help="Show this many of each kind.")
    ] = DEFAULT_LIMIT,
    every: Annotated[bool, typer.Option("--all", help="Show them all.")] = False,
    as_json: AsJson = False,
) -> None:
    """Brief a new judge on what is often got wrong, and what changed."""
    found = library().briefing(game=game, limit=None if every else limit)
    views.report(found, as_json, views.template("briefing"))
