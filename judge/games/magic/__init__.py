"""Combat in Magic: The Gathering, for two players."""
