"""What a server's processes use, as Linux reports it."""

import os
import re
from pathlib import Path


def resident_megabytes(pid):
    return _megabytes(pid, "VmRSS")


def peak_megabytes(pid):
    return _megabytes(pid, "VmHWM")


def _megabytes(pid, name):
    kibibytes = int(re.search(rf"{name}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1])
    return kibibytes * 1024 / 1e6


def cpu_seconds(pids):
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")


def stolen_seconds():
    """For how long a virtual machine's host has kept its cores from running."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")
