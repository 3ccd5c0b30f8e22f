"""The web page and its JSON API: parsing requests and shaping replies, with no game logic."""
