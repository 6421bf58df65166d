"""The exercises of the notebook max_margin."""
