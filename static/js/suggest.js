// Suggests articles while a search is typed, as an ARIA combobox.
for (const field of document.querySelectorAll("input[data-complete]")) {
  const PAUSE_MS = 120;
  const list = Object.assign(document.createElement("div"), { id: "page:suggestions", className: "suggestions" });
  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", field.placeholder);
  field.setAttribute("role", "combobox");
  field.setAttribute("aria-autocomplete", "list");
  field.setAttribute("aria-controls", list.id);
  field.after(list);

  let selected, timer, request;

  const select = (index) => {
    selected = index;
    [...list.children].forEach((option, at) => option.setAttribute("aria-selected", at === index));
    field.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  };

  const optionFor = ({ slug, title, url }, index) => {
    // Only the query, which names the title's language, is taken from `url`: its host may not be the one in use.
    const { search, hash } = new URL(url, location.href);
    const href = `${field.dataset.articles}/${encodeURIComponent(slug)}${search}${hash}`;
    const option = Object.assign(document.createElement("a"), { href, textContent: title, tabIndex: -1 });
    option.id = `${list.id}:${index}`;
    option.setAttribute("role", "option");
    return option;
  };

  const show = (items) => {
    list.replaceChildren(...items.map(optionFor));
    list.hidden = items.length === 0;
    field.setAttribute("aria-expanded", !list.hidden);
    select(-1);
  };

  const cancel = () => {
    clearTimeout(timer);
    request?.abort();
  };

  const close = () => {
    cancel();
    show([]);
  };

  const suggest = async () => {
    request = new AbortController();
    try {
      const address = `${field.dataset.complete}&q=${encodeURIComponent(field.value)}`;
      const response = await fetch(address, { signal: request.signal });
      show(response.ok ? (await response.json()).items : []);
    } catch (error) {
      if (error.name !== "AbortError") show([]);
    }
  };

  field.addEventListener("input", (event) => {
    if (!field.value.trim() || event.inputType === "insertFromPaste") return close();
    cancel();
    timer = setTimeout(suggest, PAUSE_MS);
  });

  field.addEventListener("keydown", (event) => {
    // While a Chinese input method is composing, these keys are its own.
    if (list.hidden || event.isComposing) return;
    const last = list.children.length - 1;
    if (event.key === "ArrowDown") select(selected === last ? -1 : selected + 1);
    else if (event.key === "ArrowUp") select(selected === -1 ? last : selected - 1);
    else if (event.key === "Enter" && selected >= 0) list.children[selected].click();
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  });

  field.addEventListener("blur", close);
  // Keeps the focus in the field, so that the list is still there when the click lands.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  close();
}
