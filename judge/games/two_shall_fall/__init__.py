"""Two Shall Fall: its 13 traits, on base rules that we have had to assume."""
