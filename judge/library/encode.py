"""From dataclasses back to YAML that the decoder reads as the same thing."""

from __future__ import annotations

from dataclasses import fields, is_dataclass
from datetime import date
from enum import Enum
from typing import Any

import yaml

from judge.games.protocol import Card
from judge.library.shapes import keys


def errata_draft(game: str, card: Card, effective: date) -> str:
    """An errata file that changes nothing yet, for a user to edit."""
    name = f"Proposed change to {card.name}"
    cards = {encode(card.name): encode(card)}
    file = {"game": game, "name": name, "effective": effective, "cards": cards}
    return yaml.safe_dump(
        file, sort_keys=False, default_flow_style=None, allow_unicode=True, width=100
    )


def encode(value: Any) -> Any:
    """Plain data, with defaults left out and the key that a record is known by first."""
    if hasattr(value, "to_text"):
        return value.to_text()
    if is_dataclass(value):
        defaults = {field.name: field.default for field in fields(value)}
        leading = getattr(value, "key", None)
        return {
            key.name: encode(part)
            for key in sorted(keys(type(value)).values(), key=lambda key: key.name != leading)
            if (part := getattr(value, key.attribute)) != defaults[key.attribute]
        }
    if isinstance(value, tuple):
        items = [encode(item) for item in value]
        return items[0] if len(items) == 1 and isinstance(value[0], Enum) else items
    if isinstance(value, Enum):
        return value.value
    return str(value) if isinstance(value, str) else value
