"""An ingest that kills its own process."""

import os
import re
import signal
import sys
from functools import cache

from faultbook._library import Library
from faultbook._sources import index_updates

ALL_WRITING = "faultbook/_(storage|sources/(index_updates|sync))"
INDEXING = "faultbook/_(storage/index|sources/index_updates)"


def ingest_until_killed(settings, folder, steps, rebuilds, files):
    """For a child process. A step is the first return from any function in the files that match."""
    is_followed = cache(re.compile(files).search)
    seen = set()

    def count(frame, event, _):
        if event == "return":
            seen.add(frame.f_code.co_qualname.partition(".<locals>")[0])
            if len(seen) == steps:
                os.kill(os.getpid(), signal.SIGKILL)
        return count

    def follow_writing_code(frame, *_):
        frame.f_trace_lines = False
        return count if is_followed(frame.f_code.co_filename) else None

    if rebuilds:
        index_updates._MOST_CHANGES_IN_PLACE = 0
    with Library(settings) as library:
        sys.settrace(follow_writing_code)
        library.ingest([folder])
