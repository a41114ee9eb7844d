"""Processes that start at once, because they are forked from a server that has imported the program."""

import multiprocessing
import os
import sys
from unittest.mock import patch

processes = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
processes.set_forkserver_preload(["programs", "killing", "preloaded"])


def fork(target, *arguments):
    process = processes.Process(target=target, args=arguments)
    # The fork server does not inherit `sys.path`.
    with patch.dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path)):
        process.start()
    return process
