"""Tools from elsewhere, turned into scenario files. One module a kind of source."""
