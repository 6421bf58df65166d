// Ticks while a Player is playing. The browser keeps time, so nothing plays on in a closed page.
function initialize({ model }) {
  let timer;
  // ipywidgets holds a change back until the kernel has dealt with the last, so ticks never pile up.
  const tick = () => {
    model.set("ticks", model.get("ticks") + 1);
    model.save_changes();
  };
  model.on("change:playing", () => {
    clearInterval(timer);
    if (model.get("playing")) timer = setInterval(tick, model.get("milliseconds"));
  });
  return () => clearInterval(timer);
}

export default { initialize, render() {} };
