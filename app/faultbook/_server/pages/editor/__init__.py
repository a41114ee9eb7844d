"""Serves the writers' pages, all below /write. No slug is `-`, so `/write/-/` holds what belongs to no article."""

from fastapi import APIRouter, Depends

from faultbook._server.http.access import require_writer
from faultbook._server.pages.editor import actions, history, notes, opening, review, screenshots

router = APIRouter(dependencies=[Depends(require_writer)])
for _module in (review, screenshots, history, notes, opening, actions):
    router.include_router(_module.router)
