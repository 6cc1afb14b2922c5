"""Bytes as text, for uploads and settings files alike."""

import chardet

_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252 cp1251 cp932 gb18030".split()


def decoded(data: bytes) -> str:
    """Return the text of a file, in whichever usual encoding it was saved."""
    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS)
    return data.decode(found["encoding"] or "cp1252", "replace")
