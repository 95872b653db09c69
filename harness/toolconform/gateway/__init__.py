"""Tests a gateway from both ends: we are its client, and a scripted upstream is its provider.

A *route* is one client dialect and one of the gateway's models. Both ends of each exchange are known, so the request is
compared with what arrived, and the reply with what was written, by their meaning and with no model.
"""
