"""Whether speech is a command in the speaker's own words, which no expected sentence covers."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from voice_host.grammar.automaton import Match
from voice_host.grammar.grammars import WAKE, Interpretation
from voice_host.grammar.spelling import fold
from voice_host.recognition import tuning
from voice_host.recognition.context import Context
from voice_host.recognition.decision import Action, Decision
from voice_host.recognition.fillers import filler_words
from voice_host.recognition.recogniser import HeardWording, Recognition


@dataclass(frozen=True, slots=True)
class _Meaning:
    """What the wordings mean: a command that enough of them give, or else what most do. None is talk."""

    meant: Interpretation | None
    # The likeliest of them.
    wording: HeardWording
    share: float
    # The share of the next command.
    rival: float

    @property
    def words(self) -> int:
        return len(self.wording.text.split())

    def fits_sound(self, most_behind: float) -> bool:
        return self.wording.behind <= most_behind * min(self.words, tuning.MOST_WORDS_BEHIND)


def decide_on_wordings(recognition: Recognition, context: Context, found: Decision) -> Decision | None:
    """None where the words say no more than the search for expected sentences has `found`."""
    wordings = recognition.wordings or (HeardWording(recognition.transcript, 1.0, 0.0),)
    text = wordings[0].text
    addressed = context.woken or context.starts_with_wake_word(text)
    in_talk = not context.grammars.endings and context.gap < tuning.SAME_BREATH
    # Whisper hears "thank you" in any noise.
    is_noise = len(filler_words(context.grammars.language).padding(text)) == len(fold(text).split())
    if is_noise or context.leads_into("") or ((context.faint or in_talk) and not addressed):
        return None
    if found.is_settled and not recognition.wordings and _surplus(text, found) <= 0:
        return None
    meaning = _meaning(wordings, context)
    if not meaning or not meaning.fits_sound(tuning.ASK_BEHIND):
        return None
    if meaning.meant and meaning.meant.matches:
        return _on_command(meaning.meant, meaning, recognition, context, found, addressed)
    if addressed:
        return None
    if found.counts:
        return _on_talk(meaning, recognition, context, found)
    # What is left is talk, or an attempt at an answer.
    is_heard = not recognition.unclear or (recognition.wordings and not context.loud)
    return _decision(meaning.meant, "", context, found) if meaning.meant and is_heard else None


def _on_talk(
    meaning: _Meaning, recognition: Recognition, context: Context, found: Decision
) -> Decision | None:
    """The search has found a sentence in what reads as talk."""
    is_plain = not (found.wakes or found.has_free_text or found.talk_share)
    if not (is_plain and recognition.wordings and meaning.share >= tuning.SURE_SHARE):
        return None
    # The search does not find a long word by chance, so wordings that lack it have misheard it.
    lacking = set(fold(found.text).split()) - set(fold(meaning.wording.text).split())
    if any(len(word) >= tuning.LONG_WORD for word in lacking):
        return None
    surplus = _surplus(meaning.wording.text, found)
    if surplus > 1 and not recognition.unclear:
        return Decision(Action.IGNORE, "the expected sentence is only a part of what was said")
    if context.loud:
        return None
    if found.odds < tuning.SURE_ODDS and not recognition.unclear and meaning.share >= tuning.CLEAR_SHARE:
        return Decision(Action.IGNORE, "other words were clearly said")
    # A long sentence is seldom found by chance, and unclear wordings say little against any.
    is_short = len(found.text.split()) < tuning.FEWEST_UNCLEAR_WORDS
    enough = tuning.ODDS_AGAINST_UNCLEAR_TALK if recognition.unclear else tuning.CLEAR_ODDS
    has_more = surplus > (1 if recognition.unclear else 0)
    if found.sure and (has_more or (found.odds < enough and (is_short or not recognition.unclear))):
        return _doubted(found)
    return None


def _on_command(
    meant: Interpretation,
    meaning: _Meaning,
    recognition: Recognition,
    context: Context,
    found: Decision,
    addressed: bool,
) -> Decision | None:
    first, is_found = meant.matches[0], found.counts and not found.wakes
    if first.intent == WAKE:
        return None
    if found.sure and meant.matches == (found.match,):
        # "You are the emotional onion" has a caption in it, and more.
        is_more = _surplus(meaning.wording.text, found) > 0 and not meant.sure
        return _doubted(found) if is_more and found.odds < tuning.CLEAR_ODDS else None
    # After other talk too, a template's words mean what the template says.
    if found.sure and found.talk_share and fold(meant.text) == fold(found.text):
        return None
    # The search has weighed these very words. Wordings add to that, but not to free text or a bare number.
    grammar = context.grammars.woken if context.woken else context.grammars.answers
    analysis = grammar.analyse(meaning.wording.text)
    may_add = recognition.wordings and any(map(str.isalpha, meaning.wording.text))
    if analysis and analysis.match.intent == first.intent and (analysis.free_spans or not may_add):
        return None
    best = next((one for one in recognition.hypotheses[:1] if one.match == first), None)
    agrees = best and best.odds >= tuning.AGREEING_ODDS
    # No word makes "fifteen" likelier than "fifty", so the search knows best how close they are.
    is_close = (
        best and best.lead < tuning.SURE_LEAD and any(isinstance(value, int) for _, value in first.slots)
    )
    is_slight = meaning.words < tuning.FEWEST_UNCLEAR_WORDS or re.search(r"\d\d", meaning.wording.text)
    is_weak = is_slight or context.loud or not recognition.wordings
    is_guess = is_weak and recognition.unclear and not agrees
    is_confirmed = is_found and first == found.match and meant.chance >= tuning.AGREEING_CHANCE
    doubts = {
        "it may be talk": not (meant.sure or is_confirmed),
        "the words were unclear": is_guess or not meaning.fits_sound(tuning.SURE_BEHIND),
        "other words fit too": meaning.share < tuning.SURE_SHARE or meaning.rival > tuning.RIVAL_SHARE,
        "another number fits too": is_close and agrees,
        "the room is loud": context.loud
        and not (is_confirmed and first.slots and found.odds >= tuning.SURE_ODDS),
    }
    doubt = " and ".join(reason for reason, holds in doubts.items() if holds)
    if doubt and is_found and (found.is_settled or first == found.match or is_guess or not meant.sure):
        return None
    if doubt and recognition.unclear and not (addressed or (context.asked and (meant.sure or not is_guess))):
        return None
    is_rival = is_found and found.odds >= tuning.SURE_ODDS and not (found.has_free_text or found.talk_share)
    if is_rival and not _extends(first, found):
        if not found.sure:
            return None
        doubt = "the search is sure of another command"
    return _decision(meant, doubt, context, found)


def _meaning(wordings: tuple[HeardWording, ...], context: Context) -> _Meaning | None:
    if not (interpret := context.grammars.interpret):
        return None
    is_answer = context.asked and context.gap >= tuning.THINKING_PAUSE
    first: dict[tuple[Match, ...] | None, tuple[Interpretation | None, HeardWording]] = {}
    shares: defaultdict[tuple[Match, ...] | None, float] = defaultdict(float)
    for wording in wordings:
        meant = interpret(wording.text, is_answer, context.woken)
        matches = meant.matches if meant else None
        first.setdefault(matches, (meant, wording))
        shares[matches] += wording.share
    commands = [matches for matches, share in shares.items() if matches and share >= tuning.ASK_SHARE]
    likeliest = max(commands or shares, key=shares.__getitem__)
    rival = max((share for other, share in shares.items() if other and other != likeliest), default=0.0)
    return _Meaning(*first[likeliest], shares[likeliest], rival)


def _doubted(found: Decision) -> Decision:
    return replace(found, action=Action.ASK, reason="other words fit better", wait=tuning.WAIT_DOUBTFUL)


def _surplus(text: str, found: Decision) -> int:
    """The words that the expected sentence does not account for."""
    return len(text.split()) - len(found.text.split())


def _extends(match: Match, found: Decision) -> bool:
    """As "the llama first, the snowman second" does "the llama"."""
    return bool(found.match and (match == found.match or set(found.match.slots) < set(match.slots)))


def _decision(meant: Interpretation, doubt: str, context: Context, found: Decision) -> Decision:
    sure = bool(meant.matches) and not doubt
    return Decision(
        Action.ACT if sure else Action.ASK,
        meant.reason + (f", but {doubt}" if doubt else ""),
        meant.text,
        next(iter(meant.matches), None),
        max(found.odds, tuning.SURE_ODDS) if sure else tuning.ASK_ODDS,
        tuning.WAIT_FREE_SPEECH if context.grammars.endings else tuning.WAIT_DOUBTFUL,
        may_grow=True,
        is_transcribed=meant.is_told,
        then=meant.matches[1:],
        interpreted=True,
    )
