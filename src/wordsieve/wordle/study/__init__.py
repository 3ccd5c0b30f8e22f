"""Questions about the game: simulations, tables, reviews, shared results and charts."""
