"""The system calls that an answer may make, as two seccomp filters. Linux only."""

import errno
import fcntl
import os
import termios

import pyseccomp
from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arch, Arg, SyscallFilter

CLONE_THREAD = 0x10000
REFUSE = ERRNO(errno.EPERM)

# Anything not named is refused: sockets, programs, links, modes, tracing, shared memory.
COMPUTING = """
    brk mmap munmap mremap mprotect madvise futex sched_yield sched_getaffinity getrandom
    rseq set_robust_list rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage
    alarm setitimer getitimer pause poll ppoll select pselect6 exit exit_group
    getpid gettid getppid getuid geteuid getgid getegid uname getcwd
    read readv pread64 write writev pwrite64 sendto recvfrom lseek close dup dup2 dup3
    stat lstat fstat newfstatat statx access faccessat faccessat2 getdents64
    ftruncate fsync unlink unlinkat rename renameat renameat2 rmdir chdir pipe pipe2
""".split()  # noqa: SIM905
FORKING = ["kill", "wait4", "recvmsg", "prctl", "seccomp", "getsockname", "getsockopt"]

# Other commands can have the kernel signal, or lock out, another process.
FCNTL = [fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC]
IOCTL = [termios.FIONBIO, termios.FIOCLEX]


def for_server() -> SyscallFilter:
    rules = SyscallFilter(REFUSE)
    for name in [*COMPUTING, *FORKING, "clone"]:
        _add(rules, ALLOW, name)
    _add(rules, ERRNO(errno.ENOSYS), "clone3")  # its flags cannot be read; libc then uses clone
    for name, commands in (("fcntl", FCNTL), ("ioctl", IOCTL)):
        for command in commands:
            _add(rules, ALLOW, name, Arg(1, EQ, command))
    # Before Linux 6.2, Landlock lets a file be emptied by opening it for reading with O_TRUNC.
    for name, flags in (("open", 1), ("openat", 2)):
        _add(rules, ALLOW, name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            _add(rules, ALLOW, name, Arg(flags, MASKED_EQ, os.O_ACCMODE, mode))
    # A folder that its owner could not list would hide files from the watchdog.
    for name, mode in (("mkdir", 1), ("mkdirat", 2)):
        _add(rules, ALLOW, name, Arg(mode, MASKED_EQ, 0o700, 0o700))
    return rules


def for_answer() -> SyscallFilter:
    """Added to the server's filter: threads, but no new process and no signal."""
    rules = SyscallFilter(ALLOW)
    for name in FORKING:
        _add(rules, REFUSE, name)
    _add(rules, REFUSE, "clone", Arg(0, MASKED_EQ, CLONE_THREAD, 0))
    return rules


def _add(rules: SyscallFilter, action: int, name: str, *conditions: Arg) -> None:
    if pyseccomp.resolve_syscall(Arch.NATIVE, name) >= 0:  # not every processor has every call
        rules.add_rule(action, name, *conditions)
