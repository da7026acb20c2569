"""What the canvas draws, against the timeline and against Pillow."""

import math
from itertools import combinations

import numpy as np
import pytest
from PIL import ImageColor

from solvers import BILLIARDS, BilliardsCase, Budget
from viz.views.picture import HEIGHT, WIDTH, Picture
from viz.views.show import show
from viz.views.timeline import PALETTE
from viz.views.verdicts import verdict_story

import players
from players import BOARD, example, solved

opened, mounted = players.opened, players.mounted
PIN_STAGE = f"""() => Object.assign(player.stage.style, {{
  position: "fixed", inset: 0, zIndex: 2, borderRadius: 0, width: "{WIDTH}px", height: "{HEIGHT}px"
}}) && 0"""
REPAINT = "player.scene.load(player.show, false), player.transport.show()"
# The two have different fonts, so text is recorded instead of drawn.
RECORD_TEXTS = """() => {
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    (heard.texts ??= []).push([text, x, y, parseFloat(this.font.match(/[\\d.]+px/))]);
  };
}"""


def texts(stub):
    """What a whole repaint writes: text, x, y and size."""
    return stub.run(f"() => ((heard.texts = []), {REPAINT}, [...heard.texts])")


def looks_like(pixels, colour):
    """Shading changes a colour's brightness, and little else."""
    wanted = np.array(ImageColor.getrgb(colour))
    brightness = pixels @ wanted / (wanted @ wanted)
    return (brightness > 0.7) & (np.abs(pixels - brightness[..., None] * wanted).max(axis=-1) < 22)


def failing(output):
    case = BilliardsCase([(0, 0), (4, 0), (4, 4), (0, 6)])
    (verdict,) = BILLIARDS.check([case], output, Budget())
    return show(BOARD, case, verdict_story(BOARD, case, verdict, None), "check", playhead=[0, 0])


def test_balls_are_where_the_timeline_says_and_numbers_follow_them(mounted):
    case = example("groups")
    story = BOARD.story(case, Budget())
    stub, colours = mounted(solved(case)), BOARD.marks(case, story, False)[0]
    stub.run(RECORD_TEXTS)
    table = {tuple(place): ball for ball, place in enumerate(case.points.tolist())}
    pixels = {place: stub.pixel_at(*place) for place in table}
    for step, (x, y, direction) in enumerate(story.moves.tolist()[:9]):
        stub.seek(step)
        screen, corner = stub.screen(), stub.stage.bounding_box()
        written = {text: (x, y) for text, x, y, size in texts(stub) if size > 11}
        assert len(written) == len(table)
        for ball, (place, at) in enumerate(pixels.items()):
            below = screen[round(at[1]) + 11, round(at[0])]
            assert looks_like(below, PALETTE[colours[ball]]) == (place in table)
            if place in table:
                assert written[str(table[place] + 1)] == pytest.approx(
                    at - [corner["x"], corner["y"]], abs=1.5
                )
        (dx, dy), rolling = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction], table.pop((x, y))
        for place in ((x + dx * far, y + dy * far) for far in range(1, 20)):
            if place in table:
                table[place], rolling = rolling, table[place]


SHOWS = {
    "true scale": (lambda: solved(example("groups")), [0, 2.6, 7.8, 21]),
    "even spacing": (lambda: solved(BILLIARDS.generate("clusters", n=40)[0]), [0, 9.5]),
    "numbers beside": (lambda: solved(BILLIARDS.generate("sparse", n=55)[0]), [0, 7.6]),
    "dots": (lambda: solved(BILLIARDS.generate("grid", n=3000)[0]), [1200]),
    "explain": (lambda: solved(example("groups"), "explain"), [1, 3, 5, 27, 30.5, 49]),
    "callouts": (lambda: solved(BILLIARDS.generate("row", n=120)[0], "explain"), [6]),
    "illegal": (lambda: failing(b"1\n(4, 4) DOWN\n(2, 2) UP\n"), [1]),
    "split": (lambda: failing(b"2\n(4, 0) LEFT\n"), [0.7]),
    "lesson": (lambda: BOARD.lesson["faulty"]["show"], [4, 9]),
}


@pytest.mark.parametrize("name", SHOWS)
def test_the_canvas_and_pillow_draw_the_same(mounted, monkeypatch, name):
    shown, positions = SHOWS[name][0](), SHOWS[name][1]
    stub, painter, by_pillow = mounted(shown), BOARD.painter(shown), []
    stub.run(PIN_STAGE)
    stub.run(RECORD_TEXTS)
    monkeypatch.setattr(
        Picture, "text", lambda _, at, text, *__, **___: by_pillow.append((text, *at))
    )
    for position in positions:
        stub.seek(position)
        picture = Picture.blank(painter.background)
        by_pillow.clear()
        painter.backdrop(picture)
        caption = painter.frame(picture, position)
        assert stub.caption.inner_text().startswith(caption)

        by_canvas = sorted((text, x, y) for text, x, y, _ in texts(stub))
        assert [text for text, *_ in by_canvas] == sorted(text for text, *_ in by_pillow)
        for text, *at in by_canvas:
            assert any(t == text and np.allclose(at, other, atol=1.5) for t, *other in by_pillow)

        canvas, pillow = stub.screen()[:HEIGHT, :WIDTH], np.asarray(picture.finished(), int)
        bright = [image[: HEIGHT - 24, 90:].max(axis=2) > 165 for image in (canvas, pillow)]
        assert min(mask.sum() for mask in bright) > 300
        for mask, other in (bright, bright[::-1]):
            near = [(y, x) for y in range(-2, 3) for x in range(-2, 3) if abs(x) + abs(y) <= 2]
            strays = mask & ~np.any([np.roll(other, shift, (0, 1)) for shift in near], axis=0)
            assert strays.sum() < 0.01 * mask.sum()
        tints = [image[: HEIGHT - 24, 90:][bright[0] & bright[1]] for image in (canvas, pillow)]
        first, second = (tint / tint.sum(axis=1, keepdims=True) for tint in tints)
        assert np.quantile(np.abs(first - second).max(axis=1), 0.9) < 0.06


