"""The exercises of the notebook choosing_a_classifier."""
