"""Gets the bytes for each request, from a server or from a cassette."""
