"""Plumbing that knows nothing of either game: files, the cache, threads, limits and wording."""
