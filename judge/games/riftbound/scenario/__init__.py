"""Riftbound in a ruling file: its board, its lines and its properties."""
