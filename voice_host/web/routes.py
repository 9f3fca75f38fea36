"""The routes. They know no game: they check who is asking, and pass it to a `Gateway`."""

import asyncio
import html
import secrets
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from string import Template

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Route

from voice_host.engine.messages import Refused
from voice_host.web import guards, photos
from voice_host.web.gateway import Gateway
from voice_host.web.labels import Labels
from voice_host.web.page_store import DISPLAY
from voice_host.web.seat_controller import Tap
from voice_host.web.seat_page import room_code_page
from voice_host.web.seat_registry import device_of
from voice_host.web.speech_routes import SpeechRoutes
from voice_host.web.start_routes import StartRoutes

_STATIC = Path(__file__).with_name("static")
# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_MOST_FRAME_BYTES = 4_000_000
_COOKIE_SECONDS = 90 * 24 * 3600
_MOST_PHOTOS_PER_DEVICE = 2


class _RoomCode(msgspec.Struct, forbid_unknown_fields=True):
    code: str


def application(gateway: Gateway) -> guards.Guard:
    site = _Site(gateway)
    routes = [
        Route("/", site.display),
        Route("/seat", site.seat),
        Route("/start", site.start),
        Route("/static/{name}", site.static),
        Route("/games/{game}/{name}", site.static),
        Route("/shape/{name}.svg", site.shape),
        Route("/picture/{name}.svg", site.picture),
        Route("/api/display", site.display_events),
        Route("/api/seat", site.seat_events),
        Route("/api/enter", site.enter, methods=["POST"]),
        Route("/api/here", site.here, methods=["POST"]),
        Route("/api/tap", site.tap, methods=["POST"]),
        Route("/api/photo", site.photo, methods=["POST"]),
        *StartRoutes(gateway, site.check_may_watch).routes,
        *SpeechRoutes(gateway, site.admitted).routes,
        Route("/api/camera", site.camera, methods=["POST"]),
    ]
    gone = {ClientDisconnect: lambda request, error: Response(status_code=400)}
    return guards.Guard(Starlette(routes=routes, exception_handlers=gone))


