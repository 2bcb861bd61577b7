"""The board, lines and properties of a Two Shall Fall ruling file."""
