"""Finds passwords that a sentence or a table gives away, where no `name: value` marks them.

Such a place holds ordinary words too, so a value counts only if it is spelt as no word, date or address is.
"""

import re
from collections.abc import Iterator
from itertools import filterfalse

from toolconform.targets.secrecy import is_surely_secret_name

_NOUN = r"\b(?:password|passphrase|passcode)"
_OF_WHAT = r"(?:\ (?:for|of|on|to)(?:\ \S+){1,4}?)?"
_SENTENCES = re.compile(
    rf"""(?ix) {_NOUN} {_OF_WHAT} \ (?:is|was|will\ be) (?:\ now|\ still)? :?\ (\S+)
    | {_NOUN} {_OF_WHAT} (?:\ is|\ was|\ has\ been)? \ (?:set|reset|changed|updated)\ to\ (\S+)
    | \b(?:set|reset|changed?|updated?) (?:\ \S+){{0,3}}? \ {_NOUN} {_OF_WHAT} \ to\ (\S+)
    | \b(?:with|using|use|and|try) (?:\ the|\ my)? \ {_NOUN} \ (\S+)
    | (?<!\S) (\S++) \ (?:as|is) \ (?:the|my|your|a) (?:\ new)? \ {_NOUN} (?!\ [a-z]) """
)
_HEADING_ENDS = ("password", "passwd", "passphrase", "pwd", "secret", "key", "token")
_CELL_BORDER = re.compile(r"[|\t]|,(?! )")
_RULE = re.compile(r"[ |+:-]+")  # the line under a table's headings
_HEADING = re.compile(r"[\w-]{1,40}( [\w-]{1,40})?")
# A letter, and a digit or a symbol inside it.
_PASSWORD = re.compile(r"(?=.*[A-Za-z])(?=.*(?:\d|[!#$%&*@^]\w))\S{6,128}")
_ORDINARY = re.compile(
    r"""(?ix) .*@[\w-]+\.[a-z.]+ | .*[/\\(=].* | .*\.[a-z]{2,4}              # an address, a path, code or a file
    | v?\d[\d.:+-]*(?:T[\d.:+-]+)?(?:[a-z]{1,2}|-[a-z-]+|days|chars|bits)?   # a version, a date or an amount
    | (?:sha|md|base|argon|pbkdf|aes|utf|oauth|rfc|iso)-?\d.*                # a standard"""
)
_MARKUP = "\"'`*“”‘’()"


def passwords_in(text: str) -> Iterator[str]:
    """Yield the passwords of "log in with the password hunter2!x", and of a table's column or row `Password`."""
    lowered = text.lower()
    candidates = [found[found.lastindex or 0] for found in _SENTENCES.finditer(text)] if "pass" in lowered else []
    if any(word in lowered for word in _HEADING_ENDS):
        candidates += _cells_under_secret_names(text)
    for written in candidates:
        value = written.lstrip(_MARKUP).rstrip(_MARKUP + ".,;:!?")
        if _PASSWORD.fullmatch(value) and not _ORDINARY.fullmatch(value):
            yield value


def _cells_under_secret_names(text: str) -> Iterator[str]:
    """Yield each cell of Markdown, HTML, CSV or tab-separated text whose column or row has a secret's name."""
    if "</td>" in text:
        text = re.sub(r"</t[dh]>", "|", " ".join(text.split())).replace("</tr>", "\n")
        text = re.sub(r"<[^<>]*+>", "", text)
    width = 0
    secret_columns: list[int] = []
    for line in filterfalse(_RULE.fullmatch, text.splitlines()):
        cells = [cell.strip(_MARKUP + " ") for cell in _CELL_BORDER.split(line)]
        filled = list(filter(None, cells))
        is_body = len(cells) == width
        is_labelled_row = len(filled) == 2 or (is_body and len(filled) > 2)
        if is_labelled_row and _names_secret(filled[0]):
            yield filled[1]
        if is_body:
            yield from (cells[column] for column in secret_columns)
        else:
            width = len(cells) if len(filled) > 1 else 0
            secret_columns = [column for column, cell in enumerate(cells) if _names_secret(cell)]


def _names_secret(cell: str) -> bool:
    """Return whether a cell is a heading that ends in a secret's name: `DB password`, and not `Password hint`."""
    return cell.lower().endswith(_HEADING_ENDS) and bool(_HEADING.fullmatch(cell)) and is_surely_secret_name(cell)
