"""The facts that a page tells, apart from its layout, its dates and its review's grades."""

import csv
import re
from io import StringIO
from urllib.parse import urljoin, urlsplit


def facts(player, names):
    """What the player's page tells, and which of `names` it shows. Empty facts are left out."""
    page = player.page
    # The line over a pupil's page names the pupil, whatever the page is about.
    for line in page.select(".whose"):
        line.decompose()
    text = " ".join(page.first("body").text(separator=" ").split())
    found = {
        "status": page.response.status_code,
        "headline": page.headline,
        "names": [name for name in names if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)],
    }
    if urlsplit(page.url).path.startswith("/review/"):
        return found | {"game": game_file(player)}
    found |= {
        "search": marks(page, "search"),
        "fleet": marks(page, "fleet"),
        "time left": page.text_of("[role=timer]"),
        "switched on": [name for name in ("Quick search", "Sound") if is_on(page, name)],
        "match": page.text_of("#kind, #score, #reason"),
        "code": page.text_of("#code"),
        "streak": sorted(set(re.findall(r"Streak: \d+", text))),
        "place": sorted(set(re.findall(r"Place \d+ of \d+", text))),
        "days": [
            re.sub(r" · \w+ medal", "", day.text().partition(": ")[2])
            for day in page.select(".day:not(.unplayed) .sr")
        ],
        "searches and par": [words(tile) for tile in page.select(".tiles dd")[:2]],
        "hits in each game": [
            f"{words(line.css_first('a, i'))} {line.css_first('progress').attrs['value']}"
            for line in page.select("#games .table p")
        ],
        "lists": standings(player) if page.first("#live .controls #more") else None,
        "tables": rows(page, ".figures:not(.lessons, .kinds, .hardest), .record"),
        "history": [
            f"{undated(entry.css_first('a'))}: {words(entry.css_first('small')).split(' · ')[0]}"
            for entry in page.select(".entries li")
        ],
        "results": results(player) if page.find("Download results") else None,
    }
    return {name: fact for name, fact in found.items() if fact}


def standings(teacher):
    """The whole table, from the board's report."""
    report = teacher.other_tab().press("Report")
    return [words(item) for item in report.select("#standings li")]


def words(element):
    return " ".join(element.text(separator=" ").split())


def marks(page, side):
    cells = page.cells(side).items()
    return " | ".join(f"{cell}, {now}" for cell, now in cells if now not in {"unknown", "empty"})


def is_on(page, name):
    switch = page.find(name)
    return switch is not None and switch.attrs.get("aria-pressed") == "true"


def rows(page, selector):
    """The rows under each table's headings, without the cells that hold a date."""
    dated = "time, a[href^='/challenge/']"
    return [
        " | ".join(words(cell) for cell in row.css("th, td") if not cell.css_first(dated))
        for table in page.select(selector)
        for row in table.css("tr")[1:]
    ]


def results(teacher):
    """Each pupil's row of the board's results file, without the place."""
    address = teacher.page.find("Download results").attrs["href"]
    text = teacher.client.get(address).content.decode("utf-8-sig")
    return {
        row["Name"]: {
            heading: value
            for heading, value in row.items()
            if heading != "Name" and "Place" not in heading
        }
        for row in csv.DictReader(StringIO(text))
    }


def game_file(player):
    """The fleets and the moves in the file of the review that is open."""
    text = player.client.get(urljoin(player.page.url, "game.txt")).content.decode()
    lines = (line.partition("#")[0] for line in text.splitlines() if line[:1].isdigit())
    return " | ".join(" ".join(line.split()) for line in lines)


def undated(link):
    """The release named neither a Daily sea's day nor practice."""
    return re.sub(r"(Daily sea|Practice on the sea) of .*", "Daily sea", words(link))
