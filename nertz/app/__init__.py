"""The app behind the page. Start reading at ``main.py``."""
