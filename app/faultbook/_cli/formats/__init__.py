"""The formats in which `match` and `run` print an answer."""
