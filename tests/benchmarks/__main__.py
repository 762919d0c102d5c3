"""The benchmarks of the targets, one after another: python -m tests.benchmarks [NAME ...]"""

import subprocess
import sys

RUNS = {
    "hunts": "today's sea opens within 100 ms, a search costs no more than a Quick search turn",
    "load --players 30 --pace 1 --seconds 40": "99th percentile under 60 ms",
    "load --players 300 --pace 6 --quick --seconds 80": (
        "99th percentile under 250 ms, no errors, a worker under 150 MB"
    ),
    "interface": "a first visit under 45 kB, a search under 5 kB",
    "meeting": "strangers are placing within 2 s, and see a search within 1 s at the median",
    "flow": "a game takes its searches and two more, in taps and requests; a mark within 50 ms",
    "crowds": (
        "others' 99th percentile under 250 ms; hints and first verdicts in 3 s; summaries in 30 s,"
        " and 90 s on Russian"
    ),
    "classes --classes 3 --apart 6 --seconds 30": (
        "35 pupils join in 10 s, have a game in 2 s, and the board is at most 2 s behind"
    ),
    "classes --classes 10 --seconds 90": "99th percentile under 250 ms",
    "start_up": "under 4 s",
}

names, failed = sys.argv[1:], []
if unknown := set(names) - {arguments.split()[0] for arguments in RUNS}:
    sys.exit(f"No target has a benchmark called {', '.join(sorted(unknown))}.")
for arguments, target in RUNS.items():
    if not names or arguments.split()[0] in names:
        command = f"-m tests.benchmarks.{arguments}"
        print(f"\n== python {command}\nTarget: {target}", flush=True)
        if subprocess.call([sys.executable, *command.split()]):
            failed.append(arguments)
sys.exit(f"Did not finish: {'; '.join(failed)}" if failed else 0)
