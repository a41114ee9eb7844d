// A vote is sent in the background, so that the answer stays on the screen.
for (const form of document.querySelectorAll("form.vote")) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const body = new FormData(form, event.submitter);
    const counted = await fetch(form.action, { method: "post", body }).then(({ ok }) => ok, () => false);
    const note = form.querySelector("output");
    note.textContent = counted ? note.dataset.thanks : note.dataset.failed;
    for (const button of form.elements.helpful) button.ariaPressed = String(counted && button === event.submitter);
  });
}
