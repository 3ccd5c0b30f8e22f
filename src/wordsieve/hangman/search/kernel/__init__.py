"""The search over candidates and lives, in Numba."""
