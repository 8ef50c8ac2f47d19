"""From text to words, tokens and chunks."""
