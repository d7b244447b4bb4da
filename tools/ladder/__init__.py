"""Measures the computer levels: their strength, their speed and their conduct."""
