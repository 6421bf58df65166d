"""The exercises of the notebook soft_margin."""