@pytest.mark.parametrize(
    ("family", "n", "size"),
    [("sparse", 40, (390, 760)), ("sparse", 40, (640, 520)), ("row", 2000, (390, 760))],
)
def test_a_ball_that_the_caption_names_shows_its_number(mounted, family, n, size):
    stub = mounted(solved(BILLIARDS.generate(family, n=n)[0], "explain"), size=size)
    stub.run(RECORD_TEXTS)
    for step in range(3, 12):
        stub.seek(step)
        named = {word.strip(",.:") for word in stub.caption.inner_text().split()}
        bottom = stub.stage.bounding_box()["height"] - 24
        legible = {text for text, x, y, size in texts(stub) if size >= 7 and y < bottom}
        assert legible >= set(filter(str.isdigit, named)) != set()


def test_pointing_at_a_ball_lights_its_group_alone(mounted):
    pairs = BilliardsCase([(2 * group + side, group) for group in range(9) for side in (0, 1)])
    stub = mounted(solved(pairs))

    def yellow():
        screen, spots = stub.screen(), [stub.pixel_of(ball) for ball in (1, 17)]
        return [looks_like(screen[round(y) + 10, round(x)], PALETTE[0]) for x, y in spots]

    assert yellow() == [True, True]
    stub.mouse.move(*stub.pixel_of(16))
    assert yellow() == [False, True]


@pytest.mark.parametrize(
    ("family", "n", "mode", "density"),
    [
        ("grid", 100, "edit", 1),
        ("sparse", 50, "explain", 1),
        ("grid", 2000, "watch", 1.25),
        ("sparse", 2000, "watch", 1),
        ("clusters", 30_000, "watch", 2),
    ],
)
def test_patched_frames_equal_whole_ones(mounted, family, n, mode, density):
    shown = solved(BILLIARDS.generate(family, n=n)[0], mode, selected=[3])
    stub, steps = (
        mounted(shown, size=(700, 480), device_scale_factor=density),
        shown["timeline"]["steps"],
    )
    changes = [
        ("0", [0.1, 0.5, 1, 1.6, 2.7, 9.4]),
        ("0", [steps // 2, steps // 2 + 0.5, steps // 2 - 2]),
        ("player.scene.input.zoomIn()", [steps - 9.5, steps - 3, steps]),
        ("document.body.style.width = '610px'", [4.5, 4.8, 7]),
    ]
    for change, positions in changes:
        stub.run(change)
        for position in positions:
            stub.seek(position)
        patched = stub.screen()
        stub.run(REPAINT)
        assert np.abs(patched - stub.screen()).max() <= 8


@pytest.mark.parametrize("n", [2000, 100_000])
def test_a_hit_repaints_few_balls(mounted, n):
    stub = mounted(solved(BILLIARDS.generate("sparse", n=n)[0]))
    script = """() => {
      let calls = 0;
      for (const name of ["drawImage", "putImageData"])
        CanvasRenderingContext2D.prototype[name] = () => calls++;
      for (let frame = 0; frame <= 20; frame++) player.transport.seek(frame / 20);
      return calls;
    }"""
    assert 0 < stub.run(script) < (200 if n == 2000 else 2)


@pytest.mark.parametrize(
    ("family", "n", "step"),
    [("sparse", 45, 0), ("sparse", 2000, 0), ("row", 2000, 40), ("sparse", 100_000, 30_000)],
)
def test_a_few_balls_in_sight_have_numbers_and_do_not_overlap(mounted, family, n, step):
    stub = mounted(solved(BILLIARDS.generate(family, n=n)[0]))
    stub.seek(step)
    stub.run(RECORD_TEXTS)
    script = """() => {
      const { scene } = player, { camera } = scene.frame;
      while (scene.frame.standing.length > 45) scene.input.zoomIn(), player.transport.show();
      const places = [...scene.frame.standing]
        .filter((p) => camera.contains(...camera.pixelOf(p), -9));
      return [camera.radius, places.map((p) => [scene.frame.ballAt(p) + 1, ...camera.pixelOf(p)])];
    }"""
    radius, balls = stub.run(script)
    written = {text: (x, y) for text, x, y, size in texts(stub) if size >= 7}
    assert len(balls) > 10
    for number, *at in balls:
        assert math.dist(written[str(number)], at) < radius + 30
    assert min(math.dist(a[1:], b[1:]) for a, b in combinations(balls, 2)) > 2 * radius - 0.01
