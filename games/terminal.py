"""Starting a process that the terminal cannot signal, so that only its parent ends it."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from threading import Lock

_starting = Lock()


@contextmanager
def out_of_earshot() -> Iterator[None]:
    """A process that is started in this block never hears Ctrl+C or a closed terminal.

    It inherits that, because a handler of its own would come only after its slow imports.
    """
    if sys.platform == "win32":
        from ctypes import windll

        # This setting is the whole process's, where a signal mask is one thread's.
        with _starting:
            windll.kernel32.SetConsoleCtrlHandler(None, True)
            try:
                yield
            finally:
                windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
        try:
            # Python starts this helper along with a first process, and then unblocks Ctrl+C.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)
