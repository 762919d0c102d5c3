"""Pages that wait at a real server."""

from tests.classroom.school import School
from tests.news.waiting import poll


def begin_wait(player, new_player, hold=25):
    """Send the wait on a connection of its own, and return a call that reads its answer."""
    # A worker holds no page until it has begun to listen, so both workers are asked first.
    for _connection in range(8):
        new_player().client.get("/news/?since=0&seconds=0&page=a")
    url, connection = poll(player, hold)["News-URL"], new_player().client.connection
    connection.request("GET", f"{url}&page=waiting", headers=player.client.headers)

    def answer():
        response = connection.getresponse()
        connection.close()
        return response.status, response.headers["Fleet-Search"]

    return answer


def assert_that_a_pause_wakes_the_class(new_player):
    """A wait outlasts its connection's patience, so only news can end it in time."""
    school = School("hunt", "Ana", "Ben", "Cy", browser=new_player)
    school.control("Start round")

    def impatient():
        player = new_player()
        player.client.connection.timeout = 15
        return player

    answers = [begin_wait(pupil, impatient) for pupil in school.pupils.values()]
    school.control("Pause every screen")
    assert [answer() for answer in answers] == [(204, "1")] * 3
