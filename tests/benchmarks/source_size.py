"""The size of the source beside release 0.1: python -m tests.benchmarks.source_size

Counts characters, line ends included and indentation not, in the Python, templates, stylesheets and
scripts that the package ships. The engine and other projects' files are left out.
"""

from collections import Counter

from tests.benchmarks.release import CHECKOUT, COMMIT, exported_release

SOURCES = {
    "Python": ["fleetsearch/**/*.py", "games/**/*.py"],
    "Templates": ["templates/**/*.*"],
    "Stylesheets": ["static/**/*.css"],
    "Scripts": ["static/**/*.js"],
}
LEFT_OUT = ("games/engine/", "static/vendor/")


def characters(file):
    return sum(len(line.lstrip()) + 1 for line in file.read_text(encoding="utf-8").splitlines())


def sizes(root):
    counts = Counter()
    for kind, patterns in SOURCES.items():
        for file in (file for pattern in patterns for file in root.glob(pattern)):
            if not file.relative_to(root).as_posix().startswith(LEFT_OUT):
                counts[kind] += characters(file)
    return {**counts, "All": counts.total()}


def main():
    with exported_release() as release:
        before, now = sizes(release), sizes(CHECKOUT)
    print(f"Characters   {COMMIT:>9}       now  ratio")
    for kind, size in now.items():
        print(f"{kind:<12} {before[kind]:9,} {size:9,} {size / before[kind]:6.3f}")


if __name__ == "__main__":
    main()
