"""All that the command line, the service and the library offer. `webacro` exports the names."""
