"""Runs an HTTP server that takes a free port of 127.0.0.1, and prints its URL."""

import os
import subprocess
import sys
from contextlib import contextmanager

from support.samples import ROOT

EXAMPLE_SERVER = ROOT / "examples" / "http_server.py"
EXAMPLE_CLIENT = ROOT / "examples" / "http_client.py"
ENVIRONMENT = {**os.environ, "PYTHONPATH": f"{ROOT / 'generated'}{os.pathsep}{ROOT}"}


@contextmanager
def running(program, *arguments, python=sys.executable):
    """Gives the server's URL."""
    command = [python, program, "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT) as server:
        try:
            url = server.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:"), "the server did not start"
            yield url
        finally:
            server.kill()
