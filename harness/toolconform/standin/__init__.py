"""Stand-in models: computed weights that write exactly what a request tells them to, in a model family's format."""
