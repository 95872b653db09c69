"""Finds a word, phrase or number in a text, but not as part of a longer one. This is the matcher `$word`."""

import re
from decimal import Decimal
from unicodedata import category, name, normalize

_WANTED_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")
# Thousands may be separated by commas or spaces. Since "33 400" may also be two numbers, the text is read both ways.
_NUMBER_FORMS = [
    re.compile(rf"(?<!\d)(?<!\d[.,])(?:[1-9]\d{{0,2}}(?:{separator}\d{{3}})+|[1-9]\d*|0)(?:\.\d+)?(?![.,]?\d)")
    for separator in (",", " ")
]
_SCRIPTS_WITHOUT_SPACES = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR")


def has_word(text: str, word: str) -> bool:
    """Return whether the text holds the word. A number may be written in any usual way: 1500 is in "1,500.00"."""
    text, word = (" ".join(normalize("NFKC", each).split()) for each in (text, word))
    if _WANTED_NUMBER.fullmatch(word):
        return any(_number(text, found) == Decimal(word) for form in _NUMBER_FORMS for found in form.finditer(text))
    start = text.find(word) if word else -1
    while start >= 0:
        before, after = text[max(0, start - 3) : start], text[start + len(word) : start + len(word) + 3]
        # An underscore joins two words, and around a word it is Markdown.
        if not _is_joined(before.rstrip("_")[-1:], word[0]) and not _is_joined(word[-1], after.lstrip("_")[:1]):
            return True
        start = text.find(word, start + 1)
    return False


def _number(text: str, found: re.Match[str]) -> Decimal | None:
    """Return the value of digits in the text, with their sign, or None if they are the end of something else."""
    before = text[max(0, found.start() - 2) : found.start()].rjust(2)
    earlier, previous = before[0], before[1]
    if _is_word_character(previous) or (previous == "." and earlier == " "):
        return None
    # A hyphen after a word or a number joins the two, as in "20-33". Anywhere else it is a minus sign.
    is_negative = previous in "-−" and not _is_word_character(earlier)
    return Decimal(("-" if is_negative else "") + re.sub("[, ]", "", found[0]))


def _is_joined(left: str, right: str) -> bool:
    return _is_word_character(left) and _is_word_character(right)


def _is_word_character(character: str) -> bool:
    """Return whether this is a letter, mark or digit of a script that puts spaces between its words."""
    if not character or category(character)[0] not in "LMN":
        return False
    return not name(character, "").startswith(_SCRIPTS_WITHOUT_SPACES)
