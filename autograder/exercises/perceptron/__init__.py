"""The exercises of the notebook perceptron."""
