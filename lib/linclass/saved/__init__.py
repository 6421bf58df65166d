"""Reading a saved notebook the way the grader does."""
