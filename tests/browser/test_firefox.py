"""The main flows in Firefox, driven over WebDriver BiDi, since Playwright needs its own build."""

import json
import shutil
from itertools import count

import pytest
from websockets.sync.client import connect

from benchmarks import browser as driving

from strategies import SAMPLES
from waiting import until

OFFLINE = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
KEYS = {"\n": "\ue007", "\t": "\ue004", "→": "\ue014"}
CONTROL = "\ue009"


class Firefox:
    def __init__(self, socket):
        self.socket, self.ids = socket, count(1)
        self.call("session.new", capabilities={})
        self.tab = self.call("browsingContext.create", type="tab")["context"]
        size = {"width": 1366, "height": 768}
        self.call("browsingContext.setViewport", context=self.tab, viewport=size)

    def call(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        reply = json.loads(self.socket.recv(120))
        assert reply["type"] == "success", reply
        return reply["result"]

    def value(self, script):
        expression, target = f"JSON.stringify(({script}) ?? null)", {"context": self.tab}
        done = self.call(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def open(self, url):
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def reload(self):
        self.call("browsingContext.reload", context=self.tab, wait="complete")

    def sees(self, selector, text=""):
        """The middle of the first such element, once there is one and nothing is on its way."""
        script = f"""document.querySelector("[data-waiting='0']")
          && [...document.querySelectorAll({json.dumps(selector)})]
          .filter((element) => element.textContent.includes({json.dumps(text)}))
          .map((element) => element.getBoundingClientRect()).filter((box) => box.width)
          .map((box) => [box.x + box.width / 2, box.y + box.height / 2])[0]"""
        return until(lambda: self.value(script))

    def act(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self.call("input.performActions", context=self.tab, actions=[source])

    def drag(self, *pixels):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in pixels)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.act("pointer", [first, down, *rest, up])

    def click(self, selector, text=""):
        self.drag(self.sees(selector, text))

    def type(self, text, holding=""):
        presses = [(kind, KEYS.get(key, key)) for key in text for kind in ("keyDown", "keyUp")]
        held = [[(kind, key) for key in holding] for kind in ("keyDown", "keyUp")]
        self.act("key", [{"type": kind, "value": key} for kind, key in held[0] + presses + held[1]])

    def player(self, call):
        return self.value(f"document.querySelector('[data-testid=player]').player.{call}")

    def paste_case(self, text):
        self.click("[role=radio]", "Paste")
        self.click(".ts-c-textarea textarea")
        self.type(text)
        self.click("button", "Load")


@pytest.fixture(scope="module")
def firefox(tmp_path_factory, ports):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("no Firefox found")
    profile, port = tmp_path_factory.mktemp("firefox"), next(ports)
    prefs = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in OFFLINE.items())
    (profile / "user.js").write_text("".join(prefs))
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", str(port)]
    with (
        driving.serving(command, port),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None) as socket,
    ):
        yield Firefox(socket)


def test_billiards_is_typed_dragged_undone_kept_and_checked(firefox, server):
    firefox.open(server.url)
    firefox.paste_case("0 0\n2 0\n2 2\n")
    firefox.sees(".ts-headline", "left: 1")
    firefox.click("[data-row='3'] > :nth-child(2)")
    firefox.type("5\t5\n")
    firefox.sees(".ts-headline", "left: 2")
    firefox.click("[data-row='3'] > :nth-child(2)")
    firefox.type("c", holding=CONTROL)
    firefox.click("[data-row='0'] > :nth-child(2)")
    firefox.type("v", holding=CONTROL)
    firefox.sees(".ts-headline", "left: 1")
    firefox.type("z", holding=CONTROL)
    firefox.sees(".ts-headline", "left: 2")
    firefox.click("[role=radio]", "Edit")
    firefox.sees("[data-mode=edit]")
    firefox.drag(*(firefox.player(f"pixelAt({place})") for place in ([5, 5], [4, 4], [2, 5])))
    firefox.sees(".ts-detail", "4 balls in 1 group")
    firefox.reload()
    firefox.sees(".ts-detail", "4 balls in 1 group")
    firefox.click("[role=radio]", "Check")
    firefox.click("[aria-label^='Your program']")
    firefox.type("1\n(2, 5) UP\n")
    firefox.click("button", "Check output")
    firefox.sees(".ts-detail", "nothing ahead")


def test_balloon_is_played_picked_and_given_another_t(firefox, server):
    firefox.open(f"{server.url}/balloon")
    firefox.paste_case(SAMPLES["balloon"].decode())
    firefox.sees(".ts-headline", "Best score 6")
    firefox.click("[aria-label='Last']")
    firefox.sees("[data-testid=score]", "6")
    firefox.drag(firefox.player("pixelOf(1)"))
    firefox.sees("[data-row='1'][data-lit=true]")
    firefox.click("[aria-label='Shots (t): lower']")
    firefox.sees(".ts-headline", "Impossible")
