"""From typing the command to the first page: python -m tests.benchmarks.start_up"""

from collections import defaultdict
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.hosting.remote import RemoteClient
from tests.server import Server

ROUNDS = 3
CASES = {
    "An empty data folder, and no module compiled yet": "first",
    "An empty data folder": "second",
    "Every later start": "second",
}


def seconds_to_first_page(data_dir, bytecode):
    began = perf_counter()
    with Server(data_dir, PYTHONPYCACHEPREFIX=bytecode) as server:
        assert RemoteClient(server.port).get("/").status_code == 200
        return perf_counter() - began


def main():
    times = defaultdict(list)
    for _round in range(ROUNDS):
        with TemporaryDirectory() as folder:
            bytecode = f"{folder}/bytecode"
            for case, data_dir in CASES.items():
                times[case].append(seconds_to_first_page(f"{folder}/{data_dir}", bytecode))
    for case, seconds in times.items():
        print(f"{case}: {median(seconds):.2f} s")


if __name__ == "__main__":
    main()
