from otter.test_files import test_case

OK_FORMAT = False

name = "precision_recall"
points = 2.0

@test_case(points=0, hidden=False)
def test_public(env):
    from linclass.checks import live
    live.check('precision_recall', env)

