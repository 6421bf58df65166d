// Presses keys on an output's first slider, and watches its picture: a canvas, or interact's image.
// With `pace`, a key goes every so many milliseconds, like a drag. Without, each waits for its
// picture and then rests. Times are in milliseconds.
async (output, { keys, pace, rest }) => {
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const handle = output.querySelector(".noUi-handle");
  const seen = { pressed: [], shown: [], heights: new Set(), blank: 0 };
  let arrived = () => {};
  const observer = new MutationObserver(async (changes) => {
    const image = changes.flatMap((change) => [...change.addedNodes])
      .map((node) => (node.tagName === "IMG" ? node : node.querySelector?.("img"))).find(Boolean);
    if (image) await image.decode().catch(() => {});
    else if (!changes.some((change) => change.type === "attributes")) return;
    seen.shown.push(performance.now());
    arrived();
  });
  observer.observe(output, { subtree: true, childList: true, attributeFilter: ["data-frame"] });

  let watching = Boolean(pace);
  const probe = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const look = () => {
    if (!watching) return;
    const picture = output.querySelector("canvas, img");
    probe.clearRect(0, 0, 1, 1);
    if (picture) probe.drawImage(picture, 20, 20, 1, 1, 0, 0, 1, 1);
    if (!probe.getImageData(0, 0, 1, 1).data[3]) seen.blank += 1;
    seen.heights.add(output.offsetHeight);
    requestAnimationFrame(look);
  };
  look();

  for (const key of keys) {
    const picture = new Promise((resolve, reject) => {
      arrived = resolve;
      if (!pace) setTimeout(() => reject(new Error(`No picture followed ${key}`)), 30000);
    });
    seen.pressed.push(performance.now());
    handle.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    await (pace ? sleep(pace) : picture.then(() => sleep(rest)));
  }
  while (pace && performance.now() - Math.max(...seen.pressed, ...seen.shown) < rest) await sleep(50);
  watching = false;
  observer.disconnect();
  return { ...seen, heights: [...seen.heights] };
}
