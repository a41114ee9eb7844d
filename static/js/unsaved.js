// Keeps what a writer types in this browser until the server has it, offers it back, and forgets it on signing out.
{
  const PREFIX = "unsaved:";
  const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));

  // The server names, in a cookie, the form whose text it has stored.
  const saved = document.cookie.match(/(?:^|; )faultbook_saved=(\w+)/);
  if (saved) localStorage.removeItem(PREFIX + saved[1]);
  document.querySelector("form.sign-out")?.addEventListener("submit", () => keys().forEach((key) => localStorage.removeItem(key)));

  const form = document.querySelector("form[data-keep]");
  if (form) {
    const place = form.dataset.keep;
    const own = PREFIX + form.elements.key.value;
    const keep = () => {
      const fields = [...new FormData(form)].filter(([name, value]) => typeof value === "string" && name !== "no_secret");
      localStorage[own] = JSON.stringify({ place, at: Date.now(), fields: Object.fromEntries(fields) });
    };
    form.addEventListener("input", keep);
    if (own in localStorage) keep();

    // The server lays the form out again, as it may have been in the other mode or for another question.
    const resume = (fields) => {
      const sender = Object.assign(document.createElement("form"), { method: "post", action: form.action, enctype: form.enctype });
      for (const [name, value] of Object.entries({ ...fields, do: "preview" })) {
        sender.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
      }
      document.body.appendChild(sender).submit();
    };
    const offer = (key, { at, fields }) => {
      const notice = document.querySelector("template.unsaved").content.firstElementChild.cloneNode(true);
      notice.querySelector("time").textContent = new Date(at).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
      notice.querySelector("q").textContent = (fields.title || fields.fix || fields.markdown || fields.note || fields.thread || "").slice(0, 60);
      notice.querySelector(".resume").addEventListener("click", () => resume(fields));
      notice.querySelector(".discard").addEventListener("click", () => {
        localStorage.removeItem(key);
        notice.remove();
      });
      form.before(notice);
    };
    for (const key of keys()) {
      const kept = JSON.parse(localStorage[key]);
      if (kept.place === place && key !== own) offer(key, kept);
    }
  }
}
