# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The `mcp-codec` command."""

from argparse import ArgumentParser
from collections.abc import Sequence

from . import logs


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="mcp-codec", description="Check and convert logs of MCP traffic.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    logs.add_commands(commands)
    options = parser.parse_args(arguments)
    status: int = options.main(options)
    return status
