// Ticks while a Player is playing. The browser keeps time, so nothing plays on in a closed page.
function initialize({ model }) {
  let timer;
  model.on("change:playing", () => {
    clearInterval(timer);
    if (model.get("playing")) timer = setInterval(() => model.send({}), model.get("milliseconds"));
  });
  return () => clearInterval(timer);
}

export default { initialize, render() {} };
