"""The exercises of the notebook kernels."""
