"""Entries of a long list that sound like the transcript.

A beam search loses "a haunted teddy bear" at its second word if Whisper hears "I wanted teddy bear".
"""

from rapidfuzz import fuzz, process

from voice_host.grammar.automaton import Grammar
from voice_host.grammar.nodes import End, Fork, Letters, Slot
from voice_host.grammar.sounds import sound_key
from voice_host.grammar.spelling import fold
from voice_host.grammar.vocabulary import Value, Vocabulary
from voice_host.recognition.whisper import tuning

# By their letters, which is quick even for the largest deck. These are then compared by sound.
_FIRST_CUT = 150


def shortlist(grammar: Grammar, transcript: str, language: str, beam: tuning.Beam) -> Grammar | None:
    """Only entries that are whole sentences of `grammar`."""
    start, heard = grammar.start, sound_key(transcript, language)
    names = sorted({node.list_name for node in start.nodes if isinstance(node, Slot)})
    alike = [
        (fuzz.ratio(heard, sound_key(spelling, language)), spelling, vocabulary.values[spelling])
        for vocabulary in map(grammar.lists.get, names)
        if isinstance(vocabulary, Vocabulary) and not vocabulary.unbroken and vocabulary.choices > beam.width
        for spelling, _, _ in process.extract(
            fold(transcript), vocabulary.spellings, scorer=fuzz.ratio, limit=_FIRST_CUT
        )
    ]
    chosen: dict[Value, str] = {}
    for likeness, spelling, value in sorted(alike, key=lambda entry: -entry[0]):
        if likeness < beam.least_likeness or len(chosen) == beam.shortlist:
            break
        if value not in chosen and (state := start.after(spelling)) and state.is_complete:
            chosen[value] = spelling
    sentences = Fork([Letters(f"{spelling} ", spelling, End("")) for spelling in chosen.values()])
    return Grammar(sentences, {}) if chosen else None
