"""Plays the script aloud to the listener, and recovers from mishearings as a player would."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from voice_host.audio.recordings import RecordingWriter
from voice_host.audio.samples import silence
from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.audio.voices.voice import Voice, VoiceFailed
from voice_host.demo.script import Script, Utterance
from voice_host.engine.messages import Command, Refused, say
from voice_host.language.typed import read_line
from voice_host.recognition.events import Heard
from voice_host.recognition.pipeline import Pipeline
from voice_host.session.captions import Captions
from voice_host.session.conversation import Conversation, Reply
from voice_host.session.game_session import GameSession

# One speed for each try.
_RATES = (1.0, 0.85, 1.1)
_BREATH_SECONDS = 0.4
_SENTENCE_PAUSE_SECONDS = 0.9
# Long enough for the listener to be sure that a sentence is over.
_WAIT_SECONDS = 3.0
_BLOCK = SAMPLE_RATE // 10


@dataclass
class Performance:
    conversation: Conversation
    session: GameSession
    captions: Captions
    pipeline: Pipeline
    voices: Sequence[Voice]
    host_voice: Callable[[str], Samples] | None = None
    recording: RecordingWriter | None = None
    # For each line of the script, whether it was understood the first time.
    first_tries: list[bool] = field(default_factory=list)

    def play(self, script: Script) -> None:
        self._answer(self.conversation.greet())
        while not self.session.table.finished:
            self.first_tries.append(self._deliver(script.next_utterance(self.session.table)))
        self.captions.note(say("demo-result", understood=sum(self.first_tries), lines=len(self.first_tries)))

    def _deliver(self, utterance: Utterance) -> bool:
        moves, wanted = self.session.table.moves, self._outcome(self._meaning(utterance.command))
        for attempt in range(len(_RATES)):
            heard = [one for one in self._speak(utterance, attempt) if one.match]
            if doubted := heard[-1].match if heard and not heard[-1].sure else None:
                is_right = self._outcome(self.conversation.book.command(doubted)) == wanted
                self._speak(Utterance(utterance.player, self._words("yes" if is_right else "no")), attempt)
            if self.session.table.state == wanted:
                return attempt == 0 and not doubted
            self.captions.note(say("demo-misheard" if heard else "demo-unheard"))
            self._put_right(utterance.player, moves)
        self._type(utterance.player, utterance.command)
        return False

    def _outcome(self, command: Command) -> object:
        try:
            return self.session.table.apply(command).state.state
        except Refused:
            return None

    def _put_right(self, player: str, moves: int) -> None:
        """Takes back whatever the host has done by mistake."""
        if self.session.table.ending:
            self._type(player, self._words("no"))
        if self.session.table.paused:
            self._type(player, self._words("continue"))
        if self.session.table.moves > moves:
            self._speak(Utterance(player, f"{self.conversation.book.wake_word}, {self._words('undo')}"), 0)
        while self.session.table.moves > moves:
            self._type(player, self._words("undo"))

    def _speak(self, utterance: Utterance, attempt: int) -> list[Heard]:
        voice = self.voices[(self.session.table.players.index(utterance.player) + attempt) % len(self.voices)]
        sentences = (
            [utterance.tale, utterance.command] if utterance.tale and not attempt else [utterance.command]
        )
        self.captions.player(utterance.player, " ".join(sentences))
        pieces = [_pause(_BREATH_SECONDS)]
        for sentence in sentences:
            try:
                pieces.append(voice.synthesise(sentence.rstrip(".") + ".", _RATES[attempt]))
            except VoiceFailed:
                return []
            pieces.append(_pause(_SENTENCE_PAUSE_SECONDS))
        speech = np.concatenate(pieces[:-1])
        sound = np.concatenate([speech, _pause(_WAIT_SECONDS)])
        heard: list[Heard] = []
        for start in range(0, len(sound), _BLOCK):
            block = sound[start : start + _BLOCK]
            self._record(block)
            for one in self.pipeline.feed(block):
                heard.append(one)
                self.captions.heard(one.text, one.sure)
                self._answer(self.conversation.heard(one))
            if heard and start >= len(speech) and not self.pipeline.hearing_speech:
                break
        return heard

    def _type(self, player: str, line: str) -> None:
        self.captions.player(self.conversation.wording.plain(say("demo-types", player=player)), line)
        self._answer(self.conversation.typed(line))

    def _answer(self, reply: Reply) -> None:
        for speech in reply.speech:
            self.captions.host(speech.text)
            if self.host_voice:
                self._record(self.host_voice(speech.text))
                self._record(_pause(speech.pause_after or _BREATH_SECONDS))
        self.pipeline.listener.listen_for(self.conversation.grammars())
        if reply.speech:
            self.pipeline.listener.open_answers()

    def _record(self, samples: Samples) -> None:
        if self.recording:
            self.recording.write(samples)

    def _meaning(self, words: str) -> Command:
        parsed = read_line(words, self.conversation.allowed(), self.conversation.book)
        assert parsed, words
        return parsed.command

    def _words(self, command: str) -> str:
        return self.conversation.wording.plain(say(f"say-{command}"))


def _pause(seconds: float) -> Samples:
    return silence(round(seconds * SAMPLE_RATE))
