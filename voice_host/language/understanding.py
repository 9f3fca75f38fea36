"""What some words mean at a moment: the one way from text to commands, for typed lines and speech alike.

1. A template that covers the whole utterance is obeyed. So are two, if the second fits after the first.
2. Otherwise the classifier weighs the words. The host obeys where it is sure, and asks where it is not.
3. What sounds like an answer, but names nothing that the host knows, is an attempt.
4. All else is talk.
"""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from voice_host.engine.common_offers import HOSTS_OWN, YES_OR_NO
from voice_host.engine.messages import Command
from voice_host.engine.offers import IGNORE, Cue, Names
from voice_host.grammar.spelling import fold
from voice_host.language import typed
from voice_host.language.classifier import Guess, chance_of_attempt, classify, weights_in
from voice_host.language.mentions import words_in
from voice_host.language.moment import Moment, Way, is_harmless
from voice_host.language.typed import ParsedLine
from voice_host.language.word_classes import NO, word_classes

_log = logging.getLogger(__name__)

# The classifier's chance from which the host obeys, and from which it asks.
SURE = {Way.TYPED: 0.9, Way.ADDRESSED: 0.8, Way.ANSWERING: 0.9, Way.OVERHEARD: 0.95}
WORTH_ASKING = {Way.TYPED: 0.25, Way.ADDRESSED: 0.15, Way.ANSWERING: 0.45, Way.OVERHEARD: 0.6}
# With no wake word, words that name no card or player could come from any conversation. So they need a higher
# chance, and may have only so many new pairs of words: to be asked about, and to be obeyed as a move, as a
# question about the game, and as what people ask of each other too, such as to speak up.
_OFF_TOPIC = {"ask": (0.7, 3), "move": (0.99, 1), "question": (0.9, 0), "everyday": (0.997, 0)}
_LIKELY = 0.6
_SURE_OF_HALF = 0.95
_ATTEMPT = {Way.TYPED: 0.75, Way.ADDRESSED: 0.75, Way.ANSWERING: 0.93}
_PLAIN_ANSWERS = {offer.name for offer in YES_OR_NO}
_MOST_CUTS = 4
_MOST_WORDS_IN_A_BREATH = 40


@dataclass(frozen=True, slots=True)
class Understanding:
    reason: str
    # In the order in which they were said.
    commands: tuple[Command, ...] = ()
    # The words that were taken for them.
    text: str = ""
    sure: bool = True
    # In free speech, the part of the words that belongs to the tale.
    tale: str = ""
    # `text` has its spelling mended.
    respelt: bool = False
    # With no commands: it was meant for the host all the same.
    attempt: bool = False
    # With no commands: one that this moment does not accept, so that the rules can say why.
    out_of_turn: Command | None = None
    # The classifier's, where the commands are its guess.
    chance: float = 1.0


def understand(text: str, moment: Moment, way: Way) -> Understanding:
    if (rest := typed.after_wake_word(text, moment.book)) is not None and way is not Way.TYPED:
        way = Way.ADDRESSED
    understood = _understand(text, rest or text, moment, way)
    names = " and ".join(command.name for command in understood.commands)
    verb = ("obey" if understood.sure else "ask about") if names else "no command"
    _log.debug("%s: %s %s, because %s", way.value, verb, names, understood.reason)
    return understood


