"""What `solve`, `run` and `play` do with --boards."""
