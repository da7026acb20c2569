from urllib.request import ProxyHandler, build_opener

import psutil

from benchmarks import browser

from strategies import ROOT


def test_other_streamlit_settings_do_not_move_the_app(tmp_path, monkeypatch):
    for folder in ("here", "home"):
        (tmp_path / folder / ".streamlit").mkdir(parents=True)
        (tmp_path / folder / ".streamlit/config.toml").write_text('[server]\nbaseUrlPath = "x"\n')
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("STREAMLIT_SERVER_BASE_URL_PATH", "elsewhere")
    port = browser.free_port()
    command = [*browser.TRICKSHOT, "app", "--no-browser", "--port", str(port)]
    with browser.serving(command, port, tmp_path / "here") as server:
        assert build_opener(ProxyHandler({})).open(f"{server.url}/_stcore/health").read() == b"ok"


def test_debug_listens_on_loopback_only(trickshot):
    source = ROOT / "examples/programs/wrong_balloon.py"
    assert trickshot("debug", "balloon", source, "--host", "0.0.0.0").returncode == 3
    with browser.app("balloon", source, command=[*browser.TRICKSHOT, "debug"]) as server:
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
