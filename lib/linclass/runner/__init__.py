"""Runs a saved notebook's code in other processes. The grader and the last cell both use this.

Trusted, from the outside in:
    rule         which runs an answer gets, and which of them counts
    run          one run of some cells, which outlives statements that hang or crash
    sandbox      the servers, and the notebook that is open in them
    processes    starting and ending a process, which `watchdog` holds to its limits

Where students' code is parsed and run:
    server       a fresh interpreter, confined as `setup` says
    child        what it and its forks do
    outline      what a notebook's `statements` show without being run
    kernel       runs them, with `shell` for IPython's syntax

Both sides speak `messages`, whose values are packed by `wire`, over a `channel`.
"""
