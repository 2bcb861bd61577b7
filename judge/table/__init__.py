"""A table to try things on: a board, lines typed one by one, and a ruling file at the end."""
