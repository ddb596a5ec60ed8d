"""Mends the characters of text that has been through PDFs, web forms and scrapers."""

import html
import re
import unicodedata

# The renderers use planes 15 and 16 as placeholders, so no text may keep those.
FIRST_PLACEHOLDER = 0xF0000
PLACEHOLDER = re.compile("[\U000f0000-\U0010ffff]")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff"
    "\ud800-\udfff\ufffe\uffff\U000f0000-\U0010ffff]"
)
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]{2,10});")
_PARAGRAPH_BREAK = re.compile(r"\n[^\S\n]*\n")
# The domain's rules keep metrics such as "mAP@0.5" and "pass@k.We" out.
EMAIL = re.compile(
    r"(?:mailto:)?(?:\{[\w.,| -]{1,200}\}|(?<![\w.+'-])[\w.+'-]{1,64})@"
    r"(?:[\w-]{1,63}\.){1,6}(?:[a-z]{2,24}|[A-Z]{2,4}|Edu|Com|Org|Net|Gov|Cn|Uk|De)\b(?!:\w)"
)
_ANY_ADDRESS = re.compile(r"(?<![\w.+'/-])[\w.+'/-]+@[\w-]+(?:\.[\w-]+)+")


def visible(text: str) -> str:
    """Without control characters, which are illegal in HTML and XML."""
    return _INVISIBLE.sub("", text)


def clean_line(text: str) -> str:
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]};"), text)
    if not unicodedata.is_normalized("NFKC", text):
        text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        text = unicodedata.normalize("NFC", text)
    if not text.isprintable():
        return " ".join(visible(text).split())
    return " ".join(text.split()) if "  " in text else text.strip()


def clean_prose(text: str) -> str:
    """Like `clean_line`, but a blank line still parts paragraphs."""
    if "\n" not in text:
        return clean_line(text)
    paragraphs = (clean_line(part.replace("\n", " ")) for part in _PARAGRAPH_BREAK.split(text))
    return "\n\n".join(filter(None, paragraphs))


def has_email(text: str) -> bool:
    """Looks only around each @, which is far quicker on a whole file."""
    signs = (found.start() for found in re.finditer("@", text))
    return any(EMAIL.search(text, max(at - 70, 0), at + 150) for at in signs)


def without_any_address(names: str) -> str:
    """In a list of people, whatever has an @ is an address, however it is typed."""
    return _ANY_ADDRESS.sub("", without_emails(names)) if "@" in names else names


def without_emails(text: str, stand_in: str = "") -> str:
    return EMAIL.sub(stand_in, text).strip() if "@" in text else text
