from bs4.dammit import UnicodeDammit

from faultbook._errors import TooLargeError
from faultbook._limits import MIB, PASTE_BYTES


def decode(data: bytes) -> str:
    # A byte order mark decides, then these in turn. Guessing first would take colour codes for another encoding.
    return (data and UnicodeDammit(data, user_encodings=["utf-8", "gb18030"]).unicode_markup) or ""


def decode_paste(data: bytes) -> str:
    if len(data) > PASTE_BYTES:
        raise TooLargeError("The paste", f"{PASTE_BYTES // MIB} MiB")
    text = decode(data)
    # Among line feeds a carriage return redraws a progress bar. Where there are none, it is the line's end.
    return text if "\n" in text else text.replace("\r", "\n")
