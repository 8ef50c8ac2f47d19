"""Offline training. `run.train` is the way in. It needs the `train` extra."""
