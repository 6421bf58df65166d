"""Evidence of copying, for a person to judge. It reads stored results, and changes no mark."""

from autograder.similarity.finding import Finding, find

__all__ = ["Finding", "find"]
