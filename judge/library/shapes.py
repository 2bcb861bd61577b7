"""How dataclasses look in a file. The decoder and the schemas both read them through this.

- A field's key is its name, less the trailing underscore that a Python keyword needs.
- A field marked `field(metadata={"written": False})` is not in the file. One named `line` is
  given the line on which its record starts.
- `tuple[X, ...]` is a list, and a single X stands for a list of one.
- In a union, a record is known by its `key`, a class attribute naming one of its fields.
- A record with a `from_text` class method may be written as plain text.
- `Annotated[X, "text"]` describes a field, and `Annotated[int, range(...)]` bounds it.
"""

from __future__ import annotations

import dataclasses
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from judge.names import fold


@dataclasses.dataclass(frozen=True)
class Key:
    attribute: str
    name: str
    type: Any
    required: bool


def keys(record: type) -> dict[str, Key]:
    """A record's keys, by their folded names."""
    return _keys(record)


@cache
def _keys(record: type) -> dict[str, Key]:
    hints = get_type_hints(record, include_extras=True)
    return {
        fold(field.name): Key(
            attribute=field.name,
            name=field.name.rstrip("_"),
            type=hints[field.name],
            required=field.default is field.default_factory is dataclasses.MISSING,
        )
        for field in dataclasses.fields(record)
        if field.metadata.get("written", True)
    }


@dataclasses.dataclass(frozen=True)
class Form:
    """A type taken apart: `bare` of its `Annotated` notes, and a union's `members` but None."""

    shape: Any
    bare: Any
    notes: tuple[Any, ...]
    members: tuple[Any, ...]
    origin: Any
    arguments: tuple[Any, ...]
    is_record: bool


# By identity, because hashing a union costs as much as taking it apart. Each form keeps its type.
_FORMS: dict[int, Form] = {}


def form_of(shape: Any) -> Form:
    if id(shape) not in _FORMS:
        bare, *notes = get_args(shape) if get_origin(shape) is Annotated else [shape]
        origin, arguments = get_origin(bare), get_args(bare)
        members = [one for one in arguments if origin in (Union, UnionType) and one is not NoneType]
        is_record = dataclasses.is_dataclass(bare)
        _FORMS[id(shape)] = Form(shape, bare, (*notes,), (*members,), origin, arguments, is_record)
    return _FORMS[id(shape)]


def bounds(notes: tuple[Any, ...]) -> range:
    return next((note for note in notes if isinstance(note, range)), range(-9999, 10000))
