"""Proofs of the best strategy. A long one is cut into pieces, which can be saved and shared out."""
