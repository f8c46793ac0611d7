// Runs once for the projector (screens/projector.py). Gradio supplies `element`, `props` and `watch`.

const root = element.firstElementChild;
// A clicker sends Page Down and Page Up or the arrows, and B or a period to blank the screen.
const KEYS = {
  ArrowRight: "on", ArrowDown: "on", PageDown: "on", " ": "on", Enter: "on",
  ArrowLeft: "back", ArrowUp: "back", PageUp: "back", Backspace: "back",
  n: "skip", f: "fill", F5: "fill", b: "blank", ".": "blank",
};
const LARGEST_TYPE = 0.062; // of the screen's height
const SMALLEST_PIXELS = 16;

function open() {
  root.innerHTML = props.value ?? "";
  const dialog = root.querySelector("dialog");
  if (!dialog) return;
  const stage = dialog.querySelector(".stage");
  const slides = [...stage.querySelectorAll(".slide")];
  const stepsOf = (index) => [...slides[index].querySelectorAll(".step")];
  let current = 0;
  let revealed = 0;

  // Steps that are still to come keep their room, so nothing moves as they appear.
  function fit() {
    const slide = slides[current];
    for (let size = stage.clientHeight * LARGEST_TYPE; size >= SMALLEST_PIXELS; size *= 0.95) {
      slide.style.fontSize = `${size}px`;
      if (slide.scrollHeight <= slide.clientHeight && slide.scrollWidth <= slide.clientWidth) break;
    }
  }

  function draw() {
    const steps = stepsOf(current);
    slides.forEach((slide, index) => (slide.hidden = index !== current));
    steps.forEach((step, index) => step.classList.toggle("shown", index < revealed));
    slides[current].classList.toggle("solved", revealed === steps.length);
    stage.querySelector(".where").textContent = slides[current].dataset.name;
    fit();
  }

  const moves = {
    on: () => (revealed < stepsOf(current).length ? revealed++ : moves.skip()),
    back() {
      if (revealed > 0) revealed--;
      else if (current > 0) current--;
    },
    skip() {
      if (current < slides.length - 1) [current, revealed] = [current + 1, 0];
    },
    // The browser may refuse, and then the view still fills the window.
    fill: () => (document.fullscreenElement ? document.exitFullscreen() : stage.requestFullscreen?.())?.catch(() => {}),
    blank: () => stage.classList.toggle("blank"),
    close: () => dialog.close(),
  };

  function move(name) {
    if (name !== "blank") stage.classList.remove("blank");
    moves[name]();
    draw();
  }

  dialog.addEventListener("keydown", (event) => {
    const pressesAButton = event.target.closest("button") && [" ", "Enter"].includes(event.key);
    if (!KEYS[event.key] || pressesAButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(KEYS[event.key]);
  });
  dialog.addEventListener("click", (event) => {
    const name = event.target.closest("[data-move]")?.dataset.move;
    // After a click, Space must mean the next step and not that button again.
    if (event.detail) stage.focus();
    if (name || event.target.closest(".slide")) move(name ?? "on");
  });
  dialog.addEventListener("close", () => document.fullscreenElement && document.exitFullscreen());
  new ResizeObserver(fit).observe(stage);

  // A figure grows and shrinks with the type.
  stage.querySelectorAll(".figure svg").forEach((svg) => (svg.style.width = `${parseFloat(svg.getAttribute("width")) / 19}em`));
  dialog.showModal();
  draw();
  document.fonts.ready.then(fit);
}

watch("value", open);
