"""The Balloon scene: mostly in an exported file, whose gestures are collected instead of sent."""

import io
import re

import numpy as np
import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from solvers import BALLOON, BalloonCase
from viz.export import render
from viz.views import VIEWS
from viz.views.balloon.pillow import painter, pane
from viz.views.balloon.timeline.style import STYLE
from viz.views.picture import HEIGHT, WIDTH, Picture
from viz.views.timeline import PALETTE, unpacked

import players
from balloon_cases import (
    CLUSTERS,
    OFFSET,
    ORDER,
    SAMPLE,
    VIEW,
    WEAVE,
    example,
    explained,
    fan,
    played,
    watched,
)

opened = players.opened
CUT_OFF = """(boxes) => boxes
  .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
  .map((box) => box.className || box.tagName)"""

# For each step: the matching boxes that are cut off, and where the stage is.
EACH_STEP = f"""({{player}}, query) => [...Array(player.transport.steps + 1).keys()].map((i) => {{
  player.transport.seek(i);
  const cut = ({CUT_OFF})([...document.querySelectorAll(query)]);
  return [cut, `${{player.stage.offsetTop}} ${{player.stage.offsetHeight}}`];
}})"""


class SceneDriver:
    def __init__(self, page, show):
        self.page, self.timeline = page, show["timeline"]
        self.root, self.plot = page.get_by_test_id("player"), page.get_by_test_id("plot")
        self.stage, self.canvas = page.get_by_test_id("stage"), page.locator(".ts-balloons")
        expect(self.root).to_have_attribute("data-step", str(show["playhead"][0]))
        self.run("window.sent = []; player.send = (gesture) => sent.push(gesture)")
        self.touch = page.context.new_cdp_session(page)

    def run(self, script, value=None):
        return self.root.evaluate(f"async ({{player}}, value) => {{ {script} }}", value)

    def settle(self):
        """Until the frame that was asked for is drawn, and the camera has arrived."""
        self.run("await new Promise(requestAnimationFrame)")
        expect(self.page.locator(".ts-balloon-scene")).to_have_attribute("data-gliding", "false")

    def wait_for_plotly(self):
        self.settle()
        expect(self.plot).to_have_attribute("data-state", "drawn", timeout=90_000)
        self.settle()

    def update(self, show):
        self.timeline = show["timeline"]
        script = (
            "const {scene, plotly} = player.show; await player.update({...value, scene, plotly})"
        )
        self.run(script, show)
        self.settle()

    def seek(self, position):
        self.run("player.transport.seek(value)", position)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def pixels(self, balloons=None):
        self.settle()
        balloons = self.timeline["regions"][0]["balloons"] if balloons is None else list(balloons)
        return np.array(self.run("return value.map((point) => player.pixelOf(point))", balloons))

    def in_sight(self, pixels):
        x, y, width, height = self.stage.bounding_box().values()
        return ((pixels > [x + 5, y + 5]) & (pixels < [x + width - 5, y + height - 5])).all(axis=1)

    def sent(self):
        return self.run("return sent.splice(0)")

    def picture(self, hidden="nothing", whole=True):
        style = f"{hidden} {{ visibility: hidden }}"
        shot = (self.page if whole else self.stage).screenshot(style=style)
        return Image.open(io.BytesIO(shot)).convert("RGB")

    def colour_of(self, balloon):
        return PALETTE[unpacked(self.timeline["poppedBy"])[balloon] % len(PALETTE)]

    def wheel(self):
        self.page.mouse.move(430, 300)
        self.page.mouse.wheel(0, -100)

    def drag(self):
        self.page.mouse.move(60, 400)
        self.page.mouse.down()
        self.page.mouse.move(95, 410, steps=2)
        self.page.mouse.up()

    def fingers(self, *moments):
        kinds = ["touchStart"] + ["touchMove"] * (len(moments) - 1) + ["touchEnd"]
        for kind, places in zip(kinds, [*moments, []], strict=True):
            points = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(places)]
            self.touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def touch_orbit(self):
        self.fingers([(90, 400)], [(60, 405)], [(30, 410)])

    def pinch(self):
        self.fingers(*([(360 - apart, 300), (360 + apart, 300)] for apart in (100, 90, 70)))


