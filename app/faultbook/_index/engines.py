from faultbook._errors import InvalidInputError
from faultbook._index.embedded import EmbeddedIndex
from faultbook._index.protocol import Index
from faultbook._settings import Settings


def open_index(settings: Settings) -> Index:
    if settings.index.lower() == "whoosh":
        from faultbook._index.whoosh_engine import WhooshEngine

        return EmbeddedIndex(settings.data_dir / "index" / "whoosh", WhooshEngine())
    raise InvalidInputError("FAULTBOOK_INDEX must be `whoosh`.")
