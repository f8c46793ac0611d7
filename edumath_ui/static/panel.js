// Runs once for each Panel (panel.py). Gradio supplies `element`, `props`, `trigger` and `watch`.
// Only the top-level parts whose HTML changed are replaced, so a card that arrives does not disturb
// the one being read or edited.

const root = element.firstElementChild;
const sources = new WeakMap();
const CONTROLS = "button:not(:disabled), a[href], summary, input, select, textarea";

const controlName = (control) => control?.dataset.control ?? control?.dataset.action ?? control?.name;

function carryFolds(oldPart, newPart) {
  const folds = newPart.querySelectorAll("details");
  oldPart.querySelectorAll("details").forEach((fold, index) => {
    if (fold.open && folds[index]) folds[index].open = true;
  });
}

function patch(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const wanted = [...template.content.children];
  const present = new Map([...root.children].map((part) => [part.dataset.key, part]));
  const parts = wanted.map((part) => {
    const old = present.get(part.dataset.key);
    if (old && sources.get(old) === part.outerHTML) return old;
    sources.set(part, part.outerHTML);
    if (old) carryFolds(old, part);
    return part;
  });
  const fresh = parts.filter((part) => part.parentNode !== root);
  [...root.children].filter((part) => !parts.includes(part)).forEach((part) => part.remove());
  parts.forEach((part, index) => {
    if (root.children[index] !== part) root.insertBefore(part, root.children[index] ?? null);
  });
  return fresh;
}

function focusIn(part, name) {
  const controls = [...part.querySelectorAll(CONTROLS)];
  const target =
    controls.find((control) => controlName(control) === name) ??
    part.querySelector("[data-fallback]") ??
    controls[0];
  target?.focus();
}

// Where the focus was when its control went. A passing state may have no control to take it, so it waits.
let lost = null;

function show() {
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const part = focused?.closest("[data-key]");
  const position = [...root.children].indexOf(part);
  const fresh = patch(props.value ?? "");
  if (part && document.activeElement !== focused) lost = { key: part.dataset.key, position, name: controlName(focused) };
  if (lost && document.activeElement === document.body) {
    const parts = [...root.children];
    const heir = parts.find((candidate) => candidate.dataset.key === lost.key) ?? parts[lost.position] ?? parts.at(-1);
    if (heir) focusIn(heir, lost.name);
  }
  fresh.forEach((newPart) => newPart.querySelector("a[data-start-download]")?.click());
}

function send(control, fields = {}) {
  const key = control.closest("[data-key]").dataset.key;
  trigger("click", { action: control.dataset.action, key, fields });
}

const fieldsOf = (form) => (form ? Object.fromEntries(new FormData(form)) : {});

// What `Upload` (transfers.py) reads. The field is emptied so that the same file can be chosen again.
async function fileFields(field) {
  const file = field.files[0];
  const reader = new FileReader();
  reader.readAsDataURL(file.size > Number(field.dataset.mostBytes) ? new Blob() : file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  field.value = "";
  const content = reader.error ? { file_unread: "yes" } : { file_data: reader.result.split(";base64,")[1] ?? "" };
  return { file_name: file.name, file_size: String(file.size), ...content };
}

// She has gone on to something else.
for (const kind of ["pointerdown", "focusin"]) document.addEventListener(kind, () => (lost = null));

root.addEventListener("click", (event) => {
  const button = event.target.closest("button[type=button][data-action]");
  if (button) send(button);
});

root.addEventListener("submit", (event) => {
  event.preventDefault();
  // Enter in a form's only field submits it with no button, after that field's own change.
  if (event.submitter) send(event.submitter, fieldsOf(event.target));
});

root.addEventListener("change", async ({ target }) => {
  if (!target.dataset.action || target.files?.length === 0) return;
  send(target, { ...fieldsOf(target.form), ...(target.files && (await fileFields(target))) });
});

root.addEventListener("keydown", (event) => {
  if (event.key === "Escape") event.target.closest("form")?.querySelector("[data-escape]")?.click();
});

watch("value", show);
show();
