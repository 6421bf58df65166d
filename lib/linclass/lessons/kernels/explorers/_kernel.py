"""The kernel that a scene's controls describe, from scikit-learn and from the student."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.metrics.pairwise import pairwise_kernels

from linclass.explore.student import StudentCode


@dataclass(frozen=True)
class Kernel:
    name: str  # "RBF", "polynomial" or "linear"
    gamma: float
    degree: int
    c: float

    @property
    def metric(self) -> str:
        return "rbf" if self.name == "RBF" else "poly"

    @property
    def settings(self) -> dict[str, Any]:
        if self.name == "RBF":
            return {"gamma": self.gamma}
        degree, c = (1, 0.0) if self.name == "linear" else (self.degree, self.c)
        return {"gamma": 1, "degree": degree, "coef0": c}

    @property
    def formula(self) -> str:
        sign, power = "−" if self.c < 0 else "+", "¹²³⁴⁵"[self.degree - 1]
        return {
            "RBF": f"exp(−{self.gamma:.3g} ‖x − z‖²)",
            "polynomial": f"(xᵀz {sign} {abs(self.c):g}){power}",
            "linear": "xᵀz",
        }[self.name]

    def both(self, student: StudentCode, X: np.ndarray, Z: np.ndarray) -> tuple[np.ndarray, Any]:
        """scikit-learn's kernel matrix, and the student's or None."""
        settings = self.settings
        K = pairwise_kernels(X, Z, metric=self.metric, **settings)
        if self.name == "RBF":
            return K, student.ask("rbf_kernel", X, Z, self.gamma, target=K)
        args = (X, Z, settings["degree"], settings["coef0"])
        return K, student.ask("polynomial_kernel", *args, target=K)
