"""The exercises of the notebook start."""