@pytest.fixture
def scene(opened):
    """Opens a show. Unless `webgl` is True or False, the file leaves out plotly.js, for speed."""

    def open_show(show, webgl=None, **options):
        exported = {**show, "plotly": None} if webgl is None else show
        html = render("html", VIEW, exported)
        return SceneDriver(opened(html, webgl=webgl, has_touch=True, **options).page, show)

    return open_show


@pytest.fixture
def sample_page(visit):
    page = visit("balloon", reduced_motion="reduce")
    page.open_sample("balloon")
    return page


def shows(image, at, colour, reach=2, tolerance=40):
    """Whether the colour is within reach of a pixel."""
    x, y = np.floor(at).astype(int).tolist()
    patch = np.asarray(image.crop((x - reach, y - reach, x + reach + 1, y + reach + 1)), int)
    return np.abs(patch - ImageColor.getrgb(colour)).max(axis=2).min() <= tolerance


def apart(pixels, least):
    distances = np.hypot(*(pixels[:, None] - pixels).T) + least * np.eye(len(pixels))
    return distances.min(axis=1) >= least


def spread(pixels):
    return pixels.std(axis=0).sum()


@pytest.mark.parametrize("webgl", [True, False])
def test_balloons_and_shots_are_where_the_timeline_says(scene, webgl):
    view = scene(watched(OFFSET), webgl)
    if webgl:
        view.wait_for_plotly()
    else:
        expect(view.plot).to_have_attribute("data-state", "unavailable")
    box = view.stage.bounding_box()
    [main] = pane.lay_out(view.timeline, round(box["width"]), round(box["height"]))
    image = view.picture(whole=False)
    for balloon, (x, y, radius) in enumerate(main.markers):
        assert shows(image, (x + 0.1 * radius, y - 0.62 * radius), view.colour_of(balloon))
    for shot, ends in enumerate(main.ends):
        line = main.pixels(np.linspace(*ends, 40))[:, :2]
        faded = main.region["strokes"][2 + shot]["colour"]
        assert sum(shows(image, at, faded, 1) for at in line) > 20

    view.seek(1.3)  # half way along the second shot
    image = view.picture(whole=False)
    assert shows(image, main.pixel(np.mean(main.ends[1], axis=0)), STYLE.highlight)
    for balloon, (x, y, radius) in enumerate(main.markers):
        whole = shows(image, (x + 0.1 * radius, y - 0.85 * radius), view.colour_of(balloon), 0, 70)
        if not 0 < 1.3 - main.bursts[balloon] < 0.3:  # shards hide the rest
            assert whole == (main.bursts[balloon] > 1.3)
    expect(view.page.get_by_test_id("score")).to_have_text("Score 23")


@pytest.mark.parametrize("case", [ORDER, SAMPLE, CLUSTERS, WEAVE, example("impossible")])
def test_the_canvas_and_pillow_draw_the_same(scene, case):
    show = watched(case)
    view, pillow, width = scene(show), VIEW.painter(show), WIDTH - painter.LIST_WIDTH
    view.page.add_style_tag(content=f".ts-stage {{ width: {width}px; height: {HEIGHT}px }}")
    view.page.add_style_tag(
        content=f".ts-balloon-scene {{ background: {pillow.background} !important }}"
    )
    view.page.wait_for_function(
        "(width) => document.querySelector('.ts-balloons').width === width", arg=width
    )
    script = "return player.scene.viewport.laidOut.labels.map((all) => [...all.shots, ...all.axes])"
    for placed, labels in zip(view.run(script), pillow.labels, strict=True):
        for label, expected in zip(placed, [*labels.shots, *labels.axes], strict=True):
            assert label == (expected and pytest.approx(expected._asdict(), abs=0.01))
    for position in (0, 0.3, 1.45, 1.85, show["timeline"]["steps"]):
        view.seek(position)
        picture = Picture.blank(pillow.background)
        pillow.backdrop(picture)
        pillow.frame(picture, position)
        images = picture.finished(), view.picture(whole=False)
        # In blocks, since fonts and edges differ. The tally is text, and the corners are round.
        ours, theirs = (np.asarray(i.crop((0, 40, width, 350)).reduce(15), int) for i in images)
        difference = np.abs(ours - theirs).max(axis=2)
        assert difference.mean() < 3 and difference.max() < 55, position


