from otter.test_files import test_case

OK_FORMAT = False

name = "impute_and_scale"
points = 2.0

@test_case(points=0, hidden=False)
def test_public(env):
    from linclass.checks import live
    live.check('impute_and_scale', env)

@test_case(points=None, hidden=True)
def test_case_0(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 0, env)

@test_case(points=None, hidden=True)
def test_case_1(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 1, env)

@test_case(points=None, hidden=True)
def test_case_2(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 2, env)

@test_case(points=None, hidden=True)
def test_case_3(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 3, env)

@test_case(points=None, hidden=True)
def test_case_4(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 4, env)

@test_case(points=None, hidden=True)
def test_case_5(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 5, env)

@test_case(points=None, hidden=True)
def test_case_6(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 6, env)

@test_case(points=None, hidden=True)
def test_case_7(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 7, env)

@test_case(points=None, hidden=True)
def test_case_8(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 8, env)

@test_case(points=None, hidden=True)
def test_case_9(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 9, env)

@test_case(points=None, hidden=True)
def test_case_10(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 10, env)

@test_case(points=None, hidden=True)
def test_case_11(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 11, env)

@test_case(points=None, hidden=True)
def test_case_12(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 12, env)

@test_case(points=None, hidden=True)
def test_case_13(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 13, env)

@test_case(points=None, hidden=True)
def test_case_14(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 14, env)

@test_case(points=None, hidden=True)
def test_case_15(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 15, env)

@test_case(points=None, hidden=True)
def test_case_16(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 16, env)

@test_case(points=None, hidden=True)
def test_case_17(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 17, env)

@test_case(points=None, hidden=True)
def test_case_18(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 18, env)

@test_case(points=None, hidden=True)
def test_case_19(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 19, env)

@test_case(points=None, hidden=True)
def test_case_20(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 20, env)

@test_case(points=None, hidden=True)
def test_case_21(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 21, env)

@test_case(points=None, hidden=True)
def test_case_22(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 22, env)

@test_case(points=None, hidden=True)
def test_case_23(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 23, env)

@test_case(points=None, hidden=True)
def test_case_24(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 24, env)

@test_case(points=None, hidden=True)
def test_case_25(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 25, env)

@test_case(points=None, hidden=True)
def test_case_26(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 26, env)

@test_case(points=None, hidden=True)
def test_case_27(env):
    from autograder.grading import hidden
    hidden.check_case('impute_and_scale', 27, env)

