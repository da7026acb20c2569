"""Keeps other web sites from driving the page through a visitor's browser.

Streamlit's own test admits every port of this machine, and lets any site frame the page.
"""

import ipaddress
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from solvers.i18n import _, locale_of, translated


class RefuseOtherSites:
    """Middleware. Given `names`, it serves only those host names, and plain IP addresses.

    A site can point a name of its own at this server, and so pass for the page's origin.
    """

    def __init__(self, app: ASGIApp, names: Collection[str] | None) -> None:
        self._app, self._names = app, names and {name.lower().rstrip(".") for name in names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_unframed(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.append("Content-Security-Policy", "frame-ancestors 'self'")
            await send(message)

        answer = self._app if scope["type"] == "lifespan" else self._answerer(scope)
        await answer(scope, receive, send_unframed)

    def _answerer(self, scope: Scope) -> ASGIApp:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if scope["type"] == "websocket":  # only a client that is no browser sends no origin
            is_own = headers.get("origin") in (None, f"http://{host}", f"https://{host}")
            return self._app if is_own and self._serves(host) else WebSocketClose()
        advice = _(
            "This server runs visitors' code, so it answers only to its own names. "
            "Use its IP address, or have it started with --server-name and this name."
        )
        refusal = translated(advice, locale_of(headers.get("accept-language", "")))
        return self._app if self._serves(host) else PlainTextResponse(refusal, 403)

    def _serves(self, host: str) -> bool:
        try:
            name = (urlsplit(f"//{host}").hostname or "").rstrip(".")
            return not self._names or name in self._names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False


def refuse_other_sites(names: Collection[str] | None) -> None:
    """Put the middleware before Streamlit's own."""
    from starlette.middleware import Middleware
    from streamlit.web.server.starlette import starlette_app

    own = starlette_app.create_streamlit_middleware
    ours = Middleware(RefuseOtherSites, names)
    starlette_app.create_streamlit_middleware = lambda: [ours, *own()]
