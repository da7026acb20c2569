"""What is drawn for a billiards case: the timeline's types, and the code that builds it."""
