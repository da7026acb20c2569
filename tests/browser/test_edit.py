from playwright.sync_api import expect

from benchmarks.browser import pixel_of
from solvers import BALLOON, BILLIARDS


def points(user, problem=BILLIARDS):
    return problem.parse(user.download("Download input"))[0].table.tolist()


def test_a_table_edit_changes_the_answer_and_can_be_undone(visit):
    user = visit("billiards")
    user.open_sample("billiards")
    user.type_cell(3, 0, 7)
    expect(user.answer).to_have_text("2 balls left")
    assert user.download("Download answer").startswith(b"2\n(4, 0) LEFT\n(2, 0) LEFT\n1\n")
    user.press("Undo")
    expect(user.answer).to_have_text("1 ball left")
    user.press("Redo")
    expect(user.answer).to_have_text("2 balls left")


def test_a_click_straight_after_a_table_edit_comes_second(visit):
    user = visit("billiards")
    user.open_sample("billiards")
    box = user.page.get_by_role("button", name="Undo").bounding_box()
    user.type_cell(3, 0, 7)
    user.page.mouse.click(box["x"] + 20, box["y"] + 10)
    user.press("Redo")
    expect(user.answer).to_have_text("2 balls left")


def test_ten_quick_edits_are_all_kept(visit):
    user = visit("billiards")
    user.paste("\n".join(f"{x} 0" for x in range(11)))
    expect(user.detail).to_contain_text("11 balls")
    user.click_cell(0, 1)
    for row in range(10):
        user.type_here(row + 1)
    expect(user.answer).to_have_text("11 balls left")
    assert points(user) == [[x, (x + 1) % 11] for x in range(11)]


def test_rows_are_added_and_deleted_and_a_half_typed_one_waits(visit):
    user = visit("billiards")
    user.open_sample("billiards")
    user.click_cell(4, 0)
    user.type_here(9)
    expect(user.page.get_by_text("once all of its cells are filled")).to_be_visible()
    expect(user.detail).to_contain_text("4 balls")
    user.type_cell(4, 1, 9)
    expect(user.answer).to_have_text("2 balls left")
    user.click_cell(1, -1)
    user.page.keyboard.press("Delete")
    expect(user.answer).to_have_text("3 balls left")
    assert points(user) == [[0, 0], [4, 0], [2, 2], [9, 9]]


def test_a_duplicate_is_explained_and_mended(visit):
    user = visit("billiards")
    user.open_sample("billiards")
    user.type_cell(3, 1, 0)
    expect(user.alert).to_contain_text("row 4: duplicate point: (2, 0) is already in row 2")
    user.type_cell(3, 0, 6)
    expect(user.alert).to_have_count(0)
    assert points(user)[3] == [6, 0]


def test_board_and_table_share_one_history(visit):
    user = visit("billiards")
    user.open_sample("billiards")
    user.mode("Edit")
    user.drag((2, 2), (3, 1))
    expect(user.answer).to_have_text("2 balls left")
    expect(user.page.get_by_test_id("glide-cell-1-3")).to_have_text("3")
    user.type_cell(0, 1, 1)
    user.click_place(4, 1)  # before the table has reported its edit
    expect(user.detail).to_contain_text("5 balls in 1 group")
    user.click_place(2, 0)
    user.page.keyboard.press("Delete")
    expect(user.detail).to_contain_text("4 balls")
    assert points(user) == [[0, 1], [4, 0], [3, 1], [4, 1]]
    for expected in ("5 balls", "4 balls in 2 groups"):
        user.press("Undo")
        expect(user.detail).to_contain_text(expected)
    assert points(user) == [[0, 1], [2, 0], [4, 0], [3, 1]]


def test_a_burst_of_keys_on_the_board_is_all_kept(visit):
    user = visit("billiards")
    user.paste("0 0\n1 5\n20 0")
    expect(user.detail).to_contain_text("3 balls")
    user.mode("Edit")
    user.page.get_by_label("Even spacing").uncheck()
    user.click_place(1, 5)
    for _ in range(19):
        user.page.keyboard.press("Shift+ArrowRight")
    expect(user.answer).to_have_text("1 ball left")
    assert points(user)[1] == [20, 5]


def test_touch_drags_snap_with_even_spacing(visit):
    user = visit("billiards", has_touch=True)
    user.paste("0 0\n1 0\n99999999 7\n500 50000000")
    expect(user.answer).to_have_text("3 balls left")
    expect(user.page.get_by_label("Even spacing")).to_be_checked()
    user.mode("Edit")
    (x0, y0), (x1, y1) = pixel_of(user.page, 500, 50_000_000), pixel_of(user.page, 99_999_999, 0)
    screen = user.page.context.new_cdp_session(user.page)
    for kind, touches in [
        ("touchStart", [{"x": x0, "y": y0}]),
        ("touchMove", [{"x": x1 - 40, "y": y1 - 40}]),
        ("touchMove", [{"x": x1 - 6, "y": y1 - 5}]),
        ("touchEnd", []),
    ]:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    expect(user.answer).to_have_text("1 ball left")
    assert points(user)[3] == [99_999_999, 0]


def test_the_plan_follows_the_chosen_survivor(visit):
    user = visit("billiards")
    user.open_sample("billiards")
    user.mode("Edit")
    user.click_place(2, 2)
    user.press("Keep this place")
    expect(user.page.locator(".ts-row").last).to_contain_text("(2, 0)UP")
    user.page.wait_for_timeout(300)
    user.page.reload()
    expect(user.page.locator(".ts-row").last).to_contain_text("(2, 0)UP")


def test_balloons_are_clicked_nudged_and_added(visit):
    user = visit("balloon")
    user.paste("-2 -2 -2 1 0\n0 0 0 1 0\n2 2 2 1 0")
    expect(user.answer).to_have_text("Best score 3")
    user.mode("Edit")
    user.page.wait_for_timeout(500)
    box = user.page.locator(".ts-plot").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.44
    user.page.mouse.click(*middle, delay=40)
    expect(user.page.get_by_role("button", name="Balloon 2")).to_have_attribute(
        "aria-pressed", "true"
    )
    score = user.page.get_by_role("spinbutton", name="s1")
    for _ in range(4):
        score.press("ArrowUp", delay=40)
    expect(user.answer).to_have_text("Best score 7")
    user.press("Balloon 3")
    user.press("Add a balloon on the line through 2 and 3")
    expect(user.detail).to_contain_text("4 balloons")
    user.page.get_by_role("spinbutton", name="Shots allowed").press("ArrowDown")
    expect(user.detail).to_contain_text("1 of 1 shot")
    assert points(user, BALLOON) == [[-2, -2, -2, 1], [0, 0, 0, 5], [2, 2, 2, 1], [1, 1, 1, 0]]


def test_the_table_download_reads_back(visit):
    user = visit("balloon", permissions=[])
    user.page.add_init_script("delete window.showSaveFilePicker")
    user.page.reload()
    user.page.get_by_test_id("stDataFrame").hover()
    table = user.download("Download as CSV")
    assert BALLOON.parse(table)[0].table.tolist() == points(user, BALLOON)


def test_edits_survive_a_visit_to_the_other_page(visit):
    user = visit("billiards")
    user.open_sample("billiards")
    user.type_cell(3, 0, 7)
    expect(user.answer).to_have_text("2 balls left")
    for link, answer in (("Balloon", "Best score 77"), ("Easy billiards", "2 balls left")):
        user.page.get_by_role("link", name=link).click()
        expect(user.answer).to_have_text(answer)
    user.type_cell(0, 1, 5)
    expect(user.answer).to_have_text("3 balls left")
