"""The JSON Schemas, checked against files as an editor reads them."""

import json
import re
from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator

from judge.games import GAMES
from judge.library import shipped
from judge.library.files import yaml_files
from judge.library.rulings import ruling_files
from judge.library.schema import schemas


class EditorLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """YAML 1.2, in which dates and words such as `no` are text."""


EditorLoader.yaml_implicit_resolvers = {
    first: [
        (tag, re.compile("^(true|false)$") if tag.endswith("bool") else pattern)
        for tag, pattern in resolvers
        if not tag.endswith("timestamp")
    ]
    for first, resolvers in EditorLoader.yaml_implicit_resolvers.items()
}


@cache
def validator(kind):
    return Draft7Validator(json.loads((shipped.SCHEMA / f"{kind}.schema.json").read_text("utf-8")))


def errors(kind, text):
    found = validator(kind).iter_errors(yaml.load(text, EditorLoader))
    return [f"{error.json_path}: {error.message[:200]}" for error in found]


def test_the_shipped_schemas_match_the_models():
    on_disk = {path.name: path.read_text("utf-8") for path in shipped.SCHEMA.glob("*.json")}
    is_current = on_disk == schemas()
    assert is_current, "Regenerate them with: python -m judge.library.schema"


@pytest.mark.parametrize("kind", ["ruling", "cards", "errata"])
def test_each_is_a_valid_schema(kind):
    Draft7Validator.check_schema(validator(kind).schema)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", ["ruling", "cards", "errata"])
def test_every_shipped_file_is_valid(game, kind):
    home = shipped.RULINGS / game
    paths = ruling_files(home) if kind == "ruling" else yaml_files(home / kind)
    found = {path.name: errors(kind, path.read_text("utf-8")) for path in paths}
    assert not {name: messages for name, messages in found.items() if messages}


SAMPLES = {
    "ruling": """
        id: sample
        game: riftbound
        answer: Yes.
        source: {name: A league, date: 2026-03-30, authority: judge}
        rules: {edition: 1.4, cites: [355.10, 373, 355.10.c]}
        board:
          A: {base: [Daring Poro as poro, {might: 2, exhausted: true}], runes: fury}
        sequence:
          - Prose.
          - refused: B passes
            because: priority
            expect:
              poro: {role: none, stunned: false}
              game: {chain: [poro]}
              events: {unit_died: 0}
        nuances: [Prose., {text: More., correction: {answer: No.}}]
    """,
    "cards": """
        game: riftbound
        set: Made Up
        cards:
          Tin Sentry:
            type: unit
            might: 2
            abilities: [shield 2, {when: hold, of: me, do: {stun: {target: unit, side: enemy}}}]
    """,
    "errata": """
        game: riftbound
        name: A what-if
        effective: 2027-01-15
        cards:
          Daring Poro: {note: It grows., might: 4}
        rules: {countered-card-enables-legion: true}
    """,
}


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_sample_is_valid_until_any_key_is_misspelt(kind):
    text = SAMPLES[kind]
    assert errors(kind, text) == []
    free = {"poro", "game", "Sentry", "Poro"}
    for key in re.finditer(r"[\w-]+(?=:\s)", text):
        if key[0] not in free:
            assert errors(kind, f"{text[: key.end()]}x{text[key.end() :]}"), key[0]


@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [
        ("ruling", "game: riftbound", "game: chess"),
        ("ruling", "because: priority", "because: manners"),
        ("ruling", "answer: Yes.", ""),
        ("cards", "side: enemy", "side: hostile"),
        ("cards", "might: 2", "might: -2"),
        ("errata", "might: 4", "might: lots"),
    ],
)
def test_wrong_values_are_errors(kind, right, wrong):
    assert errors(kind, SAMPLES[kind].replace(right, wrong))


def test_keys_carry_descriptions_for_the_editor():
    step = validator("ruling").schema["definitions"]["riftbound.Step"]["anyOf"][1]["properties"]
    assert all(key["description"] for key in step.values())
    assert step["expect"]["additionalProperties"]["properties"]["might"]["description"]
