"""Expert's judgement. ``tools/tune/simulator`` has the same inputs in C: change both."""
