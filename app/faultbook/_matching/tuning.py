"""Every number that was tuned on labelled pastes. docs/matching.md says how they make a verdict."""

# Confidences.
SURE = 0.7
WORTH_A_LOOK = 0.28
RUNNER_UP = 0.17
"""Where nothing is sure, the bar for the articles after the first."""
MISFIT = 0.05
"""How far another framework, other hardware or an unaffected version moves an article down."""

# The most that each kind of evidence gives.
MESSAGE = 0.92
NAMING_CODE = 0.75
GENERIC_CODE = 0.22
TOPIC = 0.8
ASIDE = 0.75
"""Each doubt multiplies by this: not the paste's cause, not the article's main error, a word swapped."""

# Messages.
CHANCE_LIKENESS = 0.5
SAME_LIKENESS = 0.78
TELLING_WORDS = 3.0
"""The weight of shared words below which messages agree too easily."""
LATER_SENTENCES = 0.35
"""What a word counts for after the sentences that matter: advice comes and goes between versions."""

# Topics.
NAME = 1.5
EVERYDAY_WORD = 0.6
TITLE_SHARE = 0.35
CHANCE_TOPIC = 0.8
"""The weight of the words that any article shares with any paste."""
MISSING_WORDS = 0.15
UNTRANSLATED = 0.15
"""What an English word counts for that a Chinese article lacks and the glossary does not know."""
