"""A shard of the word index as bytes. static/search/postings.js reads them."""

import zlib

import numpy as np
from msgspec import json
from numpy.typing import NDArray

_BYTES_PER_NUMBER = 5
_AS_GZIP = 31


def packed(header: dict[str, object], numbers: NDArray[np.int64]) -> bytes:
    """Returns a line of JSON, then every number's first byte, then every second, and so on.

    It is gzipped here, since hosts compress only text. Each plane of bytes has a block, and so a
    code, of its own. Looking for repeats other than runs would be slow, and find none.
    """
    planes = numbers.astype("<i8", copy=False).view(np.uint8).reshape(-1, 8).T[:_BYTES_PER_NUMBER]
    packer = zlib.compressobj(wbits=_AS_GZIP, strategy=zlib.Z_RLE)
    blocks = (json.encode(header) + b"\n", *(plane.tobytes() for plane in planes))
    return (
        b"".join([packer.compress(b) + packer.flush(zlib.Z_BLOCK) for b in blocks]) + packer.flush()
    )
