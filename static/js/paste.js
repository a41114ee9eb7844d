// The box is sent on Ctrl+Enter or when it gets a file. A log pasted into a search field is matched, and enters no address.
{
  const box = document.querySelector("form.paste");
  if (box) {
    box.querySelector(".shortcut").hidden = false;
    box.elements.text.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.requestSubmit();
    });

    const { file } = box.elements;
    const note = box.querySelector("output");
    const sendFile = () => {
      note.textContent = note.dataset.reading;
      box.requestSubmit();
    };
    const take = (event, { files }) => {
      if (!files.length) return;
      event.preventDefault();
      const first = new DataTransfer();
      first.items.add(files[0]);
      file.files = first.files;
      sendFile();
    };
    box.classList.add("sends-files");
    file.addEventListener("change", sendFile);
    document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
    document.addEventListener("drop", (event) => take(event, event.dataTransfer));
    // Office programs put a picture of the text beside the text.
    document.addEventListener("paste", (event) => event.clipboardData.getData("text/plain") || take(event, event.clipboardData));
    // After "back", the old file would win over newly typed text.
    addEventListener("pageshow", () => (file.value = note.textContent = ""));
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
