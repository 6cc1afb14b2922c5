"""Bytes as text, for uploads and settings files alike."""

import re

import chardet

_USUAL = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252".split()
_OTHER_SCRIPTS = "cp1251 cp932 gb18030".split()


def decoded(data: bytes) -> str:
    """Return the text of a file, in whichever usual encoding it was saved."""
    # A list of names is too little to go on: chardet takes the ñ of Núñez for Cyrillic.
    likely = _USUAL + _OTHER_SCRIPTS if re.search(rb"[\x80-\xff]{3}", data) else _USUAL
    # By default it reads only the start, and would miss an accent in a later row.
    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=likely)
    return data.decode(found["encoding"] or "cp1252", "replace")
