"""Reading the YAML files that users write, with errors that name the file and the line."""
