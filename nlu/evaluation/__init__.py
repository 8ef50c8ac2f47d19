"""Scoring a model's frames against gold labels. Nothing here needs torch."""
