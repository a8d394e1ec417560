"""Merge: the revisions become one protocol, in which each part knows the revisions that have it."""
