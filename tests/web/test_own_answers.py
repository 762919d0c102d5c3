import pytest


@pytest.mark.django_db
@pytest.mark.parametrize(("path", "status"), [("/", 200), ("/play/", 302), ("/review/gone/", 404)])
def test_every_answer_carries_the_header_that_scripts_look_for(client, path, status):
    response = client.get(path)
    assert (response.status_code, response["Fleet-Search"]) == (status, "1")
