import pytest

from editions import write_edition


@pytest.fixture
def first_edition(library, folder):
    write_edition(folder, 1)
    library.ingest([folder])
    return library
