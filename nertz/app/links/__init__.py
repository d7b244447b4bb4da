"""Addresses that start a game, and the links that players send each other."""
