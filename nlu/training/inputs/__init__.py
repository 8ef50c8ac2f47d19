"""From a corpus to batches of arrays."""
