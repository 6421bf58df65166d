"""Confines the processes of `linclass.runner`.

probe          finds a confinement that works on this machine, or refuses to grade
confinement    which files an answer may reach
syscalls       which system calls it may make, on Linux
seatbelt       both of those, on macOS
"""
