import pytest
from playwright.sync_api import expect


@pytest.fixture
def configured(provider):
    provider.knows("wen", email="wen@example.org", email_verified=True, groups=["authors"])
    return {**provider.settings, "oidc_writer_values": ("authors",)}


@pytest.fixture
def page(open_page, library):
    page = open_page("/", library, java_script_enabled=False)
    # The provider's form asks another host for its style sheet.
    page.context.route("https://**", lambda route: route.abort())
    return page


def authorize(page):
    page.get_by_placeholder("sub").fill("wen")
    page.get_by_role("button", name="Authorize").click()


def test_signing_in_below_a_path_prefix_leads_back_to_the_page(library, serve, page):
    site = serve(library, prefix="/kb")
    page.goto(f"{site}/kb/articles")
    page.get_by_role("link", name="Sign in").click()
    page.get_by_role("link", name="Use single sign-on").click()
    authorize(page)

    expect(page).to_have_url(f"{site}/kb/articles")
    expect(page.get_by_role("banner")).to_contain_text("wen@example.org")


def test_an_editors_text_survives_an_expired_session(page, library):
    token = library.people.add("Ana", "writer")
    page.request.post("/sign-in", form={"token": token})
    page.goto("/write")
    page.locator("[name=title]").fill("磁盘 is <full>")
    page.locator("[name=fix]").fill("Tidy up.\n\nTwice.")
    page.context.clear_cookies()
    page.get_by_role("button", name="Publish").click()

    page.get_by_label("Token").fill("guess")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("That token is not right.")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="in a new tab").click()
    authorize(opened.value)
    expect(opened.value.get_by_role("heading", level=1)).to_have_text("You are signed in")
    page.get_by_role("button", name="send my text").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("磁盘 is <full>")
    expect(page.get_by_text("Twice.")).to_be_visible()
