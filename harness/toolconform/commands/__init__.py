"""One module a command. All but `run`, which pytest parses, have `configure(parser)` and `main(arguments)`."""
