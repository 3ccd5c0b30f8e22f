"""The web page and its JSON API. It uses the public Python API, and has no game logic."""
