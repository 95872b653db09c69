"""Checks and records the traffic between an agent and its server, as it passes."""
