"""Downloads, with their pages. A reply is taken whole or not at all."""

from __future__ import annotations

import json
import re
import time
from collections.abc import Iterator
from concurrent.futures import Future
from threading import Thread
from urllib.parse import urlsplit

import httpx

from judge.faults import InputError, fault, quoted, reading
from judge.importers import limits
from judge.importers.containers.gzipped import unpacked

HEADERS = {
    "User-Agent": "judge (card game rulings importer)",
    "Accept": "application/json, */*;q=0.8",
    "Accept-Encoding": "gzip",
}
# Scryfall allows two requests a second for searches and names, and after a 429 none for 30 seconds.
SECONDS_PER_REQUEST = 0.5
SECONDS_AFTER_429 = 30.0
ATTEMPTS = 3
PAGED = re.compile(rb'"(?:has_more|pages|total_pages)"')
TRY_AGAIN = "Try again, or download the file and import that."

# When each host may next be asked, since one import may name many of its addresses.
_next_turn: dict[str, float] = {}


def pages(address: str) -> Iterator[tuple[str, bytes]]:
    """The address and content of each page, from this one to the last."""
    deadline = time.monotonic() + limits.TOTAL_SECONDS
    room = limits.MAX_BYTES
    seen: set[str] = set()
    with httpx.Client(headers=HEADERS, timeout=limits.SILENCE_SECONDS) as client:
        while address:
            with reading(address):
                reply, body = _in_time(client, address, room, deadline)
                data = unpacked(body)
                room -= len(data)
                if room < 0:
                    raise limits.too_large("The download")
                seen.add(address)
                following = _next_page(reply, data, seen)
            yield address, data
            address = following


def _in_time(
    client: httpx.Client, address: str, room: int, deadline: float
) -> tuple[httpx.Response, bytes]:
    """httpx's timeout covers neither the look-up of a name nor a reply that comes in drips."""
    reply: Future[tuple[httpx.Response, bytes]] = Future()

    def download() -> None:
        try:
            reply.set_result(_download(client, address, room, deadline))
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            reply.set_exception(_explained(error))
        except Exception as error:
            reply.set_exception(error)

    Thread(target=download, daemon=True).start()
    try:
        return reply.result(deadline - time.monotonic())
    except TimeoutError:
        cause = f"The download timed out at the limit of {limits.TOTAL_SECONDS:g} seconds."
        raise fault(cause, TRY_AGAIN) from None


def _download(
    client: httpx.Client, address: str, room: int, deadline: float
) -> tuple[httpx.Response, bytes]:
    """Redirects are followed here, since httpx would read each one's body with no limit."""
    url, redirects, attempts = httpx.URL(address), 0, 1
    while redirects <= limits.MAX_REDIRECTS:
        if url.userinfo:
            raise fault("An address with a user name cannot be read.", "Download the file first.")
        if (
            not urlsplit(address).hostname
            or not url.host
            or not 0 < (80 if url.port is None else url.port) < 65536
        ):
            raise httpx.InvalidURL(address)
        time.sleep(max(0, _next_turn.get(url.host, 0) - time.monotonic()))
        _next_turn[url.host] = time.monotonic() + SECONDS_PER_REQUEST
        with client.stream("GET", url) as reply:
            asked = reply.headers.get("Retry-After", "")
            free = time.monotonic() + (float(asked) if asked.isdecimal() else SECONDS_AFTER_429)
            if reply.next_request:
                url, redirects = reply.next_request.url, redirects + 1
                if url.scheme not in ("http", "https"):
                    raise fault(f"The address redirects to {quoted(str(url))}, not http(s).")
            elif reply.status_code == 429 and attempts < ATTEMPTS and free < deadline:
                _next_turn[url.host], attempts = max(free, _next_turn[url.host]), attempts + 1
            else:
                return reply, _body(reply, room)
    raise fault(f"The address redirects more than {limits.MAX_REDIRECTS} times.", "Check it.")


def _body(reply: httpx.Response, room: int) -> bytes:
    """As it was sent, so that it is unpacked within the size limit."""
    if reply.status_code != 200:
        hint = TRY_AGAIN if reply.status_code >= 429 else "Check the address."
        raise fault(f"The server answered {reply.status_code} {quoted(reply.reason_phrase)}.", hint)
    if int(reply.headers.get("Content-Length", 0)) > room:
        raise limits.too_large("The download")
    pieces = []
    for piece in reply.iter_raw():
        pieces.append(piece)
        if reply.num_bytes_downloaded > room:
            raise limits.too_large("The download")
    return b"".join(pieces)


def _explained(error: Exception) -> InputError:
    match error:
        case httpx.TimeoutException():
            silence = f"{limits.SILENCE_SECONDS:g} seconds"
            return fault(f"The download timed out: nothing came for {silence}.", TRY_AGAIN)
        case httpx.ConnectError() | httpx.ProxyError():
            cause = f"Cannot reach the server: {str(error).rpartition('] ')[2]}."
            return fault(cause, "Check the address and your connection.")
        case httpx.InvalidURL() | ValueError():
            return fault("This is not a well-formed http(s) address.", "Check it.")
        case _:
            return fault("The reply was cut short, or is not HTTP that can be read.", TRY_AGAIN)


def _next_page(reply: httpx.Response, data: bytes, seen: set[str]) -> str:
    """Its address, or "" after the last page."""
    here = reply.url
    given = reply.links.get("next", {}).get("url") or _next_in_body(here, data)
    if not given:
        return ""
    try:
        there = here.join(given).copy_with(fragment=None)
    except (httpx.InvalidURL, ValueError):
        raise fault("The next page's address is not well formed.") from None
    if there.netloc != here.netloc or there.scheme not in (here.scheme, "https"):
        cause = f"The next page, {quoted(str(there))}, is on another host."
        raise fault(cause, "Download the pages and import those.")
    if str(there) in seen:
        raise fault(f"The pages run in a loop, back to {quoted(str(there))}.")
    _check_pages(len(seen) + 1)
    return str(there)


def _next_in_body(url: httpx.URL, data: bytes) -> str | None:
    try:
        page = json.loads(data) if PAGED.search(data) else None
    except (ValueError, RecursionError):
        return None  # The reader will say what is wrong with it.
    match page:
        case {"has_more": True, "next_page": str(following)} if following:  # Scryfall
            return following
        case {"page": int(number), **rest}:  # Riftcodex and Grand Archive
            last = rest.get("pages", rest.get("total_pages"))
            _check_pages(last := last if isinstance(last, int) else 0)
            if rest.get("has_more", number < last):
                return str(url.copy_set_param("page", number + 1))
        case {"has_more": True}:
            raise fault("The page says that there are more, but not where.", TRY_AGAIN)
    return None


def _check_pages(count: int) -> None:
    hint = "Ask for larger pages, or for a bulk file."
    limits.check(count, limits.MAX_PAGES, "The address", "pages", hint)
