"""The commands that students have."""
