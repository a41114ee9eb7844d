"""What running an article's scripts says to someone on a given version."""

from itertools import takewhile

from faultbook._articles.page import Page
from faultbook._articles.verification_record import release
from faultbook._base.audience import Audience
from faultbook._base.results.base import Environment
from faultbook._base.results.verification import Verification


def verification_note(paste: Environment, page: Page, audience: Audience) -> str | None:
    _ = audience.gettext
    runs = [run for run in page.fresh_runs if run.outcome != "could_not_run"]
    reproduced = [run for run in runs if run.outcome == "reproduces"]
    gone = list(takewhile(lambda run: run.outcome != "reproduces" and not run.error, reversed(runs)))
    gone = [run for run in gone if run.outcome == "no_longer_reproduces"]
    if page.pack and not runs:
        return _("Not run: this article was written from the sources that it cites.")
    notes = []
    if yours := [run for run in reproduced if _is_yours(run, paste)]:
        notes.append(
            _("Reproduced on your version ({version}, {device}).", version=yours[-1].version, device=yours[-1].device)
        )
    elif reproduced:
        notes.append(_("Reproduced on {versions}.", versions=", ".join(dict.fromkeys(map(_name, reproduced)))))
    if gone:
        notes.append(_("No longer occurs from {version} on {device}.", version=_name(gone[-1]), device=gone[-1].device))
    return " ".join(notes) or None


def broken_fix_warning(page: Page, audience: Audience) -> str | None:
    broken = ", ".join(dict.fromkeys(_name(run) for run in page.fresh_runs if run.outcome == "fix_broken"))
    return audience.gettext("A fix in this article failed on {versions}.", versions=broken) if broken else None


def _is_yours(run: Verification, paste: Environment) -> bool:
    if run.framework == "Python":
        return release(paste.python)[:2] == release(run.version)[:2]
    return release(paste.version_of(run.framework))[:2] == release(run.version)[:2]


def _name(run: Verification) -> str:
    return f"{run.framework} {run.version}"
