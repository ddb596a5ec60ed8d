"""Bytes to text."""

from pathlib import Path

from confdigest import limits
from confdigest.problems import BadInput


def read_bytes(path: Path) -> bytes:
    try:
        if (size := path.stat().st_size) > limits.FILE_BYTES:
            raise BadInput(
                f"the file has {size // 10**6:,} MB, over the limit of "
                f"{limits.FILE_BYTES // 10**6} MB",
                "Split it, or export fewer fields.",
            )
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"cannot read the file ({error.strerror})", "Check its path.") from error


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # Unrestricted, the library takes short Windows-1252 files for other code pages.
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10).best()
    if best is None:
        raise BadInput("this is not text in UTF-8, UTF-16 or Windows-1252", "Save it as UTF-8.")
    text = str(best)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_text(path: Path) -> str:
    return decode(read_bytes(path))
