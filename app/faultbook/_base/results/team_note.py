"""What a team adds to an article that it does not edit here."""

import datetime

from pydantic import Field

from faultbook._base.results.base import Result


class TeamNote(Result):
    """What this team does differently. Read it before the article's fix."""

    markdown: str = Field(examples=["On our cluster, load the `cuda/12` module instead."])
    author: str = Field(examples=["ana"])
    updated: datetime.datetime
    revision: int = Field(description="The next change to the note must name it.", examples=[1])
    case: str | None = Field(
        description="Its case's anchor, or an id if the page lacks that case. Null for the whole article."
    )
    case_title: str | None
