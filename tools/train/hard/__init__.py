"""Tunes the weights of Hard's features."""
