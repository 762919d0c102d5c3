"""Known fleets, and a way to give one to the computer."""

SHORT = "A1-D1 A3-C3 A5-B5"
SHORT_ELSEWHERE = "E8-H8 H1-H3 D4-D5"
SHORT_CELLS = ["A1", "B1", "C1", "D1", "A3", "B3", "C3", "A5", "B5"]
STANDARD = "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9"
# Two Short fleets that agree on the cells that the tests of secrecy search.
TWINS = ("A1-D1 A3-C3 A5-B5", "A1-A4 F6-H6 D3-D4")


def start_against(player, fleet, query="preset=short", own_fleet=None):
    """Start a game with a fixed seed against a computer that hides `fleet`."""
    player.start(query)

    def hide(session):
        session["game"] |= {"actions": [f"2 fleet {fleet}"], "seed": "fixed"}

    player.edit_session(hide)
    player.reload()
    return player.deploy(own_fleet)


def sink(player, cells):
    """Under Hit again, search these hits one after another."""
    for cell in cells:
        player.press(cell, "Search")
    return player.page
