"""The ways of choosing a guess. `Player` lines some of them up, and asks each in turn."""
