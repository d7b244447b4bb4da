"""Paired tournaments between computer players, under a virtual clock."""
