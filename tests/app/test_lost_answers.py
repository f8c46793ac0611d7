from playwright.sync_api import expect

from tests.app.driver import sum_problem


def test_a_press_made_as_the_stream_of_answers_closes_is_answered(arrive, library):
    library.add_favorite(sum_problem(12, 30))
    teacher, held = arrive(), []
    page = teacher.page
    teacher.open_tab("Favorites")
    expect(teacher.cards).to_have_count(1)
    # Any later request would fetch the lost answer, so the page's clock must have stopped.
    page.wait_for_timeout(4000)

    # The server will have sent the whole of this stream before the page reads its end.
    page.route("**/queue/data?*", lambda route: held.append((route, route.fetch())), times=1)
    with page.expect_request("**/queue/data?*"):
        teacher.button("Add to worksheet").click()
    while not held:
        page.wait_for_timeout(50)
    with page.expect_response("**/queue/join*"):
        teacher.button("Edit").click()
    page.wait_for_timeout(500)
    route, response = held[0]
    route.fulfill(response=response)

    expect(teacher.button("Cancel")).to_be_visible()
