"""`voice-host play` in a process of its own, on a virtual sound card."""

import json
import os
import subprocess
import sys
import threading
import time

from tests.speech.virtual_devices import wait_until

VOICE_HOST = [sys.executable, "-m", "voice_host"]


def status(save):
    return json.loads(subprocess.check_output([*VOICE_HOST, "status", save, "--json"]))


class LiveHost:
    def __init__(self, sound, *arguments, keyboard=False):
        self.captions = []
        self.started_at = time.perf_counter()
        self.process = subprocess.Popen(
            [*VOICE_HOST, "play", *map(str, arguments)],
            stdin=subprocess.PIPE if keyboard else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, **sound.environment},
            text=True,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self._reader.join()
        self.process.__exit__(None, None, None)

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def has_said(self, words, since=0):
        return any(words in line for line in self.captions[since:] if line.startswith("Host"))

    def wait_for(self, words, since=0):
        wait_until(lambda: self.has_said(words, since), 300, lambda: f"{words!r} after {self.captions}")

    def _read(self):
        for line in self.process.stdout:
            self.captions.append(line.strip())
