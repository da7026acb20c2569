"""What is drawn for a Balloon case: the timeline's types, and the code that builds it."""
