from otter.test_files import test_case

OK_FORMAT = False

name = "softmax_gradient"
points = 4.0

@test_case(points=0, hidden=False)
def test_public(env):
    from linclass.checks import live
    live.check('softmax_gradient', env)

@test_case(points=None, hidden=True)
def test_case_0(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 0, env)

@test_case(points=None, hidden=True)
def test_case_1(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 1, env)

@test_case(points=None, hidden=True)
def test_case_2(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 2, env)

@test_case(points=None, hidden=True)
def test_case_3(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 3, env)

@test_case(points=None, hidden=True)
def test_case_4(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 4, env)

@test_case(points=None, hidden=True)
def test_case_5(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 5, env)

@test_case(points=None, hidden=True)
def test_case_6(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 6, env)

@test_case(points=None, hidden=True)
def test_case_7(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 7, env)

@test_case(points=None, hidden=True)
def test_case_8(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 8, env)

@test_case(points=None, hidden=True)
def test_case_9(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 9, env)

@test_case(points=None, hidden=True)
def test_case_10(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 10, env)

@test_case(points=None, hidden=True)
def test_case_11(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 11, env)

@test_case(points=None, hidden=True)
def test_case_12(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 12, env)

@test_case(points=None, hidden=True)
def test_case_13(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 13, env)

@test_case(points=None, hidden=True)
def test_case_14(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 14, env)

@test_case(points=None, hidden=True)
def test_case_15(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 15, env)

@test_case(points=None, hidden=True)
def test_case_16(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 16, env)

@test_case(points=None, hidden=True)
def test_case_17(env):
    from autograder.grading import hidden
    hidden.check_case('softmax_gradient', 17, env)

