// What ipywidgets leaves undone, for every control inside a `Live` box.

const within = (event) => event.target.closest?.(".linclass-live");

// JupyterLab takes X to mean "cut the cell", unless the focused element has this attribute.
// Only the key that saves the notebook is let through.
function keepKey(event) {
  const saving = (event.ctrlKey || event.metaKey) && event.key === "s";
  if (within(event)) event.target.toggleAttribute("data-lm-suppress-shortcuts", !saving);
}

// The first half of a double click may put a new button under the pointer. It was not meant.
let clicked;
function dropStrayClick(event) {
  if (event.detail <= 1) clicked = within(event) && event.target;
  else if (clicked && event.target !== clicked && event.target.closest("button")) {
    event.stopPropagation();
  }
}

function nameSliders(box) {
  for (const handle of box.querySelectorAll(".noUi-handle, .ui-slider-handle")) {
    const text = (part) => handle.closest(".widget-slider").querySelector(part).textContent;
    const names = { role: "slider", "aria-label": text("label"), "aria-valuetext": text(".widget-readout") };
    for (const [name, value] of Object.entries(names)) {
      if (handle.getAttribute(name) !== value) handle.setAttribute(name, value);
    }
  }
}

function render({ el }) {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener("keydown", keepKey, options);
  window.addEventListener("click", dropStrayClick, options);

  let box;
  const changes = new MutationObserver(() => nameSliders(box));
  // `el` joins the page later, and this is called when it does.
  const arrival = new ResizeObserver(() => {
    if (!el.parentElement) return;
    nameSliders((box = el.parentElement));
    changes.observe(box, { subtree: true, childList: true, attributeFilter: ["aria-valuetext"] });
  });
  arrival.observe(el);
  return () => {
    listening.abort();
    arrival.disconnect();
    changes.disconnect();
  };
}

export default { render };
