from otter.test_files import test_case

OK_FORMAT = False

name = "one_hot"
points = 1.0

@test_case(points=0, hidden=False)
def test_public(env):
    from linclass.checks import live
    live.check('one_hot', env)

@test_case(points=None, hidden=True)
def test_case_0(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 0, env)

@test_case(points=None, hidden=True)
def test_case_1(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 1, env)

@test_case(points=None, hidden=True)
def test_case_2(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 2, env)

@test_case(points=None, hidden=True)
def test_case_3(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 3, env)

@test_case(points=None, hidden=True)
def test_case_4(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 4, env)

@test_case(points=None, hidden=True)
def test_case_5(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 5, env)

@test_case(points=None, hidden=True)
def test_case_6(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 6, env)

@test_case(points=None, hidden=True)
def test_case_7(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 7, env)

@test_case(points=None, hidden=True)
def test_case_8(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 8, env)

@test_case(points=None, hidden=True)
def test_case_9(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 9, env)

@test_case(points=None, hidden=True)
def test_case_10(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 10, env)

@test_case(points=None, hidden=True)
def test_case_11(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 11, env)

@test_case(points=None, hidden=True)
def test_case_12(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 12, env)

@test_case(points=None, hidden=True)
def test_case_13(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 13, env)

@test_case(points=None, hidden=True)
def test_case_14(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 14, env)

@test_case(points=None, hidden=True)
def test_case_15(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 15, env)

@test_case(points=None, hidden=True)
def test_case_16(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 16, env)

@test_case(points=None, hidden=True)
def test_case_17(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 17, env)

@test_case(points=None, hidden=True)
def test_case_18(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 18, env)

@test_case(points=None, hidden=True)
def test_case_19(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 19, env)

@test_case(points=None, hidden=True)
def test_case_20(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 20, env)

@test_case(points=None, hidden=True)
def test_case_21(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 21, env)

@test_case(points=None, hidden=True)
def test_case_22(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 22, env)

@test_case(points=None, hidden=True)
def test_case_23(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 23, env)

@test_case(points=None, hidden=True)
def test_case_24(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 24, env)

@test_case(points=None, hidden=True)
def test_case_25(env):
    from autograder.grading import hidden
    hidden.check_case('one_hot', 25, env)

