// The editor reviews the text as it is typed, takes pasted and dropped screenshots, and is sent only once.
{
  const form = document.querySelector("form#editor");
  const review = form.querySelector(".review");
  const PAUSE = 600;

  const post = async (address, body, signal) => {
    const response = await fetch(address, { method: "POST", body, signal });
    form.querySelector(".signed-out").hidden = response.status !== 401;
    return response;
  };

  let timer, asking;
  const refresh = async () => {
    asking?.abort();
    asking = new AbortController();
    try {
      const response = await post(form.dataset.review, new FormData(form), asking.signal);
      review.classList.toggle("is-stale", !response.ok);
      if (!response.ok) return;
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const focused = review.contains(document.activeElement);
      review.replaceChildren(...page.body.childNodes);
      if (focused) review.focus({ preventScroll: true });
      // The live region is outside the review, so that only a changed finding is read aloud.
      const said = form.querySelector(".said");
      const findings = review.querySelector(".findings")?.innerText ?? "";
      if (said.textContent !== findings) said.textContent = findings;
    } catch (error) {
      if (error.name !== "AbortError") review.classList.add("is-stale");
    }
  };
  form.addEventListener("input", ({ target }) => {
    if (target.type === "file") return;
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE);
  });
  addEventListener("online", refresh);

  const { screenshot } = form.elements;
  const progress = form.querySelector(".screenshot output");
  let field = form.elements.fix ?? form.elements.markdown;
  form.addEventListener("focusin", ({ target }) => target.matches("textarea.takes-images") && (field = target));
  field.setSelectionRange(field.value.length, field.value.length);

  const upload = async (file) => {
    if (file.size > screenshot.dataset.limit) throw new RangeError(progress.dataset.tooLarge);
    const body = new FormData();
    body.append("screenshot", file);
    const response = await post(form.dataset.images, body);
    const { markdown, refusal } = await response.json();
    if (refusal) throw new RangeError(refusal);
    return markdown;
  };
  const insert = async (files) => {
    const into = field;
    progress.textContent = progress.dataset.sending;
    try {
      for (const file of files) {
        const markdown = await upload(file);
        into.setRangeText(`${into.selectionEnd ? "\n\n" : ""}${markdown}\n\n`, into.selectionEnd, into.selectionEnd, "end");
        into.dispatchEvent(new Event("input", { bubbles: true }));
      }
      progress.textContent = "";
    } catch (error) {
      progress.textContent = error instanceof RangeError ? error.message : progress.dataset.failed;
    }
  };
  const take = (event, { files }) => {
    if (!files.length) return;
    event.preventDefault();
    if (event.target.matches?.("textarea.takes-images")) field = event.target;
    insert([...files]);
  };
  form.classList.add("sends-files");
  screenshot.addEventListener("change", () => {
    insert([...screenshot.files]);
    screenshot.value = "";
  });
  document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  // Office programs put a picture of the text beside the text.
  form.addEventListener("paste", (event) => event.clipboardData.getData("text/plain") || take(event, event.clipboardData));

  // The server ignores a repeat too. The wait ends by itself, since a stopped request tells the page nothing.
  form.addEventListener("submit", (event) => {
    if (form.ariaBusy) return event.preventDefault();
    form.ariaBusy = "true";
    setTimeout(() => (form.ariaBusy = null), 3000);
  });
}