class _Site:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._wrong_codes = guards.WrongCodes(gateway.page_store.clock)
        folders = {"": _STATIC} | {name: game.folder / "static" for name, game in gateway.definitions.items()}
        self._files = {
            (game, file.name): file for game, folder in folders.items() for file in folder.glob("*")
        }
        # One photo at a time, so that the recogniser keeps its share of the processor.
        self._photo_reader = ThreadPoolExecutor(1, "photos")
        self._photos_waiting: Counter[str] = Counter()

    @property
    def _labels(self) -> Labels:
        return self._gateway.pages.labels

    async def display(self, request: Request) -> Response:
        """Everyone types the same short address. A phone that belongs on its seat is sent there."""
        device = self._device(request)
        if guards.from_this_computer(request) or (device and not self._gateway.has_seat(device)):
            return self._html("display")
        return RedirectResponse("/seat", 303)

    async def seat(self, request: Request) -> Response:
        return self._html("seat")

    async def start(self, request: Request) -> Response:
        is_admitted = guards.from_this_computer(request) or self._device(request)
        return self._html("start") if is_admitted else RedirectResponse("/seat", 303)

    async def static(self, request: Request) -> Response:
        file = self._files.get((request.path_params.get("game", ""), request.path_params["name"]))
        if not file or file.suffix not in _TYPES:
            raise HTTPException(404)
        return Response(file.read_bytes(), media_type=_TYPES[file.suffix])

    async def shape(self, request: Request) -> Response:
        shapes = (load().shape(request.path_params["name"]) for load in self._gateway.games.values())
        return _svg(next(filter(None, shapes), None))

    async def picture(self, request: Request) -> Response:
        self.check_may_watch(request)
        return _svg(self._gateway.pages.picture(request.path_params["name"]))

    async def display_events(self, request: Request) -> Response:
        self.check_may_watch(request)
        return StreamingResponse(self._gateway.page_store.events(DISPLAY), media_type="text/event-stream")

    async def seat_events(self, request: Request) -> Response:
        if device := self._device(request):
            return StreamingResponse(self._gateway.page_store.events(device), media_type="text/event-stream")
        page = msgspec.json.encode({"revision": 0, "page": room_code_page(self._labels).shown()})
        return Response(b"data: %b\n\n" % page, media_type="text/event-stream")

    async def enter(self, request: Request) -> Response:
        sent = await guards.json_body(request, _RoomCode)
        address = request.client.host if request.client else ""
        room, code = self._gateway.registry.room, self._gateway.registry.code
        if self._wrong_codes.block(address):
            return _refusal(self._labels("too-many-codes"), 429)
        if not secrets.compare_digest("".join(filter(str.isalnum, sent.code)).encode(), code.encode()):
            self._wrong_codes.add(address)
            return _refusal(self._labels("wrong-code"), 403)
        response = JSONResponse({})
        if not self._device(request):
            secure = request.scope["scheme"] == "https"
            token = await asyncio.wrap_future(self._gateway.admit())
            response.set_cookie(_cookie(room, secure), token, _COOKIE_SECONDS, secure=secure, httponly=True)
        return response

    async def here(self, request: Request) -> Response:
        self.admitted(request)
        return Response(status_code=204)

    async def tap(self, request: Request) -> Response:
        device = self.admitted(request)
        outcome = await asyncio.wrap_future(self._gateway.tap(device, await guards.json_body(request, Tap)))
        answer = {"message": outcome.message, "update": msgspec.Raw(self._gateway.page_store.page(device))}
        status = 409 if outcome.refused else 200
        return Response(msgspec.json.encode(answer), status, media_type="application/json")

    async def photo(self, request: Request) -> Response:
        """Only reads the cards. What happens with them takes a tap."""
        if not self._gateway.has_seat(device := self.admitted(request)):
            raise HTTPException(403)
        if self._photos_waiting[device] >= _MOST_PHOTOS_PER_DEVICE:
            return _refusal(self._labels("too-many-photos"), 429)
        self._photos_waiting[device] += 1
        try:
            photo = await guards.limited_body(request, photos.MOST_BYTES)
            sighting = await asyncio.wrap_future(
                self._photo_reader.submit(photos.look_at, photo, "all" in request.query_params)
            )
        except Refused as refusal:
            return _refusal(self._labels.plain(refusal.line), 422)
        finally:
            self._photos_waiting[device] -= 1
        aim = self._labels("aim", aim=sighting.aim) if sighting.aim else ""
        return JSONResponse({"code": self._gateway.pages.sightings.code_for(sighting), "aim": aim})

    async def camera(self, request: Request) -> Response:
        """A frame from the display's camera. A seat is no display."""
        self.check_may_watch(request)
        if not (frames := self._gateway.display_camera) or self._gateway.has_seat(self._device(request)):
            raise HTTPException(403)
        frames.post(await guards.limited_body(request, _MOST_FRAME_BYTES))
        return Response(status_code=204)

    def _html(self, name: str) -> Response:
        template = Template((_STATIC / f"{name}.html").read_text("utf-8"))
        labels = self._labels.for_scripts()
        fields = {"language": self._labels.wording.language, "words": msgspec.json.encode(labels).decode()}
        fields |= {"title": self._labels(f"{name}-title"), "no_script": self._labels("no-script")}
        fields |= {"most_bytes": str(photos.MOST_BYTES)}
        return HTMLResponse(template.substitute({key: html.escape(text) for key, text in fields.items()}))

    def _device(self, request: Request) -> str:
        names = (_cookie(self._gateway.registry.room, secure) for secure in (True, False))
        devices = (device_of(request.cookies[name]) for name in names if name in request.cookies)
        return next((device for device in devices if device in self._gateway.page_store), "")

    def admitted(self, request: Request) -> str:
        if not (device := self._device(request)):
            raise HTTPException(401)
        self._gateway.page_store.seen(device)
        return device

    def check_may_watch(self, request: Request) -> None:
        if not (guards.from_this_computer(request) or self._device(request)):
            raise HTTPException(401)


def _cookie(room: str, secure: bool) -> str:
    """Two names, because a plain page cannot replace a cookie that was set over HTTPS."""
    return f"{'__Secure-' * secure}seat-{room}"


def _svg(image: str | None) -> Response:
    if not image:
        raise HTTPException(404)
    return Response(image, media_type=_TYPES[".svg"])


def _refusal(message: str, status: int) -> Response:
    return JSONResponse({"message": message}, status)
