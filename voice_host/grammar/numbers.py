"""Whole numbers as they are said."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine


@cache
def _engine(language: str) -> "RbnfEngine | None":
    from unicode_rbnf import RbnfEngine

    try:
        return RbnfEngine.for_language(language.replace("_", "-").partition("-")[0].lower())
    except ValueError:
        return None


def number_words(number: float, language: str) -> list[str]:
    """Each form of the number, the usual one first. Empty for a language that has no rules."""
    if not (engine := _engine(language)):
        return []
    result = engine.format_number(number)
    forms = [result.text, *result.text_by_ruleset.values()]
    return list(dict.fromkeys(form.replace("\N{SOFT HYPHEN}", "") for form in forms))


def ordinal_words(number: int, language: str) -> str:
    """Such as "eighth", or "achte"."""
    engine = _engine(language)
    result = engine.format_number(number, ruleset_names=["spellout-ordinal"]) if engine else None
    return result.text.replace("\N{SOFT HYPHEN}", "") if result else str(number)
