"""Git repositories as sources, through the `git` program."""