@pytest.mark.parametrize("webgl", [True, None])
def test_picking_holds_after_every_gesture_and_the_camera_outlasts_edits(scene, webgl):
    view = scene(watched(WEAVE, "edit"), webgl)
    wait = view.wait_for_plotly if webgl else view.settle
    wait()
    home = before = view.pixels()
    for number, gesture in enumerate([view.wheel, view.drag, view.touch_orbit, view.pinch], 1):
        gesture()
        view.page.wait_for_function(
            "([x]) => document.querySelector('.ts-player').player.pixelOf(0)[0] !== x",
            arg=before[0].tolist(),
        )
        moved = view.pixels()
        if gesture in (view.wheel, view.pinch):
            factor = 1.22 if gesture == view.wheel else 0.7
            assert spread(moved) / spread(before) == pytest.approx(factor, 0.02)

        view.update(watched(BalloonCase(WEAVE.points, WEAVE.scores + number), "edit"))
        view.seek(1)
        view.seek(0)
        wait()
        assert view.pixels() == pytest.approx(moved, abs=0.01)

        clear = np.flatnonzero(apart(moved, 16) & view.in_sight(moved)).tolist()
        assert len(clear) > 10 and 14 in clear
        underneath = view.picture(hidden=".ts-balloons")
        assert all(shows(underneath, moved[i], view.colour_of(i), 1, 25) for i in clear)
        for balloon in {14, *clear[number::6]}:
            (view.page.mouse.click if number < 3 else view.page.touchscreen.tap)(*moved[balloon])
            assert view.sent() == [{"type": "select", "point": balloon}]
            view.run("player.select(null); sent.length = 0")
        before = view.pixels()
    view.press("Fit")
    assert view.pixels() == pytest.approx(home, abs=0.01)


def test_plotly_comes_late_moves_nothing_and_rests_while_shots_fly(scene):
    show = watched(fan(4, 125))
    show["timeline"]["secondsPerStep"] = 0.4
    view = scene(show, webgl=True)
    view.wait_for_plotly()
    view.page.clock.install()
    view.page.clock.pause_at(view.page.evaluate("Date.now()") / 1000 + 60)
    view.page.reload()
    expect(view.root).to_have_attribute("data-step", "0")
    assert view.page.evaluate("window.Plotly") is None
    first = view.picture(whole=False)
    view.page.clock.resume()
    view.wait_for_plotly()
    blocks = [np.asarray(image.reduce(8), int) for image in (first, view.picture(whole=False))]
    assert np.abs(blocks[0] - blocks[1]).max() < 45
    assert view.plot.evaluate("(plot) => plot._fullLayout.scene._scene.camera.mode") == "orbit"
    balloons = view.plot.evaluate("(plot) => plot.data[0]")
    assert (balloons["type"], len(balloons["x"])) == ("scatter3d", 500)

    view.plot.evaluate("""(plot) => {
      window.redraws = 0;
      plot._fullLayout.scene._scene.glplot.onrender = () => redraws++;
      plot.on("plotly_react", () => redraws++);
    }""")
    view.press("Play")
    expect(view.root).to_have_attribute("data-step", "4")
    assert view.page.evaluate("redraws") == 0


def test_far_clusters_can_be_read_picked_and_flown_to(scene):
    view = scene(watched(CLUSTERS), reduced_motion="reduce")
    home = view.pixels()
    assert apart(home, 12).all()
    view.page.mouse.click(*home[6])
    assert view.sent() == [{"type": "select", "point": 6}]
    view.canvas.press("Escape")

    view.page.mouse.click(*view.run("return player.pixelAt(value)", CLUSTERS.points[0].tolist()))
    close = view.pixels(range(4))
    assert apart(close, 60).all() and view.in_sight(close).all()
    view.update(watched(BalloonCase(CLUSTERS.points, CLUSTERS.scores + 1)))
    assert view.pixels(range(4)) == pytest.approx(close)

    for shot in range(3):
        view.page.get_by_role("combobox", name="Fly to").select_option(f"Shot {shot + 1}")
        struck = view.pixels(np.flatnonzero(unpacked(view.timeline["poppedBy"]) == shot).tolist())
        assert apart(struck, 60).all() and view.in_sight(struck).all()
    view.press("Fit")
    assert view.pixels() == pytest.approx(home)


