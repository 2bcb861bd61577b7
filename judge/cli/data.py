"""The records of the API as JSON, and as records that are safe to print."""

from __future__ import annotations

import json
from dataclasses import fields, is_dataclass, replace
from datetime import date
from enum import Enum
from functools import cache
from typing import Any

from judge.cli.terminal import harmless


def as_json(record: object) -> str:
    """Each field and property under its own name. Being ASCII, it suits any stream."""
    return json.dumps(record, default=_plain, indent=2)


def _plain(value: Any) -> object:
    if isinstance(value, date):
        return value.isoformat()
    return {name: getattr(value, name) for name in _keys(value.__class__)}


@cache
def _keys(record: Any) -> list[str]:
    """What says which thing a record is comes first."""
    properties = [name for name in dir(record) if isinstance(getattr(record, name), property)]
    names = [*(field.name for field in fields(record)), *properties]
    first = [name for name in ("kind", "id", "game", "question", "answer") if name in names]
    return list(dict.fromkeys(first + names))


def defused(value: Any) -> Any:
    """A copy in which no text can command a terminal. Views see nothing else."""
    if value is None or isinstance(value, (int, Enum)):
        return value
    if isinstance(value, str):
        return harmless(value)
    if isinstance(value, tuple | list):
        return tuple(map(defused, value))
    if isinstance(value, dict):
        return {defused(key): defused(item) for key, item in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{name: defused(item) for name, item in vars(value).items()})
    return value
