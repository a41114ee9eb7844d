"""Converts a saved web page to Markdown."""
