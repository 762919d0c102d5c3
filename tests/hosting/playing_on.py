"""Playing any game to its end from wherever it stands, by the labels alone."""

from tests.web.player import REVEAL

GO_ON = (REVEAL, "Resume", "Confirm fleet", "Arrange fleet", "CPU turn", "Next turn")


def play_out(ships_by_player):
    """Let the players take turns until all have finished. Each searches the given cells first."""
    playing, presses = list(ships_by_player), 0
    while playing:
        before = len(playing), presses
        for player in playing:
            player.reload()
            while player.page.kind != "finished" and move(player, ships_by_player[player]):
                presses += 1
                assert presses < 2000, f"The game does not move on: {player.page.notice}"
        playing = [player for player in playing if player.page.kind != "finished"]
        assert (len(playing), presses) != before, [player.page.headline for player in playing]


def move(player, ships):
    """Make the next press, and return a false value if there is none to make."""
    page = player.page
    if label := next(filter(page.offers, GO_ON), None):
        return player.press(label)
    if queued := page.cells_that_are("queued"):
        return player.press("Search", typed=queued[0])
    unknown = page.cells_that_are("unknown")
    cell = min(unknown, key=lambda cell: cell not in ships, default=None)
    if cell and page.offers(cell):
        return player.press(cell)
    # Under Call the coordinate, no cell is a button.
    is_called = cell and page.offers("Select a cell")
    return is_called and player.press("Select a cell", typed=cell).cells()[cell] != "unknown"


def ships_shown(page):
    """Where a finished game's search grid says that the fleet was."""
    return [cell for cell, now in page.cells().items() if now not in {"unknown", "water"}]
