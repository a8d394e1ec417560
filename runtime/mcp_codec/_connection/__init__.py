"""`Connection`: the state of one conversation."""
