"""The runner: plays a ruling's scenarios on every branch, for any game, and gives verdicts."""
