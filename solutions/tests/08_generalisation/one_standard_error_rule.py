from otter.test_files import test_case

OK_FORMAT = False

name = "one_standard_error_rule"
points = 2.0

@test_case(points=0, hidden=False)
def test_public(env):
    from linclass.checks import live
    live.check('one_standard_error_rule', env)

@test_case(points=None, hidden=True)
def test_case_0(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 0, env)

@test_case(points=None, hidden=True)
def test_case_1(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 1, env)

@test_case(points=None, hidden=True)
def test_case_2(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 2, env)

@test_case(points=None, hidden=True)
def test_case_3(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 3, env)

@test_case(points=None, hidden=True)
def test_case_4(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 4, env)

@test_case(points=None, hidden=True)
def test_case_5(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 5, env)

@test_case(points=None, hidden=True)
def test_case_6(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 6, env)

@test_case(points=None, hidden=True)
def test_case_7(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 7, env)

@test_case(points=None, hidden=True)
def test_case_8(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 8, env)

@test_case(points=None, hidden=True)
def test_case_9(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 9, env)

@test_case(points=None, hidden=True)
def test_case_10(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 10, env)

@test_case(points=None, hidden=True)
def test_case_11(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 11, env)

@test_case(points=None, hidden=True)
def test_case_12(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 12, env)

@test_case(points=None, hidden=True)
def test_case_13(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 13, env)

@test_case(points=None, hidden=True)
def test_case_14(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 14, env)

@test_case(points=None, hidden=True)
def test_case_15(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 15, env)

@test_case(points=None, hidden=True)
def test_case_16(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 16, env)

@test_case(points=None, hidden=True)
def test_case_17(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 17, env)

@test_case(points=None, hidden=True)
def test_case_18(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 18, env)

@test_case(points=None, hidden=True)
def test_case_19(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 19, env)

@test_case(points=None, hidden=True)
def test_case_20(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 20, env)

@test_case(points=None, hidden=True)
def test_case_21(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 21, env)

@test_case(points=None, hidden=True)
def test_case_22(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 22, env)

@test_case(points=None, hidden=True)
def test_case_23(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 23, env)

@test_case(points=None, hidden=True)
def test_case_24(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 24, env)

@test_case(points=None, hidden=True)
def test_case_25(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 25, env)

@test_case(points=None, hidden=True)
def test_case_26(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 26, env)

@test_case(points=None, hidden=True)
def test_case_27(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 27, env)

@test_case(points=None, hidden=True)
def test_case_28(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 28, env)

@test_case(points=None, hidden=True)
def test_case_29(env):
    from autograder.grading import hidden
    hidden.check_case('one_standard_error_rule', 29, env)

