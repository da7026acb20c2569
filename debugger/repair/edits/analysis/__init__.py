"""What the operators know of a source: its tree, variables, types and spacing."""
