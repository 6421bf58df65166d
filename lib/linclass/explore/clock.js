// Ticks while it is on the page, so nothing plays on once the page is closed. ipywidgets holds a
// change back until the kernel has dealt with the last, so ticks never pile up.
function render({ model }) {
  const timer = setInterval(() => {
    model.set("ticks", model.get("ticks") + 1);
    model.save_changes();
  }, model.get("milliseconds"));
  return () => clearInterval(timer);
}

export default { render };
