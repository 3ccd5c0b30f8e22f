"""Words, word files and the bundled lists."""
