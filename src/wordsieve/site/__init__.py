"""The static site: building it, and the engine that answers its page inside a browser."""