def test_a_balloon_outside_the_sample_and_the_view_is_brought_in_and_lit(scene):
    view = scene(watched(fan(2, 1000)))
    hidden = next(i for i in range(2000) if i not in view.timeline["regions"][0]["balloons"])
    for _ in range(4):
        view.press("Zoom in")
    assert not view.in_sight(view.pixels([hidden])).any()
    view.run("player.point(value)", hidden)
    assert not view.in_sight(view.pixels([hidden])).any()
    view.run("player.reveal(value)", hidden)
    [at] = pixels = view.pixels([hidden])
    assert view.in_sight(pixels).all()
    assert shows(view.picture(), at, STYLE.highlight, 14, 4)
    view.run("player.point(null)")
    view.settle()
    assert not shows(view.picture(), at, STYLE.highlight, 14, 4)


def test_a_game_is_played_by_keys_or_by_touch(scene):
    view = scene(played(ORDER, []))
    fire = view.page.get_by_role("button", name="Fire")
    expect(fire).to_be_hidden()
    view.canvas.focus()
    for key in ("ArrowDown", "Enter", "ArrowDown", "Enter"):
        view.page.keyboard.press(key)
    assert [gesture["point"] for gesture in view.sent()] == [0, 1]
    view.update(played(ORDER, [], selected=[0, 1]))
    expect(fire).to_have_text("Fire Pop 1, 2, 3, 4 for +10")
    view.page.keyboard.press("f")
    assert view.sent()[0] == {"type": "move", "move": [0, 1], "after": None}

    view.update(played(ORDER, [[0, 1]]))
    expect(view.page.get_by_role("button", name="Balloon 3")).to_be_disabled()
    view.page.touchscreen.tap(*view.pixels([0])[0])
    assert view.sent() == []
    view.page.get_by_role("button", name="Balloon 9").tap()
    fire.tap()
    assert view.sent()[1] == {"type": "move", "move": [8, 8], "after": None}


def test_edit_nudges_deletes_and_adds(scene):
    view = scene(watched(ORDER, "edit", selected=[4]))
    view.press("Increase y")
    view.canvas.press("Shift+Z")
    view.canvas.press("Delete")
    view.update(watched(ORDER, "edit", selected=[4, 7]))
    view.page.get_by_role("button", name="Add a balloon").dblclick()
    assert view.sent() == [
        {"type": "nudge", "point": 4, "by": [0, 1, 0]},
        {"type": "nudge", "point": 4, "by": [0, 0, -1]},
        {"type": "delete", "point": 4},
        {"type": "add"},
    ]


def test_a_games_export_is_a_replay_with_nothing_to_fire(scene):
    view = scene(played(ORDER, [[0, 1]], by_hand=False))
    view.page.mouse.click(*view.pixels([8])[0])
    view.settle()
    expect(view.page.get_by_role("button", name=re.compile("Fire|Balloon|Hint"))).to_have_count(0)
    expect(view.page.get_by_test_id("caption")).to_have_text("10 balloons, 3 shots.")


