"""Marks that people give: rubric ticks for written answers, and overrides."""
