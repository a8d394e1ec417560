"""Installs the programs of pins.toml, each into its own cached folder."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).parent
CACHE = (HERE.parents[1] / ".cache" / "interop").resolve()
PINS = tomllib.loads((HERE / "pins.toml").read_text(encoding="utf-8"))


def official_client(revision):
    """The command line of official_client.py, on the Python SDK of that revision."""
    return [official_python(revision), HERE / "official_client.py"]


def official_python(revision):
    """A Python that has the official SDK of that revision."""
    folder, pins = CACHE / f"client-{revision}", PINS[revision]["pip"]
    python = folder / "bin" / "python"
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *pins]
    _install(folder, pins, [sys.executable, "-m", "venv", "--without-pip", folder], pip)
    return python


def official_server(revision):
    """The command line of that revision's server-everything."""
    modules = npm_package(f"server-{revision}", PINS[revision]["npm"])
    return ["node", modules / "@modelcontextprotocol/server-everything/dist/index.js", "stdio"]


def npm_package(name, pins):
    """The node_modules folder of an installation of its own."""
    folder = CACHE / name
    options = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
    _install(folder, pins, ["npm", "install", "--prefix", folder, *options, *pins])
    return folder / "node_modules"


def _install(folder, pins, *commands):
    """Run `commands` in an empty folder, unless the same pins are already installed there."""
    receipt, recipe = folder / "installed.txt", repr((sys.version, pins))
    if receipt.exists() and receipt.read_text(encoding="utf-8") == recipe:
        return
    assert shutil.which(commands[0][0]), f"these tests need {commands[0][0]} on the PATH"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for command in commands:
        done = subprocess.run(command, capture_output=True, text=True, timeout=900)
        assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    receipt.write_text(recipe, encoding="utf-8")
