"""What a problem's page knows: its state, and the results that are worked out from it."""
