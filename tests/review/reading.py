"""Reading the review's pages."""

from tests.web.player import Page


def visit(client, url, parameters=None, *, htmx=False):
    headers = {"HX-Request": "true"} if htmx else {}
    return Page(client.get(url, parameters, headers=headers), url)


def chances(page):
    """What each cell shows, by the name of the cell."""
    faces = (face for face in page.select(".sea .face") if face.text(strip=True))
    return {
        face.attrs["aria-label"].rsplit(", unknown")[0]: face.text(strip=True) for face in faces
    }


def figures(page):
    rows = (row.css("th, td") for row in page.select("#summary tr"))
    return {name.text(): [cell.text() for cell in cells] for name, *cells in rows}


def finished_page(client, url):
    for _slice in range(100):
        if not (page := visit(client, url)).select("progress"):
            return page
    raise AssertionError("The work never ended.")
