"""Tunes the weights of Hard and Expert by self-play."""
