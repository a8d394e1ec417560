"""Diff: what changes on the wire from one schema to another."""
