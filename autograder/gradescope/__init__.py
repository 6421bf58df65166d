"""Gradescope: `package` writes the autograder zip, and `run` is what runs inside it."""
