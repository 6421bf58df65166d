"""Each graded key, settled by a run. A function returns its question's answer."""

import numpy as np

import linclass_reference as ref
from tests.keyed.data import ENDS, LINE


def tf_05_a():
    return ref.is_valid_gram(np.array([[1.0, 3], [3, 4]]))


def tf_05_b():
    return [1, -1] @ ref.rbf_kernel(1000 * LINE, 1000 * LINE, 1) @ [1, -1] > 4


def tf_05_c():
    K = np.outer([1.0, 2], [1, 2])
    return ref.train_kernel_perceptron(K, ENDS, 50).sum() != (
        ref.train_kernel_perceptron(K + 1, ENDS, 50).sum()
    )


def tf_05_d():
    K = ref.polynomial_kernel(LINE, LINE, 2, 1)
    alpha = ref.fit_dual(K, ENDS, 10)
    f = ref.kernel_decision_function(alpha, ENDS, ref.bias_from_dual(alpha, K, ENDS, 10), K)
    return f[0] * f[1] > 0


def own_05(p1, p2, q1, q2, x1, x2, alpha, b):
    def features(*point):
        return np.outer([*point, 1], [*point, 1]).ravel()

    return alpha * (features(p1, p2) - features(q1, q2)) @ features(x1, x2) + b