def test_explains_export_plays_offline_and_draws_each_step(opened):
    show = explained(SAMPLE)
    show["timeline"]["secondsPerStep"] = 0.02
    stub, explanation = (
        opened(render("html", VIEW, show)),
        show["timeline"]["explanation"],
    )
    page, steps = stub.page, explanation["steps"]
    page.context.set_offline(True)
    expect(page.get_by_role("button", name=re.compile("Pop|Undo|Restart"))).to_have_count(0)
    stub.button("Play").click()
    stub.at_step(len(steps) - 1)
    stub.button("Skip to memory").click()
    expect(stub.caption).to_contain_text("search again")
    read = """({player}, step) => {
      player.transport.seek(step);
      const texts = (query) => [...document.querySelectorAll(query)]
        .filter((each) => each.checkVisibility({visibilityProperty: true}))
        .map((each) => each.textContent);
      const {markers} = player.scene.viewport.main;
      return [
        texts(".ts-mask b").join(""), texts(".ts-states td"), texts(".ts-count"),
        texts(".ts-states [aria-current] td"), texts(".ts-code [aria-current]"),
        texts(".ts-caption"), markers.map((marker) => [marker.balloon, marker.burst]).sort(),
      ];
    }"""
    for index, step in enumerate(steps):
        mask, cells, counts, repeated, lines, caption, bursts = stub.player.evaluate(read, index)
        table, memory = step["table"], len(step["counts"]) == 2
        assert mask == step["left"] == "".join("01"[at > step["end"]] for _, at in bursts)[::-1]
        assert cells == [cell for row in table["rows"] for cell in row]
        assert counts == [count["text"] for count in step["counts"]]
        assert repeated == ([] if table["repeated"] is None else table["rows"][table["repeated"]])
        code = [explanation["code"][line].strip() for line in sorted(step["lines"])]
        assert lines == [line for line in code if memory or "table" not in line]
        assert caption == [show["timeline"]["captions"][index]]


def test_a_branch_is_chosen_wherever_the_search_is_paused(sample_page):
    page = sample_page
    page.mode("Explain")
    options = page.page.get_by_role("group", name="Next shots")
    expect(page.button("Undo choice")).to_be_disabled()
    page.page.get_by_role("slider", name="Position").fill("7")
    expect(page.caption).to_contain_text("Shot 1 pops balloons 1, 2, 5")
    options.get_by_role("button", name="Pop 3, 4, 6").dblclick()
    expect(page.answer).to_have_text("Total: 2")
    page.at_step(2, 2)
    page.press("Undo choice")
    expect(page.answer).to_have_text("Best from here: 2")
    page.press("Last")
    expect(page.answer).to_have_text("Best on this branch: 2")
    page.press("First")
    options.get_by_role("button", name="Pop 1, 2, 5").click()
    expect(page.answer).to_have_text("Best from here: 2")
    page.press("First")
    options.get_by_text("12 dead ends").click()
    options.get_by_role("button", name="Pop 2 alone").click()
    expect(page.answer).to_have_text("Dead end")
    expect(page.page.locator(".ts-mask b")).to_have_text(list("111101"))
    page.press("Restart")
    expect(page.answer).to_have_text("Best from here: 6")


def test_on_a_phone_explain_cuts_nothing_off_and_the_scene_holds_still(scene):
    case = BalloonCase(ORDER.points * 123_456_789, ORDER.scores * 9_999)
    view = scene(explained(case, [[0, 1]], selected=[0, 4, 8], subject="case"))
    view.page.set_viewport_size({"width": 390, "height": 844})
    view.page.get_by_text("dead ends").click()
    steps = view.root.evaluate(EACH_STEP, ".ts-side, .ts-box, .ts-footer, .ts-text")
    assert not any(cut for cut, _ in steps)
    assert len({stage for _, stage in steps}) == 1 < len(steps)


@pytest.mark.parametrize(("width", "height", "projector"), [(800, 450, False), (1024, 700, True)])
def test_the_code_and_the_table_are_both_in_sight(opened, width, height, projector):
    case = BALLOON.generate("planted", n=12, t=4)[0]
    show = explained(case, subject="case" if projector else "")
    stub = opened(render("html", VIEW, show), size=(width, height))
    stub.page.evaluate(
        "(on) => document.documentElement.toggleAttribute('data-projector', on)", projector
    )
    steps = stub.player.evaluate(EACH_STEP, "html, .ts-side, .ts-states, .ts-footer, .ts-caption")
    assert [cut for cut, _ in steps] == [[]] * (show["timeline"]["steps"] + 1)


def test_plus_zooms_on_the_selection(scene):
    view = scene(watched(WEAVE, selected=[0]), reduced_motion="reduce")
    before = view.pixels()
    for _ in range(5):
        view.press("Zoom in")
    box = view.stage.bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert view.pixels([0])[0] == pytest.approx(middle, abs=1)
    assert spread(view.pixels()) > 5 * spread(before)


