"""Labelled data: a reader for each file format, chosen by `reading.read`, and augmentation."""
