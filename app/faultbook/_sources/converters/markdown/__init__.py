"""Reads Markdown, and rewrites what MyST and MDX add to it."""
