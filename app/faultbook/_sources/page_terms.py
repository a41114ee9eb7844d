"""Makes the terms by which a page and its cases are found."""

from faultbook._articles.blocks import plain_text
from faultbook._articles.page import Page, Standing
from faultbook._logs.message_tokens import tokenise_message
from faultbook._storage.database.types import FileState, NewCase, NewPage, Terms
from faultbook._text.glossary import Glossary
from faultbook._text.terms import spellings, terms


def page_to_store(page: Page, file: FileState, text: str, verification: str | None, glossary: Glossary) -> NewPage:
    words = [_words_of(each) for each in (page, *page.cases)]
    own, *cases = (
        NewCase(each.key, each.model_dump_json(), _terms_of(each, its_words, glossary).model_dump_json())
        for each, its_words in zip((page, *page.cases), words, strict=True)
    )
    return NewPage(file, text, verification, own.parsed, own.terms, spellings(" ".join(words)), cases)


def terms_of(page: Page, glossary: Glossary) -> Terms:
    return _terms_of(page, _words_of(page), glossary)


def _words_of(page: Page) -> str:
    return " ".join([page.title, *page.tags, plain_text(page.markdown)])


def _terms_of(page: Page, words: str, glossary: Glossary) -> Terms:
    if page.contents:
        page = page.model_copy(update={"errors": [], "codes": {}})
    environment = page.environment
    error_keys = {key: None for error in page.errors for key in tokenise_message(error.message).keys}
    error_types = {error.type for error in page.errors if error.type and error.standing is not Standing.MENTIONED}
    unquoted = [error.message for error in page.main_errors if " ".join(error.message[:40].split()) not in words]
    return Terms(
        title=" ".join(terms(page.title, glossary)),
        text=" ".join(terms(" ".join([words, *unquoted]), glossary)),
        errors=" ".join([*error_keys, *page.codes]),
        facets=[
            *([("pack", page.pack)] if page.pack else []),
            *(("hardware", hardware) for hardware in environment.hardware),
            *([("framework", environment.framework)] if environment.framework else []),
            *(("error_type", error_type) for error_type in sorted(error_types)),
            *(("tag", tag) for tag in page.tags),
            ("language", page.language),
            *(("verified", state) for state in page.verified),
        ],
    )
