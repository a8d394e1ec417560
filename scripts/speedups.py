"""Builds the accelerator from `speedups/`, and runs a command with it: `speedups.py [OPTIONS] ARGS`.

ARGS go to Python, as in `speedups.py -m pytest tests/speedups`. The module is put under `.cache/`
and on that command's path only, so the environment itself stays pure Python.
"""

import argparse
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "speedups" / "src"
CACHE = ROOT / ".cache" / "speedups"

_COMPILER = os.environ.get("CC", "cc")
_FLAGS = ("-Wall", "-Wextra", "-Werror", "-g", "-fvisibility=hidden", "-DPy_LIMITED_API=0x030B0000")
_SANITIZE = ("-O1", "-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all")


def build(folder: Path, *flags: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    linking = ("-undefined", "dynamic_lookup") if sys.platform == "darwin" else ()
    command = [_COMPILER, "-shared", "-fPIC", *linking, *_FLAGS, *flags]
    command += [f"-I{sysconfig.get_path('include')}", *map(str, sorted(SOURCE.glob("*.c")))]
    subprocess.run([*command, "-o", folder / "mcp_codec_speedups.abi3.so"], check=True)


def sanitized_environment() -> dict[str, str]:
    """Python itself is not instrumented, so it must load the library first, and use `malloc`."""
    library = subprocess.check_output([_COMPILER, "-print-file-name=libasan.so"], text=True)
    return {
        "LD_PRELOAD": library.strip(),
        "PYTHONMALLOC": "malloc",
        # Python frees little at exit. The tests count references and bytes instead.
        "ASAN_OPTIONS": "detect_leaks=0",
        "UBSAN_OPTIONS": "print_stacktrace=1",
    }


def environment_of(python: str) -> Path:
    """The interpreter of an environment in which `python` can run the accelerator's tests."""
    version = subprocess.check_output([python, "--version"], text=True).split()[-1]
    folder = CACHE / f"venv-{version}"
    subprocess.run([python, "-m", "venv", folder], check=True)
    install = [
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "-c",
        str(ROOT / "constraints.txt"),
    ]
    subprocess.run(
        [folder / "bin" / "pip", *install, "jsonschema", "msgspec", "pytest"], check=True
    )
    return folder / "bin" / "python"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--sanitize", action="store_true", help="with ASan and UBSan; needs GCC")
    parser.add_argument("--python", help="run the same module under this interpreter instead")
    options, arguments = parser.parse_known_args()
    folder = CACHE / ("sanitized" if options.sanitize else "plain")
    try:
        build(folder, *(_SANITIZE if options.sanitize else ["-O3"]))
        python = environment_of(options.python) if options.python else sys.executable
        added = sanitized_environment() if options.sanitize else {}
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"error: cannot build the accelerator or its environment: {error}", file=sys.stderr)
        return 1
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    added |= {"PYTHONPATH": path, "MCP_CODEC_REQUIRE_SPEEDUPS": "1"}
    return subprocess.run([python, *arguments], env=os.environ | added).returncode


if __name__ == "__main__":
    sys.exit(main())
