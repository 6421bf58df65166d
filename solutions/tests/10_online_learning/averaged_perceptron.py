from otter.test_files import test_case

OK_FORMAT = False

name = "averaged_perceptron"
points = 2.0

@test_case(points=0, hidden=False)
def test_public(env):
    from linclass.checks import live
    live.check('averaged_perceptron', env)

@test_case(points=None, hidden=True)
def test_case_0(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 0, env)

@test_case(points=None, hidden=True)
def test_case_1(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 1, env)

@test_case(points=None, hidden=True)
def test_case_2(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 2, env)

@test_case(points=None, hidden=True)
def test_case_3(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 3, env)

@test_case(points=None, hidden=True)
def test_case_4(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 4, env)

@test_case(points=None, hidden=True)
def test_case_5(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 5, env)

@test_case(points=None, hidden=True)
def test_case_6(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 6, env)

@test_case(points=None, hidden=True)
def test_case_7(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 7, env)

@test_case(points=None, hidden=True)
def test_case_8(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 8, env)

@test_case(points=None, hidden=True)
def test_case_9(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 9, env)

@test_case(points=None, hidden=True)
def test_case_10(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 10, env)

@test_case(points=None, hidden=True)
def test_case_11(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 11, env)

@test_case(points=None, hidden=True)
def test_case_12(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 12, env)

@test_case(points=None, hidden=True)
def test_case_13(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 13, env)

@test_case(points=None, hidden=True)
def test_case_14(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 14, env)

@test_case(points=None, hidden=True)
def test_case_15(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 15, env)

@test_case(points=None, hidden=True)
def test_case_16(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 16, env)

@test_case(points=None, hidden=True)
def test_case_17(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 17, env)

@test_case(points=None, hidden=True)
def test_case_18(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 18, env)

@test_case(points=None, hidden=True)
def test_case_19(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 19, env)

@test_case(points=None, hidden=True)
def test_case_20(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 20, env)

@test_case(points=None, hidden=True)
def test_case_21(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 21, env)

@test_case(points=None, hidden=True)
def test_case_22(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 22, env)

@test_case(points=None, hidden=True)
def test_case_23(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 23, env)

@test_case(points=None, hidden=True)
def test_case_24(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 24, env)

@test_case(points=None, hidden=True)
def test_case_25(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 25, env)

@test_case(points=None, hidden=True)
def test_case_26(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 26, env)

@test_case(points=None, hidden=True)
def test_case_27(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 27, env)

@test_case(points=None, hidden=True)
def test_case_28(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 28, env)

@test_case(points=None, hidden=True)
def test_case_29(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 29, env)

@test_case(points=None, hidden=True)
def test_case_30(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 30, env)

@test_case(points=None, hidden=True)
def test_case_31(env):
    from autograder.grading import hidden
    hidden.check_case('averaged_perceptron', 31, env)

