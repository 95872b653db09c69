"""Requests and replies in each wire format, and the checks on them. No I/O."""
