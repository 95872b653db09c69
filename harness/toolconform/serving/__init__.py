"""The HTTP servers that toolconform runs: a scripted provider, and a proxy in front of a real one."""
