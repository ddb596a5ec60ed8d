"""Accents and symbols, from TeX to Unicode and back."""

import re
import unicodedata
from functools import cache, lru_cache

_ACCENTS = {
    "`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", "u": "\u0306",
    ".": "\u0307", '"': "\u0308", "r": "\u030a", "H": "\u030b", "v": "\u030c", "d": "\u0323",
    "c": "\u0327", "k": "\u0328",
}  # fmt: skip
_LETTERS = {
    "o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "ss": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ",
    "aa": "å", "AA": "Å", "i": "ı", "dj": "đ", "DJ": "Đ",
}  # fmt: skip
_ACCENTED = re.compile(
    r"""(?P<group>\{)?\\(?:
        (?P<accent>[`'^~=."]|[urHvdck](?=[ {]))[ ]?(?P<brace>\{)?
        (?:\\(?P<dotless>[ij])\b[ ]?|(?P<base>[a-zA-Z]))(?(brace)\})
      | (?P<letter>ss|ae|AE|oe|OE|aa|AA|dj|DJ|[oOlLi])(?![a-zA-Z])(?:\{\}|[ ])?
    )(?(group)\})""",
    re.VERBOSE,
)
_SIGN_OF_ACCENT = re.compile(r"""\\(?:[`'^~=."]|[a-zA-Z]{1,2}(?![a-zA-Z]))""")  # a quick first look
_SPECIAL = {
    "\\": r"\textbackslash{}", "{": r"\textbraceleft{}", "}": r"\textbraceright{}",
    "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}",
    ">": r"\textgreater{}", "|": r"\textbar{}", "√": r"$\sqrt{}$",
    **{sign: "\\" + sign for sign in "&%$#_"},
}  # fmt: skip
_NEEDS_ESCAPE = re.compile(r"[\\{}~^<>|&%$#_\x80-\U000effff]")


def decode_accents(text: str) -> str:
    return _ACCENTED.sub(_letter, text) if _SIGN_OF_ACCENT.search(text) else text


def _letter(found: re.Match[str]) -> str:
    if found["letter"]:
        letter = _LETTERS[found["letter"]]
    else:
        base = found["base"] or found["dotless"]
        letter = unicodedata.normalize("NFC", base + _ACCENTS[found["accent"]])
    # In `\emph{\'e}` the braces belong to the command before.
    before = found.string[max(0, found.start() - 20) : found.start()]
    is_argument = found["group"] and re.search(r"\\[a-zA-Z]{3,}$", before)
    return f"{{{letter}}}" if is_argument else letter


@lru_cache(maxsize=64)  # the venue is in every entry
def escape_tex(text: str) -> str:
    """Text that LaTeX prints as it stands."""
    return _NEEDS_ESCAPE.sub(lambda found: _escaped(found[0]), text)


@cache
def _escaped(character: str) -> str:
    if character in _SPECIAL:
        return _SPECIAL[character]
    from pylatexenc.latexencode import get_builtin_uni2latex_dict

    if command := get_builtin_uni2latex_dict().get(ord(character)):
        # These need a font encoding that LaTeX does not load by default.
        if re.match(r"\\(k|dj|DJ|dh|DH|th|TH|guil\w+|quote\w+base)\b", command):
            return unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
        return f"{{{command}}}"
    base = unicodedata.normalize("NFKD", character)[0]
    if base != character and base.isascii():
        return escape_tex(base)
    # Letters of other scripts stay, for XeLaTeX and LuaLaTeX; emoji have no place in TeX.
    return character if character.isalnum() else ""
