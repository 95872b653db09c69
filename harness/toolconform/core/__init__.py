"""The types and messages that every part shares."""
