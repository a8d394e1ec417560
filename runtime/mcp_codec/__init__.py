"""Makes the runtime importable where it is edited, with `runtime/` on the path.

The generator does not copy this file. Whatever is not here, such as `types`, comes from
`generated/`, and so do the package's exports.
"""

from importlib import import_module
from pathlib import Path

_GENERATED = Path(__file__).parents[2] / "generated" / "mcp_codec"

__path__.append(str(_GENERATED))
import_module("._core", __name__).__path__.append(str(_GENERATED / "_core"))
exec((_GENERATED / "__init__.py").read_text(encoding="utf-8"))
