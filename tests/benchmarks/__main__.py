"""The benchmarks of the server's targets, one after another: python -m tests.benchmarks"""

import subprocess
import sys

RUNS = {
    "turn_cost": "a Quick search turn costs no more than three presses did",
    "load --players 30 --pace 1 --seconds 60": "99th percentile under 60 ms",
    "load --players 300 --pace 2 --seconds 150": (
        "99th percentile under 250 ms, no errors, a worker under 150 MB"
    ),
    "interface": "a first visit under 45 kB, a search under 5 kB",
    "meeting": "strangers are placing within 2 s, and see a search within 1 s at the median",
    "start_up": "under 4 s",
    "source_size": "smaller than it was",
}

for arguments, target in RUNS.items():
    command = f"-m tests.benchmarks.{arguments}"
    print(f"\n== python {command}\nTarget: {target}", flush=True)
    subprocess.run([sys.executable, *command.split()], check=True)
