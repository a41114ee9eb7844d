"""Folders and repositories into the database, and the database into the index."""
