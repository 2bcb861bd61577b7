"""The commands for a user's own data."""

from typing import Annotated

import typer

from judge.cli import completion, views
from judge.cli.options import AsJson, Game, library


def import_files(
    files: Annotated[list[str], typer.Argument(metavar="FILE|FOLDER...", help="Errata files.")],
    game: Game = None,
    as_json: AsJson = False,
) -> None:
    """Adopt errata files, so that every verdict follows them."""
    views.report(library().import_files(*files, game=game), as_json, views.template("import"))


def imported(as_json: AsJson = False) -> None:
    """List the errata that you have adopted."""
    views.report({"errata": library().imported()}, as_json, views.template("imported"))


def withdraw(
    name: Annotated[
        list[str],
        typer.Argument(
            metavar="NAME", help="The name in the errata file.", autocompletion=completion.errata
        ),
    ],
    as_json: AsJson = False,
) -> None:
    """Stop applying errata that you adopted."""
    views.report(library().withdraw(" ".join(name)), as_json, views.template("withdraw"))
