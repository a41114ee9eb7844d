// A copy button on every block of code, and on the cause.
{
  const { copy: label, copied: doneLabel } = document.body.dataset;

  const copy = async (text) => {
    if (navigator.clipboard) return navigator.clipboard.writeText(text);
    // Plain HTTP, as on many an intranet, has no clipboard API.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    document.execCommand("copy");
  };

  for (const block of document.querySelectorAll(".code, .cause")) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "copy", textContent: label });
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      const text = [...block.querySelectorAll("pre, samp")].map((piece) => piece.textContent).join("");
      // Without its last line break, a command pasted into a shell waits to be read before it runs.
      await copy(text.replace(/\n$/, ""));
      button.textContent = doneLabel;
      setTimeout(() => (button.textContent = label), 1500);
    });
    (block.querySelector("header") ?? block).append(button);
  }
}
