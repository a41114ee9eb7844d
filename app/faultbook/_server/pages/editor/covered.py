"""Answers an error with an article that exists, in place of a new one."""

from dataclasses import replace

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from faultbook._articles.document import split_document
from faultbook._articles.drafts import as_yaml
from faultbook._articles.front_matter import with_field
from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError
from faultbook._feedback.question_text import quoted
from faultbook._feedback.reports import redacted
from faultbook._library import Library
from faultbook._server.http.dependencies import audience_of, library_of
from faultbook._server.pages.editor.editor_page import editor_page
from faultbook._server.pages.editor.notes import NoteForm, answer_with, note_page
from faultbook._server.pages.editor.review import log_to_try
from faultbook._server.pages.editor.state import EditorState
from faultbook._server.pages.links import Links


def use_other_article(request: Request, state: EditorState, verb: str, target: str, author: str) -> Response:
    """`target` is the article's slug, then a slash and the anchor of its case if it has several."""
    library, audience = library_of(request), audience_of(request)
    slug, _, case = target.partition("/")
    if verb == "note":
        note = library.writing.notes.get(slug, case)
        text = "\n\n".join(filter(None, [note.markdown if note else "", state.form.fix if state.form else ""]))
        return note_page(request, NoteForm(slug, case, text, note.revision if note else 0, state.group, state.question))
    if verb == "wording":
        article, wording = library.writing.get(slug), _wording(state, library, audience)
        language = audience.language if audience.language in article.texts else article.languages[0]
        text = _with_wording(article.texts[language], wording)
        if article.published_revision != article.revision:
            opened = EditorState("", audience.language, language, slug, slug, article.revision, wording)
            notice = audience.gettext(
                "The wording is added below. This article has unpublished changes, so read them before you publish."
            )
            opened = replace(opened, group=state.group, question=state.question)
            return editor_page(request, opened.showing(text), notice=notice)
        if text != article.texts[language]:
            library.writing.save(slug, text, revision=article.revision, author=author, publish=True, language=language)
    answer_with(library, slug, state.group, state.question)
    return RedirectResponse(Links.of(audience).article(slug), 303)


def _wording(state: EditorState, library: Library, audience: Audience) -> str:
    if state.began.strip():
        return redacted(state.began.strip())
    page = library.reviewer.read(state.markdown)
    if page and (log := log_to_try(state, library, page)) and (cause := library.reviewer.match(log, audience).cause):
        return quoted(cause)
    raise InvalidInputError("There is no error here whose wording could be added.")


def _with_wording(markdown: str, wording: str) -> str:
    known = split_document(markdown)[0].wordings
    return markdown if wording in known else with_field(markdown, "wordings", as_yaml({"wordings": [*known, wording]}))
