"""`mcp-codec bridge`, between this process and small servers."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pytest
from support.bridge_kit import OLD
from support.connection_kit import offer, request, stamped

COMMAND = [sys.executable, "-m", "mcp_codec"]
SERVER = [sys.executable, str(Path(__file__).with_name("moody_server.py"))]
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals")


def call(id, name, **arguments):
    return stamped(id, "tools/call", name=name, arguments=arguments)


def lines(*frames):
    return b"".join(json.dumps(frame).encode() + b"\n" for frame in frames)


def run(*arguments, sent=b""):
    done = subprocess.run(
        [*COMMAND, "bridge", *arguments], input=sent, capture_output=True, timeout=90
    )
    return done.returncode, list(map(json.loads, done.stdout.splitlines())), done.stderr.decode()


class Running:
    def __init__(self, *moods):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        self.process = subprocess.Popen([*COMMAND, "bridge", "--", *SERVER, *moods], **pipes)
        self.watchdog = threading.Timer(90, self.process.kill)
        self.watchdog.start()
        self.pid = int(self.ask(call(0, "pid"))["result"]["content"][0]["text"])

    def send(self, *frames):
        self.process.stdin.write(lines(*frames))
        self.process.stdin.flush()

    def hear(self):
        return json.loads(self.process.stdout.readline())

    def ask(self, frame):
        self.send(frame)
        return self.hear()

    def flood(self, frames):
        """Returns the ids that were written before the bridge stopped reading."""
        written = []

        def write():
            with suppress(OSError, ValueError):
                for frame in frames:
                    self.send(frame)
                    written.append(frame["id"])

        threading.Thread(target=write, daemon=True).start()
        count = -1
        while count < (count := len(written)):
            threading.Event().wait(0.7)
        return written

    def assert_server_is_gone(self):
        if os.name == "posix":
            with pytest.raises(ProcessLookupError):
                os.kill(self.pid, 0)


@pytest.fixture
def start():
    started = []
    yield lambda *moods: started.append(Running(*moods)) or started[-1]
    for one in started:
        one.watchdog.cancel()
        one.process.terminate()
        one.process.wait()
        for pipe in one.process.stdin, one.process.stdout, one.process.stderr:
            with suppress(OSError):
                pipe.close()


def test_it_joins_says_so_and_keeps_other_output_out_of_the_protocol(tmp_path):
    log, word = tmp_path / "log.jsonl", "$HOME; `x` --log"
    log.write_text("an earlier run\n")
    calls = [
        request(id, "tools/call", name=name) for id, name in enumerate(["beep", "beep", "argv"], 1)
    ]
    sent = b"\xef\xbb\xbf" + lines(offer("2024-11-05"), *calls).replace(b"\n", b"\r\n\n").rstrip()
    status, frames, said = run("--log", log, "--", *SERVER, "chatty", word, sent=sent)
    assert (status, [frame["id"] for frame in frames]) == (0, [0, 1, 2, 3])
    assert frames[1]["result"]["content"][0]["type"] == "resource"
    assert frames[3]["result"]["content"][0]["text"] == word
    assert f"joined a client at 2024-11-05 and a server at {OLD}\n" in said
    assert "its own stderr" in said and "stray output: \\x1b[31m[info] Listening\n" in said
    assert said.count("content-lost") == 1 and "repeats of the notes above: 1\n" in said

    records = list(map(json.loads, log.read_text().splitlines()))
    assert [
        record["frame"]
        for record in records
        if record["sender"] != record["connection"] == "client"
    ] == frames
    assert {record["connection"] for record in records} == {"client", "server"}
    checked = subprocess.run([*COMMAND, "check", log], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


def test_a_loss_that_is_not_allowed_is_an_error():
    sent = lines(offer("2024-11-05"), request(1, "tools/call", name="beep"))
    _, (_, answer), said = run("--allow-loss", "hints", *SERVER, sent=sent)
    assert "audio content needs 2025-03-26" in answer["error"]["message"]
    assert "refused: to the client" in said


@pytest.mark.parametrize("mood", ["deaf to the probe", "dies of the probe"])
def test_a_server_that_takes_the_probe_badly_is_served(start, mood):
    assert start(mood).ask(call(1, "beep"))["result"]["resultType"] == "complete"


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        ([], 2, "name the server's command after --"),
        (["--", "./absent", "x"], 127, "cannot start ./absent: "),
        (["--log", ".", "--", *SERVER], 2, "cannot write the log .: "),
    ],
)
def test_what_keeps_it_from_starting_is_told_in_a_line(arguments, status, complaint):
    found, frames, said = run(*arguments)
    assert (found, frames, "Traceback" in said) == (status, [], False)
    assert complaint in said


def test_a_failed_start_leaves_the_earlier_log(tmp_path):
    (log := tmp_path / "log.jsonl").write_text("earlier\n")
    run("--log", log, "--", "./absent")
    assert log.read_text() == "earlier\n"


@pytest.mark.parametrize(("own", "status"), [(3, 3), (0, 1)])
def test_when_the_server_ends_open_requests_get_errors(start, own, status):
    bridge = start()
    bridge.send(call(1, "hang"), call(2, "exit", status=own))
    for id in 1, 2:
        answer = bridge.hear()
        assert answer["id"] == id and f"ended with status {own}" in answer["error"]["message"]
    assert bridge.process.wait() == status


def test_a_server_that_ends_at_once_leaves_no_request_unanswered():
    status, (answer,), _ = run("--", sys.executable, "-S", "-c", "", sent=lines(offer(OLD)))
    assert status == 1 and "ended with status 0" in answer["error"]["message"]


@posix_only
def test_it_needs_no_stderr():
    command = ["sh", "-c", '"$@" 2>&-', "sh", *COMMAND, "bridge", "--", *SERVER]
    done = subprocess.run(command, input=lines(offer(OLD)), capture_output=True, timeout=90)
    assert (done.returncode, json.loads(done.stdout)["result"]["protocolVersion"]) == (0, OLD)


def test_when_the_client_ends_even_a_stubborn_server_is_stopped(start):
    bridge = start("stubborn")
    bridge.send(call(1, "hang"))
    bridge.process.stdin.close()
    assert "the client has gone" in bridge.hear()["error"]["message"]
    assert bridge.process.wait() == 0
    bridge.assert_server_is_gone()


@posix_only
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_on_a_signal_open_requests_get_errors_and_the_server_is_stopped(start, number):
    if signal.getsignal(number) == signal.SIG_IGN:
        pytest.skip("this process, and so the bridge, was started with the signal ignored")
    bridge = start()
    bridge.send(call(1, "hang"))
    bridge.ask(call(2, "pid"))
    bridge.process.send_signal(number)
    assert number.name in bridge.hear()["error"]["message"]
    assert bridge.process.wait() == 128 + number
    assert b"Traceback" not in bridge.process.stderr.read()
    bridge.assert_server_is_gone()


def test_a_line_that_is_too_long_fails_only_its_own_request(start):
    bridge, size = start(), (64 << 20) + 500_000
    answer = bridge.ask(call(1, "pid", padding="x" * size))
    assert answer["id"] == 1 and "bytes" in answer["error"]["message"]
    answer = bridge.ask(call(2, "large", size=size))
    assert answer["id"] == 2 and "bytes" in answer["error"]["message"]
    assert bridge.ask(call(3, "large", size=1))["result"]["content"][0]["text"] == "x"


def test_a_client_that_reads_late_holds_the_server_back_and_loses_nothing(start):
    bridge, size = start(), 400_000
    frames = (call(id, "large", size=size, padding="x" * size) for id in range(60))
    assert len(bridge.flood(frames)) < 50
    answers = (bridge.hear() for _ in range(60))
    assert [(one["id"], len(one["result"]["content"][0]["text"])) for one in answers] == [
        (id, size) for id in range(60)
    ]


@posix_only
def test_a_server_that_stops_reading_holds_the_client_back(start):
    bridge = start()
    bridge.send(call("a", "sleep"))
    assert len(bridge.flood(call(id, "pid", padding="x" * 400_000) for id in range(60))) < 30
    bridge.process.terminate()
    assert bridge.hear()["id"] == "a"
    assert bridge.process.wait() == 128 + signal.SIGTERM
    bridge.assert_server_is_gone()
