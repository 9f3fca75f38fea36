"""Reads a photo of cards that are laid out in rows."""

from pathlib import Path

from voice_host.decks.format import Locator, Place
from voice_host.decks.importing.entries import Document, Entry, Group, ImportFlags
from voice_host.decks.importing.vocabulary import language_of
from voice_host.decks.texts import counted, quoted
from voice_host.errors import UserError
from voice_host.vision.extra import HOW_TO_INSTALL, can_read_words
from voice_host.vision.faces import Face
from voice_host.vision.geometry import reading_order
from voice_host.vision.look import look, open_file
from voice_host.vision.spelling import joined

# Languages that write compounds as one word, so that a hyphen at a line's end is only a break.
_CLOSED_COMPOUNDS = ("de", "nl", "da", "sv", "no")


def read_photo(file: Path, flags: ImportFlags) -> Document:
    if not can_read_words():
        raise UserError(f"{file}: this is a photo, and the text reader is not installed. {HOW_TO_INSTALL}")
    seen = look(open_file(file), use_codes=False)
    faces = [face for face in seen if face.is_prompt or face.like_a_card or not face.words]
    document = Document(file, "a photo", groups=[Group([], "prompts"), Group([], "cards")])
    compounds = (flags.language or language_of([face.text for face in faces])) in _CLOSED_COMPOUNDS
    doubts = []
    for position, index in enumerate(reading_order([face.quad for face in faces]), 1):
        face = faces[index]
        text = joined(face.lines, compounds)
        entry = Entry(text, _locator(file, position), fault="" if text else "no words can be read on it")
        document.groups[not face.is_prompt].entries.append(entry)
        if text and not face.sure:
            doubts.append(f"{entry.place()}: {quoted(text)}: {_doubt(face)}")
    if not any(face.is_legible for face in faces):
        raise UserError(f"{file}: no cards can be read in this photo. Take it from nearer, in even light.")
    doubts += [
        f"{file}: {quoted(face.text)}: left out, as it looks like no card"
        for face in seen
        if face not in faces
    ]
    document.groups = [group for group in document.groups if group.entries]
    document.notes.append(f"It shows {counted(len(faces), 'card')}.")
    if doubts:
        document.notes.append("\n  ".join(["Please check these, and mend the deck if need be:", *doubts]))
    return document


def _locator(file: Path, position: int) -> Locator:
    return lambda: Place(file, f"card {position}")


def _doubt(face: Face) -> str:
    return f"unsure of {', '.join(map(quoted, face.unsure_words))}" if face.unsure_words else face.doubt
