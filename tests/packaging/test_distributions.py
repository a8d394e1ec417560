"""The distributions as users get them: in clean environments, outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from support.samples import ROOT
from support.tiny_protocol import commit_all, contents, git

DECODE = """
from mcp_codec import Codec
frame = b'{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"name":"beep"}}'
request = Codec("2025-06-18", role="server").decode(frame)
print(type(request).__name__, request.id, request.params.name)
"""


def run(folder, *command):
    # Neither the checkout's packages nor the variables of the make that started the tests.
    left_out = ("PYTHONPATH", "MAKEFLAGS", "MFLAGS", "ARGS")
    env = {name: value for name, value in os.environ.items() if name not in left_out}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A repository of the checkout's files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    for name in git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split(
        "\0"
    ):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    commit_all(folder)
    return folder


@pytest.fixture(scope="module")
def clone(repository, tmp_path_factory):
    """A fresh clone that lost `generated/`, after `make dist`. That needs what `make test` does."""
    folder = tmp_path_factory.mktemp("clone")
    git(folder, "clone", repository, ".")
    shutil.rmtree(folder / "generated")
    run(folder, "make", "dist", f"PYTHON={sys.executable}")
    return folder


@pytest.fixture(params=["wheel", "git"])
def install(request, repository, clone, tmp_path):
    """Install one distribution in a new environment, and give the names of what came with it."""

    def installed():
        listed = run(tmp_path, "env/bin/pip", "list", "--format=json")
        return {entry["name"] for entry in json.loads(listed)}

    def install(name, fragment=""):
        (wheel,) = clone.glob(f"dist/{name}-*.whl")
        source = wheel if request.param == "wheel" else f"git+{repository.as_uri()}{fragment}"
        run(tmp_path, sys.executable, "-m", "venv", "env")
        before = installed()
        run(tmp_path, "env/bin/pip", "install", source)
        return installed() - before

    return install


def test_make_brings_generated_back_and_builds_six_files(clone):
    assert git(clone, "status", "--porcelain") == ""
    built = clone.glob("dist/mcp_*")
    assert sorted((path.name.partition("-")[0], path.suffix) for path in built) == [
        ("mcp_codec", ".gz"),
        ("mcp_codec", ".whl"),
        ("mcp_codec_gen", ".gz"),
        ("mcp_codec_gen", ".whl"),
        ("mcp_codec_speedups", ".gz"),
        ("mcp_codec_speedups", ".whl"),
    ]


def test_the_codec_needs_msgspec_alone(install, tmp_path):
    assert install("mcp_codec", "#subdirectory=generated") == {"mcp-codec", "msgspec"}
    assert run(tmp_path, "env/bin/python", "-c", DECODE) == "CallToolRequest 7 beep\n"
    assert list(tmp_path.glob("env/lib/*/site-packages/mcp_codec/py.typed"))


def test_the_accelerator_is_used_once_it_is_installed(install, clone, tmp_path):
    assert install("mcp_codec_speedups", "#subdirectory=speedups") == {
        "mcp-codec-speedups",
        "msgspec",
    }
    run(tmp_path, "env/bin/pip", "install", *clone.glob("dist/mcp_codec-*.whl"))
    program = f"{DECODE}import mcp_codec; print(mcp_codec.ACCELERATED)"
    assert run(tmp_path, "env/bin/python", "-c", program) == "CallToolRequest 7 beep\nTrue\n"
    turned_off = run(tmp_path, "env", "MCP_CODEC_PURE_PYTHON=1", "env/bin/python", "-c", program)
    assert turned_off == "CallToolRequest 7 beep\nFalse\n"


def test_one_wheel_of_the_accelerator_serves_every_python(clone):
    versions = {wheel.name.split("-")[1] for wheel in clone.glob("dist/*.whl")}
    assert len(versions) == 1
    assert list(clone.glob(f"dist/mcp_codec_speedups-{versions.pop()}-cp311-abi3-*.whl"))


def test_the_generator_writes_what_the_checkout_holds(install, repository, tmp_path):
    install("mcp_codec_gen")
    run(tmp_path, "env/bin/mcp-codec-gen", "generate", "--out", "out")
    written, held = contents(tmp_path / "out"), contents(repository / "generated")
    assert sorted(written) == sorted(held)
    assert [name for name in held if written[name] != held[name]] == []


@pytest.mark.parametrize("name", ["mcp_codec_gen", "mcp_codec", "mcp_codec_speedups"])
def test_a_wheel_carries_the_licence(clone, name):
    (wheel,) = clone.glob(f"dist/{name}-*.whl")
    with zipfile.ZipFile(wheel) as files:
        (licence,) = [path for path in files.namelist() if path.endswith("/licenses/LICENSE")]
        assert files.read(licence).endswith((ROOT / "LICENSE").read_bytes())


def test_the_archive_holds_what_the_installed_generator_exports(install, clone, tmp_path):
    install("mcp_codec_gen")
    run(tmp_path, "env/bin/mcp-codec-gen", "export", "--out", "out")
    name = f"mcp-codec-export-{run(tmp_path, 'env/bin/mcp-codec-gen', '--version').split()[-1]}"
    run(tmp_path, "tar", "-xzf", clone / f"dist/{name}.tar.gz")
    licence = {"LICENSE": (ROOT / "LICENSE").read_bytes()}
    assert contents(tmp_path / name) == contents(tmp_path / "out") | licence
