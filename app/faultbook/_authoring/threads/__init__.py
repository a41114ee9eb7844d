"""Turns solved GitHub issues and chats into drafts: `pasted` and `github_export` read them, and `drafting` writes."""
