"""The maze problem, as a function and as a script."""
