from otter.test_files import test_case

OK_FORMAT = False

name = "own_03"
points = 2.0

@test_case(points=0, hidden=False, 
    success_message="That has the form of an answer. Only the grader knows the key.")
def test_public(env):
    from linclass.checks import live
    live.check_form('own_03', (), env, 'own')

@test_case(points=None, hidden=True)
def test_key(env):
    from autograder.grading import hidden
    hidden.check_key('own_03', env)

