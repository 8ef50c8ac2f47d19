"""Rasa 2 and 3: a project's layout, its training data in three syntaxes, and its domain."""
