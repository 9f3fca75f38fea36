"""The routes of the start page. Files are read off the game's thread, which only starts the game."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from voice_host import files
from voice_host.decks.limits import MOST_BYTES
from voice_host.engine.messages import Line, Refused
from voice_host.errors import UserError
from voice_host.session.conversation import Reply
from voice_host.web import deck_jobs, guards, start_page
from voice_host.web.gateway import Gateway
from voice_host.web.start_page import Choice, Situation, id_of

_MOST_KEEPSAKE_BYTES = 100_000_000
_PAPERS = ("a4", "letter")
# A keepsake has its style inside it. It needs no script, and gets none of this site's rights.
_KEEPSAKE_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'; sandbox"
)
_Result = TypeVar("_Result")
_Handler = Callable[[Request], Awaitable[Response]]


class _Resume(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    leaves: str = ""


class StartRoutes:
    def __init__(self, gateway: Gateway, check_admitted: Callable[[Request], None]) -> None:
        self._gateway = gateway
        self._check_admitted = check_admitted
        self._evening = gateway.conversation.evening
        # A copy has a library of its own, which only the reader's thread uses.
        self._starter = replace(self._evening.starter)
        self._reader = ThreadPoolExecutor(1, "library")
        self._is_working = False
        handlers: list[tuple[str, str, _Handler]] = [
            ("GET", "/api/start", self._page),
            ("POST", "/api/start/game", self._begin),
            ("POST", "/api/start/resume", self._resume),
            ("POST", "/api/start/forget", self._forget),
            ("POST", "/api/start/deck", partial(self._one_at_a_time, self._upload)),
            ("POST", "/api/start/print/{id}", partial(self._one_at_a_time, self._print)),
            ("GET", "/keepsake/{id}", self._keepsake),
        ]
        self.routes = [Route(path, self._guarded(handler), methods=[way]) for way, path, handler in handlers]

    def _guarded(self, handler: _Handler) -> _Handler:
        async def guarded(request: Request) -> Response:
            self._check_admitted(request)
            try:
                return await handler(request)
            except Refused as refusal:
                return self._message(refusal.line, 409)

        return guarded

    async def _one_at_a_time(self, handler: _Handler, request: Request) -> Response:
        if self._is_working:
            return self._message(Line("web-start-busy"), 429)
        self._is_working = True
        try:
            return await handler(request)
        finally:
            self._is_working = False

    async def _page(self, request: Request) -> Response:
        now, labels = await self._situation(), self._gateway.pages.labels
        return JSONResponse(await self._read(lambda: start_page.start_page(now, self._starter, labels)))

    async def _begin(self, request: Request) -> Response:
        choice = await guards.json_body(request, Choice)
        plan, labels = (await self._situation()).plan, self._gateway.pages.labels
        description = await self._read(lambda: start_page.described(choice, plan, self._starter, labels))
        return await self._perform(lambda: self._evening.begin(description), choice.leaves)

    async def _resume(self, request: Request) -> Response:
        sent = await guards.json_body(request, _Resume)
        saves = await self._read(lambda: [save.file for save in self._starter.library.saves()])
        file = _chosen(sent.id, saves)
        return await self._perform(lambda: self._evening.resume(file), sent.leaves)

    async def _forget(self, request: Request) -> Response:
        await self._perform(self._evening.forget, leaves=None)
        return self._message(Line("evening-forgotten"))

    async def _upload(self, request: Request) -> Response:
        """The body is the files one after the other. The query has each one's `name` and `size`."""
        names, sizes = (request.query_params.getlist(key) for key in ("name", "size"))
        if not names or len(names) != len(sizes) or not all(s.isdecimal() and len(s) < 12 for s in sizes):
            raise HTTPException(400)
        if len(names) > deck_jobs.MOST_FILES:
            raise Refused("web-start-too-many-files", most=deck_jobs.MOST_FILES)
        ends = list(accumulate(map(int, sizes), initial=0))
        if ends[-1] > MOST_BYTES:
            return self._message(Line("web-start-too-large"), 413)
        if len(body := await guards.limited_body(request, ends[-1])) != ends[-1]:
            raise HTTPException(400)
        uploads = [(name, body[start:end]) for name, (start, end) in zip(names, pairwise(ends), strict=True)]
        file, report = await asyncio.to_thread(deck_jobs.import_deck, uploads)
        decks = await self._read(self._starter.decks)
        if not (deck := next((deck for deck in decks if deck.file == file), None)):
            raise Refused("web-start-not-stored")
        message = self._gateway.pages.labels("start-imported", deck=deck.name, report=report)
        return JSONResponse({"message": message, "game": deck.game, "deck": id_of(file)})

    async def _print(self, request: Request) -> Response:
        file = _chosen(
            request.path_params["id"], [deck.file for deck in await self._read(self._starter.decks)]
        )
        if (paper := request.query_params.get("paper", _PAPERS[0])) not in _PAPERS:
            raise HTTPException(400)
        wake_word = self._gateway.conversation.config.listening.wake_word
        pdf = await asyncio.to_thread(
            deck_jobs.deck_pdf, file, paper, "large" in request.query_params, wake_word
        )
        return Response(pdf, media_type="application/pdf", headers=_download(f"{file.stem}.pdf"))

    async def _keepsake(self, request: Request) -> Response:
        try:
            file = _chosen(request.path_params["id"], await self._read(start_page.keepsakes))
            page = await self._read(lambda: files.read_bytes(file, _MOST_KEEPSAKE_BYTES))
        except (Refused, UserError):
            raise HTTPException(404) from None
        headers = _download(file.name) if "download" in request.query_params else {}
        return Response(
            page, media_type="text/html", headers={"content-security-policy": _KEEPSAKE_POLICY} | headers
        )

    async def _situation(self) -> Situation:
        task = self._gateway.task(lambda: (Situation.of(self._evening), Reply()), interrupts=False)
        return await asyncio.wrap_future(task)

    async def _read(self, work: Callable[[], _Result]) -> _Result:
        return await asyncio.wrap_future(self._reader.submit(work))

    async def _perform(self, action: Callable[[], tuple[Line, ...]], leaves: str | None) -> Response:
        """`leaves` is the game in progress that the page has warned of, if the action would end it."""

        def work() -> tuple[Refused | None, Reply]:
            try:
                if leaves is not None and id_of(Situation.of(self._evening).playing) not in ("", leaves):
                    raise Refused("web-start-meanwhile")
                return None, self._gateway.conversation.perform(action)
            except Refused as refusal:
                is_about_a_file = "reason" in refusal.line.arguments
                return Refused("web-start-not-stored") if is_about_a_file else refusal, Reply()

        if refusal := await asyncio.wrap_future(self._gateway.task(work, interrupts=True)):
            raise refusal
        return JSONResponse({})

    def _message(self, line: Line, status: int = 200) -> Response:
        return JSONResponse({"message": self._gateway.pages.labels.plain(line)}, status)


def _chosen(wanted: str, shown: list[Path]) -> Path:
    if not (file := next((file for file in shown if id_of(file) == wanted), None)):
        raise Refused("web-stale")
    return file


def _download(name: str) -> dict[str, str]:
    return {"content-disposition": f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"}
