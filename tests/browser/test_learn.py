from playwright.sync_api import expect

from benchmarks.browser import pixel_of


def test_the_billiards_sample_is_won_by_flick_click_and_keys(visit):
    user = visit("billiards")
    user.open_sample("billiards")
    user.mode("Play by hand")
    user.drag((0, 0), (0, 1))
    expect(user.detail).to_contain_text("nothing ahead")
    user.drag((2, 2), (2, 1))
    user.at_step(1, 1)
    expect(user.answer).to_have_text("Still on course")
    user.click_place(4, 0)
    x, y = pixel_of(user.page, 4, 0)
    user.page.mouse.click(x - 42, y)
    user.at_step(2, 2)
    user.page.keyboard.press("ArrowLeft")
    user.page.keyboard.press("Shift+ArrowLeft")
    expect(user.answer).to_have_text("Solved: 1 ball left")


def test_a_losing_hit_is_named_and_undone(visit):
    user = visit("billiards")
    user.open_sample("billiards")
    user.mode("Play by hand")
    user.click_place(2, 0)
    user.press("Hit LEFT")
    expect(user.detail).to_contain_text("Move 1 lost it: this hit split a group in two")
    user.press("Finish from here")
    expect(user.answer).to_have_text("Finished: 2 balls left")
    user.at_step(2, 2)
    user.press("Undo move")
    user.press("Undo move")
    expect(user.answer).to_have_text("Your move")
    user.press("Hint")
    expect(user.detail).to_contain_text("Hint: (")
    user.at_step(0, 0)


def test_the_balloon_sample_is_lost_then_won(visit):
    user = visit("balloon")
    user.open_sample("balloon")
    user.mode("Play by hand")
    user.press("Balloon 2")
    user.press("Pop it alone")
    expect(user.answer).to_have_text("Dead end")
    user.press("Restart")
    user.press("Hint")
    expect(user.detail).to_have_text("Hint: the line through 1 and 6.")
    for balloon in (1, 3):
        user.press(f"Balloon {balloon}")
    user.at_step(1, 1)
    for balloon in (4, 5):
        user.press(f"Balloon {balloon}")
    expect(user.detail).to_contain_text("shot 1 already popped balloon 4")
    for balloon in (2, 5):
        user.page.get_by_role("button", name=f"Balloon {balloon}").press("Enter")
    expect(user.answer).to_have_text("Solved: score 6")


def test_the_billiards_search_is_explained(visit):
    user = visit("billiards")
    user.open_sample("billiards")
    user.mode("Explain")
    user.at_step(0, 9)
    user.page.get_by_label("Position").fill("4")
    expect(user.caption).to_have_text("Take ball 2 from the queue: it finds 3, 4.")
    expect(user.page.get_by_test_id("queue")).to_have_text("Queue: 3, 4")
    user.press("Last")
    expect(user.page.locator(".ts-code [aria-current]")).to_contain_text("one ball of each group")


def test_the_balloon_search_is_explored(visit):
    user = visit("balloon")
    user.open_sample("balloon")
    user.mode("Explain")
    options = user.page.locator(".ts-option")
    expect(options).to_have_count(14)
    expect(options.last).to_contain_text("dead end")
    options.last.hover()
    expect(user.page.locator(".ts-code [aria-current]")).to_contain_text("alone")
    options.first.click()
    expect(options).to_have_count(3)
    options.first.click()
    expect(user.answer).to_have_text("Total: 6")
    expect(user.page.get_by_text("not in line")).to_be_visible()


def check(user, output):
    user.page.get_by_role("textbox", name="Your program's output").fill(output)
    user.press("Check output")


def test_the_replay_stops_at_the_first_illegal_hit(visit):
    user = visit("billiards")
    user.open_sample("billiards")
    user.mode("Check")
    right = "1\n(2, 2) DOWN\n(4, 0) LEFT\n(2, 0) LEFT\n"
    check(user, right + "1\n(1, 3) DOWN\n(1, 2) DOWN\n(1, 1) UP\n(2, 3) DOWN\n")
    expect(user.detail).to_contain_text("Hit 3 on line 8, (1, 1) UP: nothing ahead")
    user.at_step(2, 2)
    expect(user.caption).to_have_text("Stopped: hit 3, (1, 1) UP, is illegal.")
    user.select("Case", "Case 1: ✓ right")
    expect(user.answer).to_have_text("Right")


def test_a_wrong_score_is_shown_against_the_best_plan(visit):
    user = visit("balloon")
    user.open_sample("balloon")
    user.mode("Check")
    check(user, "7")
    expect(user.detail).to_contain_text("expected 6, found 7")
    user.at_step(0, 2)
    assert user.download("Download the test pack").startswith(b"PK")
