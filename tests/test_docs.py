"""Everything that a user can set, type or call is in the manual."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from faultbook._base.settings import Settings
from faultbook._cli import app
from faultbook._server.app import create_app

ROOT = Path(__file__).parents[1]
COMMANDS = get_command(app).commands


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", Settings.model_fields)
def test_every_setting_is_documented(name):
    assert f"`FAULTBOOK_{name.upper()}`" in page("configuration.md")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_a_section_with_all_its_options(name):
    manual = "\n## ".join(page(path.name) for path in sorted(ROOT.glob("docs/*.md")))
    section = manual.partition(f"## `faultbook {name}`")[2].partition("\n## ")[0]
    assert f"faultbook {name}" in page("cli.md")
    options = [option for parameter in COMMANDS[name].params for option in parameter.opts if option.startswith("--")]
    assert section
    assert [option for option in options if f"`{option}`" not in section] == []


def test_every_route_is_documented_with_its_parameters(library):
    wanted = []
    for path, methods in create_app(library).openapi()["paths"].items():
        for method, operation in methods.items():
            wanted.append(f"{method.upper()} {path}")
            wanted += [parameter["name"] for parameter in operation["parameters"] if parameter["in"] == "query"]
    assert "POST /api/v1/match" in wanted
    assert [name for name in wanted if f"`{name}`" not in page("api.md")] == []


@pytest.mark.parametrize("path", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda path: path.name)
def test_links_between_pages_lead_somewhere(path):
    prose = re.sub(r"(`+).*?\1", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    links = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)", prose)
    assert [link for link in links if not leads_somewhere(path.parent / (link[0] or path.name), link[1])] == []


def leads_somewhere(file, anchor):
    if not (anchor and file.exists()):
        return file.exists()
    headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return anchor in (re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)
