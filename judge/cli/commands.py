"""The commands. Each calls one method of `Judge` and shows what it returns."""

import re
from typing import Annotated

import typer

import judge
from judge.api import DEFAULT_LIMIT, Judge
from judge.cli import completion, terminal, views
from judge.faults import fault, quoted
from judge.names import suggest

NOT_OK = 1

app = typer.Typer(
    # Plain help: Rich is slow to import, and reads brackets in users' text as markup.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object instead of text.")]
Game = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="Only this game.", autocompletion=completion.games),
]
AsOf = Annotated[
    str | None,
    typer.Option(metavar="DATE", help="Play the rules and cards of a date or an edition."),
]


def _judge() -> Judge:
    return Judge(on_build=lambda: terminal.progress("Replaying the library to build the store..."))


@app.callback(invoke_without_command=True, epilog="Try: judge search zhonya keep buff")
def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Look up card game rulings that a rules engine has replayed."""
    if version or context.invoked_subcommand is None:
        terminal.write(f"judge {judge.__version__}" if version else context.get_help())
        raise typer.Exit


# Unknown options are let through because "-1 might" is a query.
@app.command(context_settings={"ignore_unknown_options": True})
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
    """Search rulings, cards and rules."""
    for word in query:
        if re.fullmatch(r"--[a-z][\w=-]*", word):
            options = (name for one in context.command.params for name in one.opts if "--" in name)
            raise fault(f"Unknown option {quoted(word)}.", suggest(word, options))
    most = DEFAULT_LIMIT if limit is None else limit
    found = _judge().search(" ".join(query), game=game, kind=kind, limit=most)
    views.report(found, as_json, lambda clean: views.search(clean, in_full=limit))


@app.command()
def show(
    id: Annotated[
        str, typer.Argument(metavar="ID", help="A ruling's id.", autocompletion=completion.rulings)
    ],
    as_json: AsJson = False,
) -> None:
    """Show a ruling, with its steps, nuances and sources."""
    views.report(_judge().show(id), as_json, views.template("show"))


@app.command()
def card(
    name: Annotated[
        list[str],
        typer.Argument(metavar="NAME", help="Any of its names.", autocompletion=completion.cards),
    ],
    game: Game = None,
    as_json: AsJson = False,
) -> None:
    """Show what a card does now, its errata and its rulings."""
    views.report(_judge().card(" ".join(name), game=game), as_json, views.template("card"))


@app.command()
def cards(game: Game = None, as_json: AsJson = False) -> None:
    """List the card pool, and what the engine supports."""
    views.report({"cards": _judge().cards(game=game)}, as_json, views.template("cards"))


@app.command()
def check(
    targets: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ID|FILE|FOLDER]...",
            help="The rulings: the whole library by default.",
            autocompletion=completion.rulings,
        ),
    ] = None,
    game: Game = None,
    as_of: AsOf = None,
    as_json: AsJson = False,
) -> None:
    """Replay rulings, and report which hold."""
    report = _judge().check(*targets or (), game=game, as_of=as_of)
    views.report(report, as_json, views.template("check"))
    if not (report.ok or report.in_the_past):
        raise typer.Exit(NOT_OK)


@app.command()
def replay(
    target: Annotated[
        str,
        typer.Argument(metavar="ID|FILE", help="The ruling.", autocompletion=completion.rulings),
    ],
    nuance: Annotated[
        int | None, typer.Option(metavar="N", help="Replay this nuance instead of the answer.")
    ] = None,
    correction: Annotated[
        bool, typer.Option("--correction", help="Replay the answer's or the nuance's correction.")
    ] = False,
    as_of: AsOf = None,
    as_json: AsJson = False,
) -> None:
    """Replay one ruling event by event, with rules and boards."""
    played = _judge().replay(target, as_of=as_of, nuance=nuance, correction=correction)
    views.report(played, as_json, views.template("replay"))
