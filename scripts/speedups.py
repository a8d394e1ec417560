"""Builds the accelerator from `speedups/`, and runs Python with it: `speedups.py [OPTIONS] ARGS`.

ARGS go to Python, as in `speedups.py -m pytest tests/speedups`. The module is put under `.cache/`
and on that command's path only, so the environment itself stays pure Python.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "speedups" / "src"
CACHE = ROOT / ".cache" / "speedups"

_COMPILER = shlex.split(os.environ.get("CC", "cc"))
_FLAGS = ("-Wall", "-Wextra", "-Werror", "-g", "-fvisibility=hidden", "-DPy_LIMITED_API=0x030B0000")
_SANITIZE = ("-O1", "-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all")
_TEST_TOOLS = ("jsonschema", "msgspec", "pytest", "pytest-xdist")


def build(folder: Path, *flags: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    linking = ("-undefined", "dynamic_lookup") if sys.platform == "darwin" else ()
    command = [*_COMPILER, "-shared", "-fPIC", *linking, *_FLAGS, *flags]
    command += [f"-I{sysconfig.get_path('include')}", *map(str, sorted(SOURCE.glob("*.c")))]
    subprocess.run([*command, "-o", folder / "mcp_codec_speedups.abi3.so"], check=True)


def sanitized_environment(runtime: str | None) -> dict[str, str]:
    """Python itself is not instrumented, so it must load the library first, and use `malloc`."""
    locate = [*_COMPILER, "-print-file-name=libasan.so"]
    library = runtime or subprocess.check_output(locate, text=True)
    return {
        "LD_PRELOAD": library.strip(),
        "PYTHONMALLOC": "malloc",
        # Python frees little at exit. The tests count references and bytes instead.
        "ASAN_OPTIONS": "detect_leaks=0",
        "UBSAN_OPTIONS": "print_stacktrace=1",
    }


def find_python(version: str) -> str:
    """On the path, or else beside this interpreter, where pyenv, uv and asdf keep the others."""
    name = f"python{version}"
    beside = sorted(Path(sys.base_prefix).parent.glob(f"*/bin/{name}"))
    for candidate in filter(None, [shutil.which(name), *beside]):
        # A version manager's shim is on the path even where it has no interpreter to run.
        if subprocess.run([candidate, "--version"], capture_output=True).returncode == 0:
            return str(candidate)
    raise FileNotFoundError(f"{name} is neither on the path nor beside {sys.base_prefix}")


def environment_of(version: str) -> Path:
    """The interpreter of an environment that can run the accelerator's tests."""
    folder = CACHE / f"venv-{version}"
    subprocess.run([find_python(version), "-m", "venv", folder], check=True)
    options = "--quiet", "--disable-pip-version-check", f"--constraint={ROOT / 'constraints.txt'}"
    subprocess.run([folder / "bin" / "pip", "install", *options, *_TEST_TOOLS], check=True)
    return folder / "bin" / "python"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--sanitize", action="store_true", help="with ASan and UBSan; needs GCC")
    parser.add_argument("--asan", metavar="FILE", help="ASan's library, if not the compiler's")
    parser.add_argument("--python", metavar="3.X", help="run the same module on this version")
    parser.add_argument("--optional", action="store_true", help="with no compiler, run without it")
    options, arguments = parser.parse_known_args()
    if options.optional and not shutil.which(_COMPILER[0]):
        print("left out: the accelerator, since there is no C compiler", file=sys.stderr)
        return subprocess.run([sys.executable, *arguments]).returncode
    folder = CACHE / ("sanitized" if options.sanitize else "plain")
    try:
        unlinked = ["-static-libasan"] if options.asan else []  # GCC then leaves its own out.
        build(folder, *(_SANITIZE if options.sanitize else ["-O3"]), *unlinked)
        python = environment_of(options.python) if options.python else sys.executable
        added = sanitized_environment(options.asan) if options.sanitize else {}
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"error: cannot build the accelerator or its environment: {error}", file=sys.stderr)
        return 1
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    added |= {"PYTHONPATH": path, "MCP_CODEC_REQUIRE_SPEEDUPS": "1"}
    return subprocess.run([python, *arguments], env=os.environ | added).returncode


if __name__ == "__main__":
    sys.exit(main())
