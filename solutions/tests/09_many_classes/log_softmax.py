from otter.test_files import test_case

OK_FORMAT = False

name = "log_softmax"
points = 2.0

@test_case(points=0, hidden=False)
def test_public(env):
    from linclass.checks import live
    live.check('log_softmax', env)

@test_case(points=None, hidden=True)
def test_case_0(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 0, env)

@test_case(points=None, hidden=True)
def test_case_1(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 1, env)

@test_case(points=None, hidden=True)
def test_case_2(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 2, env)

@test_case(points=None, hidden=True)
def test_case_3(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 3, env)

@test_case(points=None, hidden=True)
def test_case_4(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 4, env)

@test_case(points=None, hidden=True)
def test_case_5(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 5, env)

@test_case(points=None, hidden=True)
def test_case_6(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 6, env)

@test_case(points=None, hidden=True)
def test_case_7(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 7, env)

@test_case(points=None, hidden=True)
def test_case_8(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 8, env)

@test_case(points=None, hidden=True)
def test_case_9(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 9, env)

@test_case(points=None, hidden=True)
def test_case_10(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 10, env)

@test_case(points=None, hidden=True)
def test_case_11(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 11, env)

@test_case(points=None, hidden=True)
def test_case_12(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 12, env)

@test_case(points=None, hidden=True)
def test_case_13(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 13, env)

@test_case(points=None, hidden=True)
def test_case_14(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 14, env)

@test_case(points=None, hidden=True)
def test_case_15(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 15, env)

@test_case(points=None, hidden=True)
def test_case_16(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 16, env)

@test_case(points=None, hidden=True)
def test_case_17(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 17, env)

@test_case(points=None, hidden=True)
def test_case_18(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 18, env)

@test_case(points=None, hidden=True)
def test_case_19(env):
    from autograder.grading import hidden
    hidden.check_case('log_softmax', 19, env)