def _understand(text: str, unaddressed: str, moment: Moment, way: Way) -> Understanding:
    parsed = typed.read(text, moment, way)
    if parsed and parsed.command.name == IGNORE:
        return Understanding("it is known to be talk")
    if parsed and not _may_yield(parsed, moment):
        return _of_template(parsed)
    if len(text) > typed.LONGEST_COMMAND:
        return Understanding("it is too long for a command")
    guess = next(iter(classify(unaddressed, moment, way)), Guess((), 0.0, 0))
    guessed = _of_guess(guess, unaddressed, moment, way)
    if parsed:
        is_better = guess.chance >= _LIKELY and guessed.commands and _corrects(guessed, parsed, moment)
        return guessed if is_better else _of_template(parsed)
    # "Cleo played that one" is one command, though "Cleo played that" and "one" would be two.
    is_one = guessed.sure and len(guessed.commands) == 1
    if both := _two_templates(unaddressed, moment, way, anywhere=not is_one):
        return Understanding("each half fits a template", both, text)
    offer = moment.allowed.offer(guessed.commands[0].name) if guessed.commands else None
    # Words that fit a template, though not now, mean just that. But "I like the first one" suits two moments.
    is_expected = bool(offer and offer.cue is Cue.OPEN and guessed.sure)
    stray = _out_of_turn(text, moment, has_guess=bool(guessed.commands)) if way.is_for_host else None
    numbers = len(stray.slots) if stray and not stray.texts("player") else 0
    is_curt = len(text.split()) <= 2
    if is_expected and not (numbers > len(guessed.commands[0].slots) or (numbers and is_curt)):
        return guessed
    if not (stray or moment.allowed.telling) and (both := _two_guesses(unaddressed, moment, way)):
        return Understanding("the classifier is sure of each half", both, text)
    may_be_attempt = way is not Way.OVERHEARD and guess.chance < _LIKELY
    is_attempt = may_be_attempt and chance_of_attempt(unaddressed, moment, way) >= _ATTEMPT[way]
    # Out of turn, any two words pass for a player's name, a card's too.
    is_about_card = is_attempt or (
        offer and offer.asked and offer.cue is Cue.OPEN and guess.chance >= _LIKELY and offer.fields
    )
    is_misread = stray and stray.texts("player") and is_about_card and not moment.allowed.offer(stray.name)
    if stray and not is_misread and not (offer and offer.name == stray.name):
        return Understanding(f"{stray.name} does not fit this moment", out_of_turn=stray)
    if guessed.commands and guessed.sure:
        return guessed
    if way is Way.TYPED and (parsed := typed.read_misspelt(text, moment)):
        reason = "it is a slip away from a template"
        return Understanding(reason, (parsed.command,), parsed.text, sure=False, respelt=True)
    if is_attempt:
        return Understanding("it sounds like an answer, but names nothing known", attempt=True)
    if not guessed.commands and way is Way.ADDRESSED and not moment.allowed.telling:
        return Understanding(f"it is meant for the host, but {guessed.reason}", attempt=True)
    return guessed


def _corrects(guessed: Understanding, parsed: ParsedLine, moment: Moment) -> bool:
    """Whether free text has swallowed another command, or words around a name: "let Carlos join"."""
    if guessed.commands[0].name != parsed.command.name:
        # "My name is Bob" gives a name either way, and is not worth a question.
        return guessed.sure or not guessed.commands[0].texts("player")
    names = " ".join(parsed.command.texts("player")).lower().split()
    return any(word in moment.book.facts.not_names for word in names)


def _out_of_turn(text: str, moment: Moment, has_guess: bool) -> Command | None:
    """Free text fits any words, so it says less than a guess. And "Ben always" is nobody's name."""
    if not (parsed := typed.read_out_of_turn(text, moment.allowed, moment.book)):
        return None
    everyday, players = weights_in(moment.book.folders).everyday, moment.allowed.lists.get("player")
    strangers = set(parsed.command.texts("player")) - set(players.names if isinstance(players, Names) else ())
    is_no_name = any(word in everyday for name in strangers for word in fold(name).split())
    is_dictated = parsed.has_free_text and not strangers
    return None if (is_dictated and has_guess) or is_no_name else parsed.command


def _of_guess(guess: Guess, text: str, moment: Moment, way: Way) -> Understanding:
    reason = f"the classifier gives its best guess a chance of {guess.chance:.2f}"
    # A teller is interrupted only for good reason.
    least = WORTH_ASKING[Way.OVERHEARD if moment.allowed.telling else way]
    if guess.chance < (SURE[way] if guess.is_strange and not way.is_for_host else least):
        return Understanding(reason)
    if moment.allowed.telling and len(text.split()) == 1 and (way is Way.TYPED or guess.chance < SURE[way]):
        return Understanding("a lone word is part of the free speech")
    if not way.is_for_host and _is_exclamation(text, moment) and guess.commands[0].name not in _PLAIN_ANSWERS:
        return Understanding('"no" over and over is an exclamation')
    is_in_tale = moment.allowed.telling and not way.is_for_host
    sure = guess.chance >= SURE[Way.OVERHEARD if is_in_tale else way] and not guess.is_strange
    if not (way.is_for_host or guess.is_on_topic or moment.allowed.telling):
        # As "okay" or "right" is, alone or after other talk.
        is_aside = not guess.commands[0].slots and (guess.offset or (len(text.split()) == 1 and not sure))
        if is_aside or not _is_enough(guess, "ask"):
            return Understanding(f"{reason}, and the words name no card or player")
        offer = moment.allowed.offer(name := guess.commands[0].name)
        kind = "everyday" if name in HOSTS_OWN else "question" if offer and is_harmless(offer) else "move"
        sure = sure and _is_enough(guess, kind)
    tale = text[: guess.offset].rstrip(",;:–- ") if moment.allowed.telling else ""
    phrases = moment.book.commands[guess.commands[0].name]
    # "Where did the bee go? I don't know" may well be the tale.
    if tale and (
        typed.opens_quotation(text[: guess.offset], moment.book)
        or not (phrases.ends_speech or phrases.is_told)
    ):
        sure = False
    return Understanding(
        reason + (", and some of the words are new to it" if guess.new_pairs else ""),
        guess.commands,
        text[guess.offset :],
        sure=sure,
        tale=text if phrases.is_told else tale,
        chance=guess.chance,
    )


