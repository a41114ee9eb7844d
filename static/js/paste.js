// Ctrl+Enter sends the box, and a log dropped into a search field is matched instead of entering an address.
{
  const box = document.querySelector("form.paste");
  if (box) {
    box.querySelector(".shortcut").hidden = false;
    box.elements.text.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.requestSubmit();
    });
  }

  const field = document.querySelector("input[data-match]");
  field?.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (!text.trim().includes("\n") && text.length <= field.maxLength) return;
    event.preventDefault();
    const form = Object.assign(document.createElement("form"), {
      method: "post",
      action: field.dataset.match,
      enctype: "multipart/form-data",
    });
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "text", value: text }));
    document.body.appendChild(form).submit();
  });
}
