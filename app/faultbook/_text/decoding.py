from bs4.dammit import UnicodeDammit


def decode(data: bytes) -> str:
    # A byte order mark decides, then these in turn. Guessing first would take colour codes for another encoding.
    return (data and UnicodeDammit(data, user_encodings=["utf-8", "gb18030"]).unicode_markup) or ""
