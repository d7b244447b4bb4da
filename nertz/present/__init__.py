"""What a screen shows, worked out from the state and changing nothing."""
