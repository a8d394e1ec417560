"""Plan: the protocol and the rules become, for each revision, what to read, write, rewrite or refuse."""
