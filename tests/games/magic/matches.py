"""Short ways to write a Magic scenario."""

from datetime import date

from tests import support

OLD, NEW = date(2024, 3, 1), date(2026, 5, 1)


def scenario(ours, theirs, *steps, board=""):
    """Each side is the inside of its mapping, and so is each step."""
    sequence = "".join(f"  - {{{step}}}\n" for step in steps)
    return f"board: {{A: {{{ours}}}, B: {{{theirs}}}, {board}}}\nsequence:\n{sequence}"


def holds(*parts, on=NEW, board=""):
    return support.holds(scenario(*parts, board=board), on, "magic")


def judged(*parts, on=NEW, board=""):
    return support.judged(scenario(*parts, board=board), on, "magic")


def spell(label, effects):
    return f"{{as: {label}, do: [{{{effects}}}]}}"


def creature(label, size, ability):
    power, toughness = size.split("/")
    return f"{{as: {label}, power: {power}, toughness: {toughness}, abilities: [{{{ability}}}]}}"
