"""Runs students' code in confined processes.

Trusted:
    probe        finds a confinement that works, or refuses
    sandbox      calls an answer in one of the processes below
    watchdog     stops a call at its limits

Where students' code is parsed and run:
    server       a fresh interpreter that confines itself, with confinement and syscalls
    child        what it and its forks do

Both sides speak `wire` over a `channel`.
"""
