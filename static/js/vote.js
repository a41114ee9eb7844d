// Votes and comments are sent in the background, so that the answer stays on the screen.
{
  const send = (form, submitter) =>
    fetch(form.action, { method: "post", body: new FormData(form, submitter) }).then(({ ok }) => ok, () => false);

  for (const form of document.querySelectorAll("form.vote")) {
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const counted = await send(form, event.submitter);
      const note = form.querySelector("output");
      note.textContent = counted ? note.dataset.thanks : note.dataset.failed;
      for (const button of form.elements.helpful) button.ariaPressed = String(counted && button === event.submitter);

      const isRejected = event.submitter.value === "false";
      form.parentElement.querySelector(":scope > form.comment").hidden = !isRejected;
      if (isRejected) document.querySelector("details.ask")?.setAttribute("open", "");
    });
  }

  for (const form of document.querySelectorAll(".feedback form.comment")) {
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      // Sent in the usual way, a refused comment comes back on a page that says why.
      if (!(await send(form))) return form.submit();
      const note = form.querySelector("[aria-live]");
      note.textContent = note.dataset.thanks;
      form.elements.comment.value = "";
    });
  }
}
