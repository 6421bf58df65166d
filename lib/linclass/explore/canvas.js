// Carries frames from the kernel to a canvas, and pointer and key events back. It draws nothing
// of its own. The other end is widget.py.

const KEYS = /^(Arrow(Left|Right|Up|Down)|Delete|Backspace|[alnp])$/;

function add(parent, tag, className, text = "") {
  const child = Object.assign(document.createElement(tag), { className, textContent: text });
  return parent.appendChild(child);
}

function carryEvents(model, canvas) {
  const at = (event) => {
    const box = canvas.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  };
  canvas.tabIndex = 0;
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    model.send({ kind: "press", at: at(event), shift: event.shiftKey });
  };
  canvas.onmousedown = (event) => event.stopPropagation(); // or a shift-click selects cells
  canvas.onpointermove = (event) => {
    if (canvas.hasPointerCapture(event.pointerId)) model.send({ kind: "drag", at: at(event) });
  };
  canvas.onpointerup = () => model.send({ kind: "release" });
  canvas.onkeydown = (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (!KEYS.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    model.send({ kind: "key", key });
  };
}

function render({ model, el }) {
  const [width, height] = model.get("size");
  const [pointerHelp, keyHelp] = model.get("instructions");
  const stage = add(el, "div", "linclass-stage");
  const canvas = add(stage, "canvas", "");
  add(stage, "div", "linclass-help", pointerHelp);
  add(stage, "div", "linclass-help linclass-keys", keyHelp);
  const note = add(stage, "div", "linclass-note");
  const words = add(el, "div", "linclass-words");
  const numbers = add(words, "div", "linclass-numbers");
  const report = add(words, "div", "linclass-report");
  stage.style.aspectRatio = `${width} / ${height}`;
  note.role = numbers.role = "status";
  canvas.role = pointerHelp ? "application" : "img";
  canvas.ariaLabel = `${model.get("alt")} ${keyHelp ?? ""}`.trim();
  if (pointerHelp) {
    canvas.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes A to mean "add a cell"
    carryEvents(model, canvas);
  }

  // The old frame stays until the new one is decoded, so nothing is ever blank.
  const paint = async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes]));
    if (canvas.width !== image.width) [canvas.width, canvas.height] = [image.width, image.height];
    canvas.getContext("2d").drawImage(image, 0, 0);
    image.close();
  };
  let painted = paint(model.get("poster")).catch(() => {});
  const show = (caption, [bytes]) => {
    painted = painted.then(async () => {
      await paint(bytes);
      if (note.textContent !== caption.note) note.textContent = caption.note;
      numbers.textContent = caption.numbers.join("\n");
      report.replaceChildren();
      for (const [kind, line] of caption.report) add(report, "div", `linclass-${kind}`, line);
      stage.dataset.frame = caption.frame;
      model.send({ kind: "shown", frame: caption.frame });
    });
  };

  let ratio;
  const open = () => {
    if (ratio !== devicePixelRatio) model.send({ kind: "open", ratio: (ratio = devicePixelRatio) });
  };
  model.on("msg:custom", show);
  window.addEventListener("resize", open); // zooming changes the pixel ratio
  open();
  return () => {
    model.off("msg:custom", show);
    window.removeEventListener("resize", open);
  };
}

export default { render };
