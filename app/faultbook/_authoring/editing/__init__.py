"""The editor's articles, which live in the database, and team notes on the articles of other sources."""
