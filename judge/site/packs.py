"""Thousands of pages as a few files, so that going offline takes few requests."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterator, Mapping

# In characters. A pack is as much as a first visit must fetch to show one page.
LEAST, MOST = 300_000, 1_200_000
ONE_IN = 16


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def packed(pages: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """JSON objects of pages in the order of their addresses, each with its first address.

    Where a pack ends depends on the address that follows, more than on its size. So one new page
    changes one pack or two, and an update fetches no others.
    """
    first, size = "", 0
    members: list[str] = []
    for address in sorted(pages):
        if size > MOST or (size > LEAST and zlib.crc32(address.encode()) % ONE_IN == 0):
            yield first, f"{{{','.join(members)}}}"
            first, size, members = address, 0, []
        members.append(f"{as_json(address)}:{as_json(pages[address])}")
        size += len(members[-1])
    yield first, f"{{{','.join(members)}}}"
