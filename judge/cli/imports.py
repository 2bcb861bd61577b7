"""The commands for a user's own data."""

from typing import Annotated

import typer

from judge.cli import completion, terminal, views
from judge.cli.floor import By, Note
from judge.cli.options import AsJson, AsYaml, GameIfUnsaid, library
from judge.faults import fault


def import_files(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE|FOLDER|URL...", help="The format of each is detected."),
    ],
    game: GameIfUnsaid = None,
    leave_out: Annotated[
        list[str] | None,
        typer.Option("--except", metavar="PATH", help="Leave this out. May be repeated."),
    ] = None,
    as_yaml: AsYaml = False,
    as_json: AsJson = False,
) -> None:
    """Import rulings, rules documents, card data, ban lists or errata."""
    terminal.progress("Importing...")
    report = library().import_files(*files, game=game, leave_out=leave_out or ())
    if as_yaml and report.readings:
        from judge.api.replays.card_readings import as_file

        views.draft(as_file(report.readings), as_json)
    else:
        views.report(report, as_json, views.template("import"))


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
    by: By = None,
    note: Note = None,
    superseded_by: Annotated[
        str | None, typer.Option(metavar="ID", help="The floor ruling that takes its place.")
    ] = None,
    erase: Annotated[
        bool, typer.Option("--erase", help="Forget a floor ruling's history too, in this store.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Remove an import or withdraw a floor ruling, keeping a copy."""
    removal = library().remove(*names, by=by, note=note, superseded_by=superseded_by, erase=erase)
    views.report(removal, as_json, views.template("remove"))


def export(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="Where to write the files.")],
    as_json: AsJson = False,
) -> None:
    """Write all that you imported or added, as files that import reads back."""
    if not folder:
        raise fault("No folder is named.", 'Name one, or "." for this one.')
    views.report(library().export(folder), as_json, views.template("export"))
