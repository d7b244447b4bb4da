"""What the page can ask for. The command "match.play" is the function ``play`` in match.py."""
