"""Rooms under a virtual clock, with the page's own transport between the Python devices."""
