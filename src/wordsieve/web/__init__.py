"""The server: who may ask, how much, and in what order. service/ gives the answers."""
