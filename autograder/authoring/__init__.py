"""From the lessons to what others get: the generated notebooks and tests, and releases."""
