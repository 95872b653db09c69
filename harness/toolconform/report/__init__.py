"""The capability matrix in each of its forms."""
