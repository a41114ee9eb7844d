"""Fills in and sends a page's form as a browser without JavaScript does."""

from bs4 import BeautifulSoup


class Shown:
    """A page that a test client was given."""

    def __init__(self, site, response):
        self.site, self.response, self.status = site, response, response.status_code
        self.html = BeautifulSoup(response.text, "html.parser")
        for inert in self.html("template"):
            inert.decompose()

    def text(self, selector="main"):
        return " ".join(" ".join(each.get_text(" ") for each in self.html.select(selector)).split())

    def __getitem__(self, name):
        return _value_of(self.html.select_one(f"main [name={name}]"))

    def follow(self, label):
        link = next(link for link in self.html("a") if link.get_text().strip() == label)
        return Shown(self.site, self.site.get(link["href"]))

    def press(self, label, *, file=None, tick=False, **typed):
        button = next(each for each in self.html("button") if each.get_text().strip() == label)
        form = self.html.find(id=button["form"]) if button.get("form") else button.find_parent("form")
        controls = form.select("input[name], textarea, select") + self.html.select(f"input[form='{form.get('id')}']")
        unsent = ("file",) if tick else ("file", "checkbox")
        fields = {each["name"]: _value_of(each) for each in controls if each.get("type") not in unsent}
        assert typed.keys() <= fields.keys()
        fields |= typed | ({button["name"]: button["value"]} if button.get("name") else {})
        parts = {name: (None, value.replace("\n", "\r\n")) for name, value in fields.items()}
        files = parts | ({"screenshot": ("shot.png", file)} if file else {})
        return Shown(self.site, self.site.post(button.get("formaction", form["action"]), files=files))


def opened(site, path):
    return Shown(site, site.get(path))


def _value_of(control):
    if control.name == "select":
        return (control.select_one("[selected]") or control.option)["value"]
    return control.get_text().removeprefix("\n") if control.name == "textarea" else control.get("value", "")
