"""The commands for the offline site."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import terminal, views
from judge.cli.options import AsJson, library
from judge.cli.phrases import count

if TYPE_CHECKING:
    from socket import socket

    from judge.api.site import Site

OwnTextOnly = Annotated[
    bool,
    typer.Option("--own-text-only", help="Leave out all that was imported, for public hosting."),
]
NEEDS_HTTPS = (
    "Phones can install the site and use it offline only over HTTPS. Over plain HTTP it works "
    "while they can reach this computer. The shortest ways to HTTPS are to put the folder from "
    '"judge site DIR" on a static host, or to run "tailscale serve {port}" beside this command.'
)


def site(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="Other files in it are kept.")],
    own_text_only: OwnTextOnly = False,
    as_json: AsJson = False,
) -> None:
    """Build the offline site for phones, for any static host."""
    terminal.progress("Building the site...")
    views.report(library().site(folder, own_text_only=own_text_only), as_json, _written)


def serve(
    host: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 opens it to your network."),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free one.")
    ] = 8000,
    own_text_only: OwnTextOnly = False,
) -> None:
    """Build the site and serve it, read-only."""
    import signal
    from tempfile import TemporaryDirectory

    from judge.site import server

    # Being told to stop is like Ctrl+C, so that the site's files are cleared away.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with server.listen(host, port) as listener, TemporaryDirectory(prefix="judge-") as folder:
        terminal.progress("Building the site...")
        built = library().site(folder, own_text_only=own_text_only)
        server.compress(Path(folder))
        terminal.show(_serving(listener, built))
        server.serve(Path(folder), listener)


def _written(site: Site) -> str:
    lines = [
        f"Wrote {count(site.pages, 'page')} to {site.folder}, as {count(site.files, 'file')} "
        f"of {site.size / 1e6:,.1f} MB in all.",
        "Put the folder on any static host. Phones can install it and use it offline only if "
        "the host has HTTPS. To look at it here, run: judge serve",
    ]
    if site.has_imports:
        warning = "It holds the text that you imported. For a public host, add --own-text-only."
        lines.append(terminal.style(warning, "yellow"))
    return "\n".join(lines)


def _serving(listener: socket, site: Site) -> str:
    import socket
    from ipaddress import ip_address

    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    name = f"[{host}]" if address.version == 6 else host
    if address.is_unspecified:
        name = socket.gethostname()
    lines = [f"Serving the site, read-only, at http://{name}:{port}/"]
    if address.is_loopback:
        lines.append("Only this computer can open it. For the judges' room, add: --host 0.0.0.0")
    else:
        imports = ", your imports included" if site.has_imports else ""
        lines.append(f"Anyone on this network can read it{imports}.")
    if address.is_unspecified:
        lines.append("If phones do not know that name, give them this computer's IP address.")
    return "\n".join([*lines, NEEDS_HTTPS.format(port=port), "Press Ctrl+C to stop."])
