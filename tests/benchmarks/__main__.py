"""The benchmarks of the targets, one after another: python -m tests.benchmarks [NAME ...]"""

import subprocess
import sys

RUNS = {
    "hunts": "today's sea opens within 100 ms, a search costs no more than a Quick search turn",
    "load --players 30 --pace 1 --seconds 40": "99th percentile under 60 ms",
    "load --players 400 --pace 6 --quick --seconds 80": (
        "99th percentile under 250 ms, no errors, a worker under 150 MB"
    ),
    "news": "a pause arrives in 0.3 s and a round in 0.7 s; 1,000 waiting pages take 0.2 of a core",
    "class_search": "9 ms",
    "interface": "a first visit under 60 kB, a search under 5 kB",
    "meeting": "strangers are placing within 2 s, and see a search within 0.15 s at the median",
    "flow": "a game takes its searches and two more, in taps and requests; a mark within 50 ms",
    "crowds": (
        "others' 99th percentile under 250 ms; hints and first verdicts in 3 s; summaries in 30 s,"
        " and 90 s on Russian"
    ),
    "classes --classes 8 --seconds 90": "99th percentile under 250 ms",
    "classes --classes 12 --seconds 90": "no fewer presses a second than eight classes get",
    "puzzles": (
        "a puzzle opens in 300 ms at the 99th percentile, and holds up no press; a hint in 200 ms"
    ),
    "puzzles --make 1000": "each has one layout, and is solved by the named techniques",
    "tournament": "64 players and 200 watchers: 99th percentile under 250 ms",
    "parsers": "time grows in step with length",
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
