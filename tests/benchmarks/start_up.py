"""From typing the command to the first page: python -m tests.benchmarks.start_up"""

from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.hosting.remote import RemoteClient
from tests.server import Server

ROUNDS = 3


def seconds_to_first_page(data_dir):
    began = perf_counter()
    with Server(data_dir) as server:
        assert RemoteClient(server.port).get("/").status_code == 200
        return perf_counter() - began


def main():
    first, later = [], []
    for _round in range(ROUNDS):
        with TemporaryDirectory() as data_dir:
            first.append(seconds_to_first_page(data_dir))
            later.append(seconds_to_first_page(data_dir))
    print(f"The first start, with an empty data folder: {median(first):.2f} s")
    print(f"A later start: {median(later):.2f} s")


if __name__ == "__main__":
    main()
