from otter.test_files import test_case

OK_FORMAT = False

name = "fit_softmax"
points = 4.0

@test_case(points=0, hidden=False)
def test_public(env):
    from linclass.checks import live
    live.check('fit_softmax', env)

@test_case(points=None, hidden=True)
def test_case_0(env):
    from autograder.grading import hidden
    hidden.check_case('fit_softmax', 0, env)

@test_case(points=None, hidden=True)
def test_case_1(env):
    from autograder.grading import hidden
    hidden.check_case('fit_softmax', 1, env)

@test_case(points=None, hidden=True)
def test_case_2(env):
    from autograder.grading import hidden
    hidden.check_case('fit_softmax', 2, env)

@test_case(points=None, hidden=True)
def test_case_3(env):
    from autograder.grading import hidden
    hidden.check_case('fit_softmax', 3, env)

@test_case(points=None, hidden=True)
def test_case_4(env):
    from autograder.grading import hidden
    hidden.check_case('fit_softmax', 4, env)

@test_case(points=None, hidden=True)
def test_case_5(env):
    from autograder.grading import hidden
    hidden.check_case('fit_softmax', 5, env)

@test_case(points=None, hidden=True)
def test_case_6(env):
    from autograder.grading import hidden
    hidden.check_case('fit_softmax', 6, env)

@test_case(points=None, hidden=True)
def test_case_7(env):
    from autograder.grading import hidden
    hidden.check_case('fit_softmax', 7, env)

