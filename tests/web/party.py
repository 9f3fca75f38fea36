"""A host with seats in this process: no threads, no network, and a clock that the test turns."""

import json
from pathlib import Path

from tests.evening import Evening
from voice_host.cli.serving import game_pages
from voice_host.recognition.events import Heard
from voice_host.session.conversation import Reply
from voice_host.session.loop import Host, Typed
from voice_host.web.address import Address
from voice_host.web.gateway import Gateway
from voice_host.web.page_store import DISPLAY, PageStore
from voice_host.web.seat_controller import Tap
from voice_host.web.seat_registry import SeatRegistry, device_of


class _AtOnce(Host):
    def post(self, message):
        self._take(message)


class _Terminal:
    def __init__(self):
        self.lines = []

    def host(self, line):
        self.lines.append(line)

    note = host

    def player(self, name, text):
        self.lines.append(f"{name}: {text}")


class Party:
    def __init__(self, flag_line, room=None):
        self.evening = Evening(flag_line)
        self.now = 0.0
        self.terminal = _Terminal()
        self.host = _AtOnce(self.evening.conversation, self.terminal, room)
        resumed = "--resume" in flag_line
        self.registry = SeatRegistry.beside(self.save) if resumed else SeatRegistry.new()
        self.gateway = Gateway(
            self.host, self.registry, Address("192.168.1.20", 8000), PageStore(lambda: self.now), game_pages()
        )
        self.host.watchers.append(self.gateway)
        self.gateway.changed("", Reply())
        self.phones = []

    @property
    def save(self) -> Path:
        return self.evening.conversation.session.save.file

    @property
    def display(self):
        return json.loads(self.gateway.page_store.page(DISPLAY))["page"]

    @property
    def said(self):
        return " ".join(map(str, self.terminal.lines))

    def hears_unsure(self, words):
        conversation = self.evening.conversation
        conversation.heard(Heard(0, 1, words, conversation.grammars().answers.parse(words), False))
        self.gateway.changed("", Reply())

    def types(self, *lines):
        for line in lines:
            self.host.post(Typed(line))

    def phone(self, token=None):
        self.phones.append(Phone(self, token or self.gateway.admit().result(0)))
        self.wait(0)
        return self.phones[-1]

    def seat(self, *players):
        phones = [self.phone() for _ in players]
        for phone, player in zip(phones, players, strict=True):
            phone.tap(f"take-{player}")
        return phones

    def wait(self, seconds):
        self.now += seconds
        for phone in self.phones:
            if phone.awake:
                self.gateway.page_store.seen(phone.device)
        self.gateway.ticked()


class Phone:
    def __init__(self, party, token):
        self._gateway = party.gateway
        self.token = token
        self.device = device_of(token)
        self.awake = True

    @property
    def received(self):
        return self._gateway.page_store.page(self.device)

    @property
    def page(self):
        return json.loads(self.received)["page"]

    @property
    def parts(self):
        return {part["key"]: part for part in within(self.page)}

    @property
    def hand(self):
        return [
            part["text"].partition(": ")[2] for key, part in self.parts.items() if key.startswith("slot-")
        ]

    @property
    def notice(self):
        return self.page["notices"][-1][1]

    @property
    def top(self):
        """The keys of all that is under the host's question."""
        return [part["key"] for part in within(self.page["parts"][0])]

    def send(self, key, stamp=None, **values):
        return self._gateway.tap(self.device, Tap(key, stamp or self.page["stamp"], values)).result(0)

    def tap(self, key, **values):
        outcome = self.send(key, **values)
        assert not outcome.refused, outcome.message
        return outcome.message

    def is_refused(self, key, **values):
        outcome = self.send(key, **values)
        assert outcome.refused
        return outcome.message


def within(part):
    for inner in part.get("parts", ()):
        yield inner
        yield from within(inner)
