"""The commands. Each calls one method of `Judge` and shows what it returns."""

from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

import judge
from judge.cli import terminal

# Each command's module and function, in the order of the help.
COMMANDS = {
    "search": "lookups:search",
    "ask": "asking:ask",
    "show": "lookups:show",
    "card": "lookups:card",
    "cards": "lookups:cards",
    "bans": "lookups:bans",
    "deck": "decks:deck",
    "rule": "lookups:rule",
    "penalty": "lookups:penalty",
    "briefing": "lookups:briefing",
    "check": "replays:check",
    "replay": "replays:replay",
    "history": "replays:history",
    "changes": "replays:changes",
    "import": "imports:import_files",
    "add": "floor:add",
    "edit": "floor:edit",
    "share": "floor:share",
    "imported": "imports:imported",
    "remove": "imports:remove",
    "export": "imports:export",
    "table": "table.command:table",
    "site": "site:site",
    "serve": "site:serve",
    "mcp": "mcp:mcp",
}
# These let unknown options through, because "-1 might" is a query.
QUERIES = ("search", "ask")


def application(arguments: Sequence[str]) -> typer.Typer:
    """Setting up a command takes time, so if the arguments name one it is the only one."""
    app = typer.Typer(
        # Plain help: Rich is slow to import, and reads brackets in users' text as markup.
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True, epilog="Try: judge search zhonya keep buff")(start)
    for name in [one for one in arguments[:1] if one in COMMANDS] or COMMANDS:
        module, function = COMMANDS[name].split(":")
        command = getattr(import_module(f"judge.cli.{module}"), function)
        app.command(name, context_settings={"ignore_unknown_options": name in QUERIES})(command)
    return app


def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Look up card game rulings that a rules engine has replayed."""
    if version or context.invoked_subcommand is None:
        terminal.write(f"judge {judge.__version__}" if version else context.get_help())
        raise typer.Exit
