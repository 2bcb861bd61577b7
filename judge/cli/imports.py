"""The commands for a user's own data."""

import sys
from typing import Annotated

import typer

from judge.cli import completion, terminal, views
from judge.cli.options import AsJson, Game, library
from judge.faults import InputError, fault


def import_files(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE|FOLDER|URL...", help="The format of each is detected."),
    ],
    game: Annotated[
        str | None,
        typer.Option(
            "--game",
            metavar="GAME",
            help="The game, where the files do not say: riftbound by default.",
            autocompletion=completion.games,
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Import rulings, rules documents, card data or errata."""
    terminal.progress("Importing...")
    views.report(library().import_files(*files, game=game), as_json, views.template("import"))


def add(
    question: Annotated[
        str | None, typer.Option("--question", "-q", metavar="TEXT", help="What was asked.")
    ] = None,
    answer: Annotated[
        str | None, typer.Option("--answer", "-a", metavar="TEXT", help="What was ruled.")
    ] = None,
    cards: Annotated[
        list[str] | None,
        typer.Option(
            *("--card", "--cards", "-c"),
            metavar="NAME",
            help="A card that it concerns. May be repeated.",
            autocompletion=completion.cards,
        ),
    ] = None,
    event: Annotated[
        str | None, typer.Option("--event", "--source", metavar="NAME", help="Where it was made.")
    ] = None,
    day: Annotated[
        str | None, typer.Option("--date", metavar="DATE", help="When: today by default.")
    ] = None,
    game: Game = None,
    as_json: AsJson = False,
) -> None:
    """Record a ruling made on the floor. Without --answer, it asks."""
    asks_for_cards = answer is None and cards is None
    if answer is None:
        question = _ask("Question") if question is None else question
        answer = _ask("Answer")
        if not answer:
            raise fault("The ruling has no answer.", "Give --answer, or type one when asked.")
    while True:
        cards = [_ask("Cards, if any")] if asks_for_cards else cards
        try:
            ruling = library().add(
                question, answer, cards=cards or (), game=game, event=event, day=day
            )
        except InputError as error:
            # A slip in a name must not cost a judge what was just typed.
            if not (asks_for_cards and any(cards or ()) and sys.stdin.isatty()):
                raise
            terminal.complain(*map(str, error.faults))
        else:
            return views.report(ruling, as_json, views.template("add"))


def _ask(what: str) -> str:
    """The prompt goes to stderr, and only to a person, so that answers can be piped in."""
    if sys.stdin and sys.stdin.isatty():
        print(f"{what}: ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip() if sys.stdin else ""


def imported(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[IMPORT]", help="An import's number or file, to list its records."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List what you have imported or added."""
    views.report(library().imported(name), as_json, views.template("imported"))


def remove(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="NAME...",
            help="A ruling's id, the name of adopted errata, or an import's number or file.",
            autocompletion=completion.imports,
        ),
    ],
    as_json: AsJson = False,
) -> None:
    """Remove what you imported or added, keeping a copy."""
    views.report(library().remove(*names), as_json, views.template("remove"))


def export(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="Where to write the files.")],
    as_json: AsJson = False,
) -> None:
    """Write all that you imported or added, as files that import reads back."""
    if not folder:
        raise fault("No folder is named.", 'Name one, or "." for this one.')
    views.report(library().export(folder), as_json, views.template("export"))
