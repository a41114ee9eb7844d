import itertools
import signal
import subprocess
from functools import partial

import pytest

from backends import ENGINES, on_each_stack
from editions import indexed_edition, stored_edition, write_edition
from forking import fork
from killing import ALL_WRITING, INDEXING, ingest_until_killed
from platforms import posix_only
from programs import PROGRAM


@posix_only
@pytest.mark.parametrize(
    ("database", "engine", "rebuilds", "files"),
    [
        pytest.param("sqlite", "whoosh", False, ALL_WRITING, id="sqlite and whoosh"),
        pytest.param("postgres", "opensearch", False, ALL_WRITING, id="postgres and opensearch"),
        pytest.param("sqlite", "tantivy", False, INDEXING, id="tantivy"),
        *(pytest.param("sqlite", engine, True, INDEXING, id=f"rebuilding {engine}") for engine in ENGINES),
    ],
)
def test_a_kill_at_any_step_leaves_the_old_articles_or_the_new(first_edition, settings, folder, rebuilds, files):
    """The database's steps are the same with every engine, so they are gone through once for each database."""
    library, outcomes = first_edition, set()
    for steps in itertools.count(1):
        old, new = stored_edition(library), steps + 1
        write_edition(folder, new)
        child = fork(ingest_until_killed, settings, folder, steps, rebuilds, files)
        child.join()
        if child.exitcode == 0:
            break
        assert child.exitcode == -signal.SIGKILL
        assert {stored_edition(library), indexed_edition(library)} <= {old, new}
        library.prepare()
        assert indexed_edition(library) == stored_edition(library)
        outcomes.add(stored_edition(library) == new)

    assert outcomes == {False, True}
    assert stored_edition(library) == indexed_edition(library) == new


@on_each_stack
def test_two_ingests_at_once_take_turns_even_on_a_first_start(start, faultbook, folder):
    write_edition(folder, 1)
    ingests = [start("ingest", folder) for _ in range(2)]

    assert [ingest.wait() for ingest in ingests] == [0, 0]
    assert sorted(ingest.stdout.partition(",")[0] for ingest in ingests) == ["0 added", "6 added"]
    assert "Showing 6 of 6." in faultbook("search", "spindle").stdout


@posix_only
@pytest.mark.parametrize(
    ("database", "engine"), [("sqlite", "whoosh"), ("postgres", "whoosh"), ("postgres", "tantivy")]
)
def test_a_full_disk_is_one_clear_line_and_loses_nothing(first_edition, environment, folder):
    """No file may grow past 40 KB. With PostgreSQL it is the index that meets the limit."""
    import resource

    write_edition(folder, 2, padding=" ".join(f"word{number**3:x}" for number in range(6000)))
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (40_000, 40_000))

    done = subprocess.run([*PROGRAM, "ingest", folder], env=environment, preexec_fn=limit, capture_output=True)

    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1), done.stderr
    assert indexed_edition(first_edition) == 1
    assert first_edition.ingest([folder]).refused == []
    assert stored_edition(first_edition) == indexed_edition(first_edition) == 2
