from otter.test_files import test_case

OK_FORMAT = False

name = "bag_of_words"
points = 3.0

@test_case(points=0, hidden=False)
def test_public(env):
    from linclass.checks import live
    live.check('bag_of_words', env)

@test_case(points=None, hidden=True)
def test_case_0(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 0, env)

@test_case(points=None, hidden=True)
def test_case_1(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 1, env)

@test_case(points=None, hidden=True)
def test_case_2(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 2, env)

@test_case(points=None, hidden=True)
def test_case_3(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 3, env)

@test_case(points=None, hidden=True)
def test_case_4(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 4, env)

@test_case(points=None, hidden=True)
def test_case_5(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 5, env)

@test_case(points=None, hidden=True)
def test_case_6(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 6, env)

@test_case(points=None, hidden=True)
def test_case_7(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 7, env)

@test_case(points=None, hidden=True)
def test_case_8(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 8, env)

@test_case(points=None, hidden=True)
def test_case_9(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 9, env)

@test_case(points=None, hidden=True)
def test_case_10(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 10, env)

@test_case(points=None, hidden=True)
def test_case_11(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 11, env)

@test_case(points=None, hidden=True)
def test_case_12(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 12, env)

@test_case(points=None, hidden=True)
def test_case_13(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 13, env)

@test_case(points=None, hidden=True)
def test_case_14(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 14, env)

@test_case(points=None, hidden=True)
def test_case_15(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 15, env)

@test_case(points=None, hidden=True)
def test_case_16(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 16, env)

@test_case(points=None, hidden=True)
def test_case_17(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 17, env)

@test_case(points=None, hidden=True)
def test_case_18(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 18, env)

@test_case(points=None, hidden=True)
def test_case_19(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 19, env)

@test_case(points=None, hidden=True)
def test_case_20(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 20, env)

@test_case(points=None, hidden=True)
def test_case_21(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 21, env)

@test_case(points=None, hidden=True)
def test_case_22(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 22, env)

@test_case(points=None, hidden=True)
def test_case_23(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 23, env)

@test_case(points=None, hidden=True)
def test_case_24(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 24, env)

@test_case(points=None, hidden=True)
def test_case_25(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 25, env)

@test_case(points=None, hidden=True)
def test_case_26(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 26, env)

@test_case(points=None, hidden=True)
def test_case_27(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 27, env)

@test_case(points=None, hidden=True)
def test_case_28(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 28, env)

@test_case(points=None, hidden=True)
def test_case_29(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 29, env)

@test_case(points=None, hidden=True)
def test_case_30(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 30, env)

@test_case(points=None, hidden=True)
def test_case_31(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 31, env)

@test_case(points=None, hidden=True)
def test_case_32(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 32, env)

@test_case(points=None, hidden=True)
def test_case_33(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 33, env)

@test_case(points=None, hidden=True)
def test_case_34(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 34, env)

@test_case(points=None, hidden=True)
def test_case_35(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 35, env)

@test_case(points=None, hidden=True)
def test_case_36(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 36, env)

@test_case(points=None, hidden=True)
def test_case_37(env):
    from autograder.grading import hidden
    hidden.check_case('bag_of_words', 37, env)

