"""Faultbook runs its migrations itself, on start, inside a transaction that it passes in."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
