"""What students get: checks, explorers, the quiz, data sets and the call to a QP solver.

The grader's confined process imports parts of this package, so importing it loads nothing heavy.
"""
