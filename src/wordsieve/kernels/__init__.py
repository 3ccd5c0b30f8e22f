"""What is compiled, and the one interface for calling it: arrays in, numbers out."""
