// Gradio names every radio button differently, which makes each a stop for Tab and turns the arrow keys off.
// The buttons are remade as their choices change, so they are grouped just before a key acts.
document.addEventListener(
  "keydown",
  () => {
    document.querySelectorAll("fieldset").forEach((group, index) => {
      group.querySelectorAll("input[type=radio]").forEach((radio) => (radio.name = `group-${index}`));
    });
    // A long open list can take the focus, and then closes, which drops the focus on nothing.
    document.querySelectorAll(".options").forEach((list) => (list.tabIndex = -1));
  },
  { capture: true },
);

// Many people double-click buttons, and the second click would stop what the first began or remove the next row.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && event.target.closest(".button")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

// On a small screen the first screen's extra controls unfold below the edge of the form.
const unfolding = new ResizeObserver(([{ target }]) => target.scrollIntoView({ block: "nearest" }));
document.addEventListener("click", (event) => {
  const button = event.target.closest(".fold > button");
  if (button) unfolding.observe(button.parentElement);
});
