"""The exercises of the notebook logistic_regression."""
