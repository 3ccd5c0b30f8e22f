"""Whole strategies as plain data: their figures, their verification and their files."""
