"""What the editor's page holds between two requests."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from faultbook._articles.blocks import without_code
from faultbook._articles.document import split_document
from faultbook._articles.drafts import title_from
from faultbook._articles.front_matter import with_field
from faultbook._articles.slugs import language_named
from faultbook._authoring.editing.form import ArticleForm
from faultbook._base.errors import InvalidInputError, TooLargeError
from faultbook._base.languages import Language
from faultbook._base.limits import ARTICLE_BYTES, MIB
from faultbook._server.pages.editor.posted import Posted, new_key
from faultbook._text.language import language_of


@dataclass(frozen=True)
class EditorState:
    content: ArticleForm | str
    """The simple form, or else the Markdown."""
    site_language: Language
    chosen_language: Language | None = None
    slug: str = ""
    """Empty until the article is first saved."""
    new_slug: str = ""
    revision: int = 0
    began: str = ""
    """The redacted error that the writer set out to answer."""
    group: str = ""
    question: str = ""
    key: str = field(default_factory=new_key)

    @classmethod
    def of(cls, posted: Posted, site_language: Language) -> Self:
        form = ArticleForm._make(posted(name) for name in ArticleForm._fields)
        return cls(
            posted.fields.get("markdown", form),
            site_language,
            language_named(posted("language")),
            posted("slug"),
            posted("new_slug").strip(),
            posted.revision,
            posted("began"),
            posted("group"),
            posted("question"),
            posted.key,
        )

    @property
    def form(self) -> ArticleForm | None:
        return None if isinstance(self.content, str) else self.content

    @cached_property
    def language(self) -> Language:
        """The chosen language, or else that of what the writer has typed into the form."""
        if self.chosen_language or not (form := self.form):
            return self.chosen_language or self.site_language
        title = "" if form.title == title_from(self.began) else form.title
        prose = without_code("\n".join([title, form.problem, form.cause, form.fix]))
        return language_of(prose, self.site_language) if prose.strip() else self.site_language

    @cached_property
    def markdown(self) -> str:
        if sum(map(len, self.form or [self.content])) > ARTICLE_BYTES:
            raise TooLargeError("The text", f"{ARTICLE_BYTES // MIB} MiB")
        return self.content if isinstance(self.content, str) else self.content.markdown(self.language)

    def showing(self, markdown: str) -> Self:
        """Returns the editor with this text, in the simple form if that can hold it."""
        language = self.chosen_language
        with suppress(InvalidInputError):
            stated = split_document(markdown)[0]
            language = language if self.slug else language_named(stated.language or "")
            # Here the Publish button says when it is no longer a draft.
            markdown = with_field(markdown, "draft", "") if stated.draft else markdown
        form = ArticleForm.holding(markdown)
        return replace(self, content=form or markdown, chosen_language=language if form or self.slug else None)

    def as_markdown(self) -> Self:
        return replace(self, content=self.markdown, chosen_language=self.chosen_language if self.slug else None)

    def with_image(self, image: str) -> Self:
        """Returns the editor with an image's Markdown at the end of the fix."""
        if isinstance(self.content, str):
            return replace(self, content=f"{self.content.rstrip()}\n\n{image}\n")
        return replace(self, content=self.content._replace(fix=f"{self.content.fix.rstrip()}\n\n{image}".lstrip("\n")))
