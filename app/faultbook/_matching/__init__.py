"""Reading to candidates, to evidence, to a verdict."""
