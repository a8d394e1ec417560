"""The generator of mcp-codec. Its interface is the `mcp-codec-gen` command."""

from ._cli import main
from ._version import __version__

__all__ = ["__version__", "main"]
