"""The commands for the daily player."""