@pytest.mark.parametrize("webgl", [True, None])
def test_a_projector_enlarges_the_scene_and_balloons_are_still_picked(scene, webgl):
    view = scene(watched(ORDER), webgl)
    view.page.evaluate("document.documentElement.dataset.projector = ''")
    view.settle()
    view.wait_for_plotly() if webgl else view.settle()
    assert view.run(
        "return player.stage.clientWidth / player.scene.viewport.size[0]"
    ) == pytest.approx(1.35)
    pixels, underneath = view.pixels(), view.picture(hidden=".ts-balloons")
    assert all(shows(underneath, at, view.colour_of(i), 1, 25) for i, at in enumerate(pixels))
    view.page.mouse.click(*pixels[6])
    assert view.sent() == [{"type": "select", "point": 6}]


@pytest.mark.parametrize("close_up", [False, True])
def test_only_the_user_moves_the_camera_on_the_page(sample_page, close_up):
    page = sample_page
    if close_up:
        page.select("Fly to", "Balloons 1, 2, 3, 5")
    for name in ("Orbit left", "Zoom in", "Zoom in"):
        page.press(name)

    def view():
        page.settle()
        expect(page.page.locator(".ts-balloon-scene")).to_be_visible()
        script = """async ({player}) => {
          await new Promise(requestAnimationFrame);
          const {left, top} = player.stage.getBoundingClientRect();
          const places = [[0, 0, 0], [9, 0, 0], [0, 9, 0], [0, 0, 9]];
          const pixels = places.map((place) => player.pixelAt(place));
          return pixels.flatMap(([x, y]) => [x - left, y - top]);
        }"""
        return page.player.evaluate(script)

    page.click_cell(0, 0)
    held = pytest.approx(view(), abs=0.01)
    for row in range(6):
        page.row(row).hover(force=True)
    assert view() == held
    # Enter walks down the column, and moves the outermost balloon and one in the close-up.
    page.type("7\n\n\n\n\n-140\n")
    assert [row[0] for row in page.cells] == ["7", "-2", "1", "-19", "-9", "-140"]
    assert view() == held
    page.shots.fill("3")
    page.shots.press("Enter")
    assert len(page.cells[0]) == 6
    assert view() == held
    page.reload()
    assert view() == held
    page.go("Lessons")
    expect(page.page.get_by_test_id("lesson")).to_be_visible()
    page.page.go_back()
    expect(page.player).to_have_count(1)
    assert view() == held
    page.press("Fit")
    assert view() != held


def test_a_zoomed_camera_outlasts_an_edit_that_makes_a_cluster_or_another_box(scene):
    view = scene(watched(ORDER), reduced_motion="reduce")
    view.press("Zoom in")
    before = view.pixels(range(1, 9))
    for place in [(-6, -4, -4), (9, 9, 9), (10**6, 0, 0)]:
        for case in (BalloonCase([*ORDER.points[:9], place], ORDER.scores), ORDER):
            view.update(watched(case))
            assert view.pixels(range(1, 9)) == pytest.approx(before, abs=0.01), place


def test_a_small_edit_leaves_an_untouched_camera_and_a_large_one_is_kept_in_sight(scene):
    def moved(by):
        return watched(
            BalloonCase(ORDER.points + np.outer(np.eye(10, dtype=int)[9], by), ORDER.scores)
        )

    view = scene(watched(ORDER))
    assert view.run("return player.scene.camera") is None
    before = view.pixels(range(9))
    view.update(moved([0, 0, 1]))
    assert view.pixels(range(9)) == pytest.approx(before, abs=0.01)
    view.update(moved([0, 0, 30]))
    assert view.in_sight(view.pixels()).all()


@pytest.mark.parametrize("name", VIEWS)
def test_a_lessons_export_fits_a_slide(opened, name):
    page = opened(render("html", VIEWS[name], None), size=(800, 450)).page
    boxes = page.locator("html, .ts-lesson-text, .ts-caption, .ts-detail, .ts-transport")
    assert boxes.evaluate_all(CUT_OFF) == []
    assert all(stage.bounding_box()["height"] > 140 for stage in page.get_by_test_id("stage").all())
