"""Monster Duel: our name for an untitled game that is known only from its help screen."""
