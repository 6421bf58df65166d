// The browser's half of number_box.py. The classes give it the look of an ipywidgets text box.
function render({ model, el }) {
  const box = Object.assign(document.createElement("input"), {
    type: "text",
    placeholder: "Your answer",
    ariaLabel: "Your answer",
  });
  el.classList.add("jupyter-widgets", "widget-inline-hbox", "widget-text");
  el.append(box);
  for (const name of ["value", "disabled"]) {
    const show = () => (box[name] = model.get(name));
    model.on(`change:${name}`, show);
    show();
  }
  box.onchange = () => {
    model.set("value", box.value);
    model.save_changes();
  };
  box.onkeydown = (event) => {
    if (event.key === "Enter") model.send({ typed: box.value });
  };
}

export default { render };
