"""Plays a case and decides whose fault each failure is. No I/O."""
