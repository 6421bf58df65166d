from otter.test_files import test_case

OK_FORMAT = False

name = "SpamFilter"
points = 3.0

@test_case(points=0, hidden=False)
def test_public(env):
    from linclass.checks import live
    live.check('SpamFilter', env)

@test_case(points=None, hidden=True)
def test_case_0(env):
    from autograder.grading import hidden
    hidden.check_case('SpamFilter', 0, env)

@test_case(points=None, hidden=True)
def test_case_1(env):
    from autograder.grading import hidden
    hidden.check_case('SpamFilter', 1, env)

@test_case(points=None, hidden=True)
def test_case_2(env):
    from autograder.grading import hidden
    hidden.check_case('SpamFilter', 2, env)

