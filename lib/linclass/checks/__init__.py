"""Running an answer on test cases, and saying what is wrong with it."""
