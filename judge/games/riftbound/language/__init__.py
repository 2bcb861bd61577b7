"""The card language: a closed vocabulary in the rulebook's words, with no behaviour of its own.

Each word is a frozen dataclass. `judge.library.shapes` says how one looks in a file.
"""
