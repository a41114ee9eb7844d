"""Tells the team of new questions and of the commonest unanswered errors, through Apprise."""
