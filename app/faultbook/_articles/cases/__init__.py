"""Finds the cases of a page that holds several, such as a FAQ."""
