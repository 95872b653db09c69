"""Turns stored results into the matrix, in each of its forms."""
