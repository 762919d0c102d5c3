"""Analysts that need no process."""

from threading import Semaphore
from time import monotonic, sleep


class InThread:
    def run(self, job):
        return job.run()

    def close(self):
        pass


class Held(InThread):
    """It finishes a job only when allowed to. `begun` has the arguments of each that it took."""

    def __init__(self):
        self.begun = []
        self._allowed = Semaphore(0)

    def run(self, job):
        self.begun.append(job.arguments)
        self._allowed.acquire()
        return job.run()

    def allow(self, count=100_000):
        self._allowed.release(count)

    def await_job(self, number):
        deadline = monotonic() + 30
        while len(self.begun) < number:
            assert monotonic() < deadline, f"It took only {self.begun}."
            sleep(0.001)
