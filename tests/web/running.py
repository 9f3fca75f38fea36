"""The real command line with --web, on loopback."""

import json
import re
import shlex
import ssl
import subprocess
import sys
import threading
from http.client import HTTPConnection, HTTPSConnection

from tests.evening import voice_host

PATIENCE = 45
LOOPBACK = ("--bind", "127.0.0.1")
# A second loopback address, which the host takes for another device.
ELSEWHERE = "127.0.0.2"


class RunningHost:
    def __init__(self, flag_line, port=0, module="voice_host"):
        command = [sys.executable, "-m", module, "play", "--text", "--web", *LOOPBACK]
        self.process = subprocess.Popen(
            [*command, "--port", str(port), *shlex.split(flag_line)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.output = ""
        self._grown = threading.Condition()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.url, port = self.wait_for(r"(https?://127\.0\.0\.1:(\d+)/)").groups()
        self.port = int(port)
        self.code = self.wait_for(r"code: (\d{6})")[1]

    def _read(self):
        for line in self.process.stdout:
            with self._grown:
                self.output += line
                self._grown.notify_all()

    def wait_for(self, pattern, after=0):
        with self._grown:
            found = self._grown.wait_for(lambda: re.search(pattern, self.output[after:]), PATIENCE)
        assert found, f"{pattern!r} never came:\n{self.output}"
        return found

    def types(self, *lines):
        """Returns once the host has begun to answer the last line."""
        for line in lines:
            before = len(self.output)
            print(line, file=self.process.stdin, flush=True)
            self.wait_for(r"\n", before)

    def close(self):
        try:
            self.process.stdin.close()
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        self._reader.join()
        self.process.stdout.close()
        assert "Traceback" not in self.output, self.output
        return self.process.returncode


def status_of(save):
    return json.loads(voice_host("status", save, "--json").stdout)


class Caller:
    """A device without a browser."""

    def __init__(self, host, address=ELSEWHERE):
        self._host = host
        self._address = address
        self.cookie = ""

    def open(self, method, path, body=None, **headers):
        route = {"port": self._host.port, "timeout": PATIENCE, "source_address": (self._address, 0)}
        if self._host.url.startswith("https"):
            # The host's certificate is its own.
            connection = HTTPSConnection("127.0.0.1", **route, context=ssl._create_unverified_context())
        else:
            connection = HTTPConnection("127.0.0.1", **route)
        usual = {"Cookie": self.cookie, "Origin": self._host.url.rstrip("/") if method == "POST" else None}
        headers = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        body = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method, path, body, {name: value for name, value in headers.items() if value})
        return connection.getresponse()

    def post(self, path, body, **headers):
        """The status, and the message if there is one."""
        with self.open("POST", path, body, **headers) as response:
            self.cookie = response.getheader("set-cookie", self.cookie).partition(";")[0]
            is_json = response.getheader("content-type") == "application/json"
            return response.status, json.load(response).get("message", "") if is_json else ""

    def page(self, path="/api/seat"):
        with self.open("GET", path) as stream:
            return next_page(stream)

    def tap(self, key, **values):
        return self.post("/api/tap", {"key": key, "stamp": self.page()["stamp"], "values": values})

    def sit(self, player):
        assert self.post("/api/enter", {"code": self._host.code})[0] == 200
        assert self.tap(f"take-{player}")[0] == 200
        return self


def next_page(stream):
    return next(json.loads(line[5:])["page"] for line in stream if line.startswith(b"data: {"))
