"""Reads `conversation.toml`, and works out from the schemas where each of its facts holds."""
