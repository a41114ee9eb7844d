"""Assembles the pages and the API into one ASGI application."""
