"""The recipe of the base, which is also the shipped model. See `__main__`."""
