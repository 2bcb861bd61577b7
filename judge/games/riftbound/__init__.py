"""Riftbound: a module per chapter of the Core Rules, played from cards written as data."""
