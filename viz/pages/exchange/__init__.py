"""The exchange with the browser: numbered messages in, changed parts of the screen out."""
