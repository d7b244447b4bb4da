"""What is kept in the browser, and under which keys. ``nertz.formats`` upgrades it."""
