"""Pure functions from the network's scores to a frame."""
