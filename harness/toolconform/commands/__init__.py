"""One module a command, each with `configure(parser)` and `main(arguments) -> exit code`."""
