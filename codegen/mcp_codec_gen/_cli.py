"""The `mcp-codec-gen` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from ._errors import SpecError
from ._generate import PACKAGE, Output, generate
from ._import import imported_files
from ._load.spec import SCHEMA_FILE, bundled_spec
from ._naming import printable
from ._version import __version__
from ._write import apply, changes_for, differing


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    options = _parser().parse_args(arguments)
    try:
        status: int = options.run(options)
    except SpecError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mcp-codec-gen", description="Generate typed, version-gated codecs for MCP."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")

    command = commands.add_parser(
        "import", help="keep a published schema's facts in the spec folder"
    )
    command.add_argument("file", type=Path, metavar="SCHEMA_FILE")
    command.add_argument("--revision", required=True, metavar="NAME", help="usually its date")
    command.add_argument("--spec", type=Path, default=Path("spec"), metavar="DIR")
    command.add_argument(
        "--commit", help="the commit to record (default: that of the file's checkout)"
    )
    command.add_argument(
        "--extension", default="", metavar="NAME", help="import an extension of the revision"
    )
    command.set_defaults(run=_import)

    command = commands.add_parser("generate", help="write the package")
    _add_spec(command)
    command.add_argument("--out", type=Path, default=Path("generated"), metavar="DIR")
    command.add_argument("--docs", type=Path, metavar="DIR", help="also write the reference pages")
    command.add_argument(
        "--package", default=PACKAGE, metavar="NAME", help="a dotted name to vendor it under"
    )
    command.add_argument("--revisions", default="", metavar="A,B", help="only these (default: all)")
    command.add_argument(
        "--check", action="store_true", help="write nothing; fail if the output is stale"
    )
    command.add_argument(
        "--require-decisions", action="store_true", help="fail if a difference has no rule"
    )
    command.set_defaults(run=_generate)
    return parser


def _add_spec(command: argparse.ArgumentParser) -> None:
    local = Path("spec")
    command.add_argument(
        "--spec",
        type=Path,
        default=local if any(local.glob(f"*/{SCHEMA_FILE}")) else bundled_spec(),
        metavar="DIR",
        help="the spec folder (default: ./spec, or else the generator's own)",
    )


def _import(options: argparse.Namespace) -> int:
    files = imported_files(
        options.file,
        options.spec,
        options.revision,
        extension=options.extension,
        commit=options.commit,
    )
    changed = differing(files)
    apply(changed)
    _say(f"{next(iter(files)).parent}: {'imported' if changed else 'up to date'}")
    return 0


def _generate(options: argparse.Namespace) -> int:
    revisions = [name.strip() for name in options.revisions.split(",") if name.strip()]
    output = generate(options.spec, options.package, revisions)
    changes = changes_for(output, options.out, options.docs)
    stale = [*changes.written, *changes.deleted]
    for path in changes.skipped:
        _say(f"{path}: left as it is, since the generator did not write it")
    if not options.check:
        apply(changes.written, changes.deleted)
        _say(f"{options.out}: {f'{len(stale)} files changed' if stale else 'up to date'}")
    _report_undecided(output)
    if options.check and stale:
        for path in stale:
            _say(f"{path}: stale")
        return _fail(f"{options.out} is not what the spec generates; run `make generate`")
    if options.require_decisions and output.undecided:
        return _fail("some differences have no decision in rules.toml")
    return 0


def _report_undecided(output: Output) -> None:
    if output.undecided:
        count = len(output.undecided)
        print(f"\n# Differences with no decision, which writers refuse: {count}. For rules.toml:\n")
        print("\n".join(output.undecided))


def _say(line: str) -> None:
    print(printable(line))


def _fail(message: str) -> int:
    print(f"error: {printable(message)}", file=sys.stderr)
    return 1
