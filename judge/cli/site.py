"""The commands for the offline site."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import terminal, views
from judge.cli.options import AsJson, library
from judge.cli.phrases import amounts
from judge.names import counted

if TYPE_CHECKING:
    from socket import socket

    from judge.api.site import Site

WithImports = Annotated[
    bool,
    typer.Option(
        "--with-imports", help="Publish your floor rulings and all that you imported too."
    ),
]
OwnTextOnly = Annotated[
    bool, typer.Option("--own-text-only", help="Leave those out, which is the default.")
]
NoEngine = Annotated[
    bool, typer.Option("--no-engine", help="Fetch nothing, and build only the pages to read.")
]
WITHOUT_ENGINE = (
    "The site has no engine, so it cannot answer questions, play at a table, check decks or "
    "record rulings, and its search is only the quick one."
)
NEEDS_HTTPS = (
    "Phones can install the site and use it offline only over HTTPS. Over plain HTTP it works "
    "while they can reach this computer. The shortest ways to HTTPS are to put the folder from "
    '"judge site DIR" on a static host, or to run "tailscale serve {port}" beside this command.'
)


def site(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="Other files in it are kept.")],
    with_imports: WithImports = False,
    own_text_only: OwnTextOnly = False,
    no_engine: NoEngine = False,
    as_json: AsJson = False,
) -> None:
    """Build the offline site for phones, for any static host."""
    views.report(_build(folder, with_imports, own_text_only, no_engine), as_json, _written)


def serve(
    host: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 opens it to your network."),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free one.")
    ] = 8000,
    with_imports: WithImports = False,
    own_text_only: OwnTextOnly = False,
    no_engine: NoEngine = False,
) -> None:
    """Build the site and serve it, read-only."""
    import signal
    from tempfile import TemporaryDirectory

    from judge.site import server

    # Being told to stop is like Ctrl+C, so that the site's files are cleared away.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Windows deletes no file that a phone is still fetching.
    temporary = TemporaryDirectory(prefix="judge-", ignore_cleanup_errors=True)
    with temporary as folder, server.listen(host, port) as listener:
        built = _build(folder, with_imports, own_text_only, no_engine)
        server.compress(Path(folder))
        link = server.link(listener)
        _show_code(link)
        terminal.show(_serving(listener, link, built))
        server.serve(Path(folder), listener)


def _build(folder: str, with_imports: bool, own_text_only: bool, no_engine: bool) -> Site:
    terminal.progress("Building the site...")
    return library().site(
        folder,
        with_imports=with_imports,
        own_text_only=own_text_only or None,
        with_engine=not no_engine,
    )


def _show_code(link: str) -> None:
    import segno

    # Not every terminal has the blocks that a QR code is drawn with.
    with suppress(UnicodeEncodeError):
        segno.make_qr(link).terminal(compact=True, border=2)


def _written(site: Site) -> str:
    lines = [
        f"Wrote {counted(site.pages, 'page')} to {site.folder}, as {counted(site.files, 'file')} "
        f"of {site.size / 1e6:,.1f} MB in all.",
        "Put the folder on any static host. Phones can install it and use it offline only if "
        "the host has HTTPS. To look at it here, run: judge serve",
    ]
    return "\n".join([*lines, *_contents(site)])


def _contents(site: Site) -> Iterator[str]:
    if site.engine_missing:
        yield terminal.style(f"{WITHOUT_ENGINE} {site.engine_missing}", "yellow")
    if site.has_imports:
        warning = "It holds your floor rulings and all that you imported. Keep it off public hosts."
        yield terminal.style(warning, "yellow")
    if site.left_out:
        yield f"Left out: {amounts([site.left_out])}. To publish those too, add --with-imports."
    if site.doubted:
        yield (
            f"Your imports put {counted(site.doubted, 'library ruling')} in doubt, "
            "which the site marks as unverified."
        )


def _serving(listener: socket, link: str, site: Site) -> str:
    from ipaddress import ip_address

    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    lines = [f"Serving the site, read-only, at {link}"]
    if address.is_loopback:
        lines.append("Only this computer can open it. For the judges' room, add: --host 0.0.0.0")
    else:
        lines.append("Anyone on this network can read it.")
    if address.is_unspecified:
        lines.append("If phones cannot reach that, give them this computer's Wi-Fi address.")
    return "\n".join(
        [*lines, *_contents(site), NEEDS_HTTPS.format(port=port), "Press Ctrl+C to stop."]
    )