def _is_enough(guess: Guess, kind: str) -> bool:
    least_chance, most_new_pairs = _OFF_TOPIC[kind]
    return guess.chance >= least_chance and guess.new_pairs <= most_new_pairs


def _is_exclamation(text: str, moment: Moment) -> bool:
    said, classes = words_in(text), word_classes(moment.book.language)
    return len(said) > 1 and all(classes.get(word.folded) == NO for word in said)


def _of_template(parsed: ParsedLine) -> Understanding:
    return Understanding("it fits a template", (parsed.command,), parsed.text, tale=parsed.tale)


def _may_yield(parsed: ParsedLine, moment: Moment) -> bool:
    phrases = moment.book.commands.get(parsed.command.name)
    return bool(phrases and phrases.yields and parsed.has_free_text)


def _halves(text: str, moment: Moment, anywhere: bool) -> Iterator[tuple[str, str]]:
    """Cut at a mark or an "and", or else between any two words."""
    words = words_in(text)
    if len(words) > _MOST_WORDS_IN_A_BREATH:
        return
    joint = fold(moment.book.facts.and_)
    for at in range(len(words) - 1, 0, -1):
        if words[at].folded == joint and at + 1 < len(words):
            yield text[: words[at].offset], text[words[at + 1].offset :]
        elif anywhere or words[at - 1].mark:
            yield text[: words[at].offset], text[words[at].offset :]


def _two_templates(text: str, moment: Moment, way: Way, anywhere: bool) -> tuple[Command, ...]:
    """Two bare answers are no pair: "the llama, Ben" may well be said to Ben. Nor is "score six"."""
    for first_half, second_half in _halves(text, moment, anywhere):
        state = moment.grammar(way).start.after(fold(first_half))
        first = typed.read(first_half, moment, way) if state and state.is_complete else None
        if first and moment.allowed.telling and not moment.book.commands[first.command.name].ends_speech:
            continue
        if first and not first.has_free_text and (then := _after(first.command, moment)):
            second = typed.read(second_half, then, way if way.is_for_host else Way.ANSWERING)
            if second and _is_pair(first.command, second.command, then):
                offer = moment.allowed.offer(first.command.name)
                is_move = offer and not is_harmless(offer) and typed.is_whole_phrase(first_half, moment)
                if is_move or typed.is_whole_phrase(second_half, then):
                    return first.command, second.command
    return ()


def _two_guesses(text: str, moment: Moment, way: Way) -> tuple[Command, ...]:
    """Only two moves of the moment, each with a card, a number or a name in it."""

    def sure_of(half: str, at: Moment) -> Command | None:
        guess = next(iter(classify(half, at, way)), None)
        if not guess or guess.chance < _SURE_OF_HALF or guess.offset or len(guess.commands) > 1:
            return None
        offer = at.allowed.offer(guess.commands[0].name)
        return guess.commands[0] if offer and offer.asked and guess.commands[0].slots else None

    for first_half, second_half in islice(_halves(text, moment, anywhere=False), _MOST_CUTS):
        first = sure_of(first_half, moment)
        then = _after(first, moment) if first else None
        if first and then and (second := sure_of(second_half, then)) and _is_pair(first, second, then):
            return (first, second) if len(words_in(second_half)) > 1 else ()
    return ()


def _after(command: Command, moment: Moment) -> Moment | None:
    return moment.after(command) if moment.allowed.offer(command.name) else None


def _is_pair(first: Command, second: Command, then: Moment) -> bool:
    """The same command twice is a change of mind, and a second half that only mends belongs to the first."""
    offer = then.allowed.offer(second.name)
    if not offer or second.name in (first.name, IGNORE) or then.book.commands[second.name].mends:
        return False
    return (offer.cue is Cue.WAKE and not second.slots) or then.after(second) is not None
