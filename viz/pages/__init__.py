"""The web pages. `update` applies messages to the `model`, and `screen` describes the result."""
