// Carries frames from the kernel to a canvas, and pointer and key events back. It draws nothing
// of its own. The other end is widget.py.

const KEYS = /^(Arrow(Left|Right|Up|Down)|Delete|Backspace|[alnp])$/;
const LOST = 3000; // milliseconds after which an unanswered batch no longer holds up the next

function add(parent, tag, className, text = "") {
  const child = Object.assign(document.createElement(tag), { className, textContent: text });
  return parent.appendChild(child);
}

// Events go to the kernel in batches. The next waits until a frame has answered the last.
function makePost(model) {
  let [events, waiting] = [[], null];
  const flush = () => {
    clearTimeout(waiting);
    waiting = events.length ? setTimeout(flush, LOST) : null;
    if (waiting) model.send({ events: events.splice(0) });
  };
  const post = (event) => {
    events.push(event);
    if (!waiting) flush();
  };
  return [post, flush];
}

function carryEvents(post, canvas) {
  const at = (event) => {
    const box = canvas.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  };
  canvas.tabIndex = 0;
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    post({ kind: "press", at: at(event), shift: event.shiftKey });
  };
  canvas.onmousedown = (event) => event.stopPropagation(); // or a shift-click selects cells
  canvas.ondragstart = (event) => event.preventDefault(); // or a selected page is dragged instead
  canvas.onpointermove = (event) => {
    if (canvas.hasPointerCapture(event.pointerId)) post({ kind: "drag", at: at(event) });
  };
  canvas.onpointerup = () => post({ kind: "release" });
  canvas.onkeydown = (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (!KEYS.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    post({ kind: "key", key });
  };
}

function addFullScreenButton(bar) {
  const button = add(bar, "button", "", "Full screen");
  button.onclick = () => {
    const explorer = bar.closest(".linclass-explorer");
    explorer.onfullscreenchange = () => {
      button.textContent = document.fullscreenElement ? "Leave" : "Full screen";
    };
    if (document.fullscreenElement) document.exitFullscreen();
    else explorer.requestFullscreen();
  };
}

function render({ model, el }) {
  const [width, height] = model.get("size");
  const [pointerHelp, keyHelp] = model.get("instructions");
  const [post, flush] = makePost(model);
  const screen = add(el, "div", "linclass-screen");
  const bar = add(screen, "div", "linclass-bar");
  const note = add(bar, "div", "linclass-note");
  const help = add(bar, "div", "linclass-help", pointerHelp);
  addFullScreenButton(bar);
  const canvas = add(screen, "canvas", "");
  const words = add(screen, "div", "linclass-words");
  const numbers = add(words, "div", "linclass-numbers");
  const report = add(words, "div", "linclass-report");
  canvas.style.aspectRatio = `${width} / ${height}`;
  note.role = numbers.role = report.role = "status";
  canvas.role = pointerHelp ? "application" : "img";
  canvas.ariaLabel = `${model.get("alt")} ${keyHelp ?? ""}`.trim();
  if (pointerHelp) {
    carryEvents(post, canvas);
    canvas.onfocus = canvas.onblur = () => {
      help.textContent = canvas.matches(":focus-visible") ? keyHelp : pointerHelp;
    };
  }

  // The old frame stays until the new one is decoded, so nothing is ever blank.
  const paint = async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes]));
    if (canvas.width !== image.width) [canvas.width, canvas.height] = [image.width, image.height];
    canvas.getContext("2d").drawImage(image, 0, 0);
    image.close();
  };
  let painted = paint(model.get("poster")).catch(() => {});
  let verdict;
  const tell = (lines) => {
    if (verdict === (verdict = String(lines))) return; // a screen reader would say it again
    report.replaceChildren();
    for (const [kind, line] of lines) add(report, "div", `linclass-${kind}`, line);
  };
  const show = async (caption, bytes) => {
    await paint(bytes);
    if (note.textContent !== caption.note) note.textContent = caption.note;
    numbers.textContent = caption.numbers.join("\n");
    tell(caption.report);
    screen.dataset.frame = caption.frame;
  };

  // A frame is asked for only in view: at first, after a cell has run, and at a new size.
  let [inView, outdated, ratio] = [false, true, 0];
  const refresh = () => {
    const wanted = (devicePixelRatio * canvas.clientWidth) / width;
    if (!inView || !wanted || (!outdated && wanted === ratio)) return;
    [outdated, ratio] = [false, wanted];
    post({ kind: "open", ratio });
  };
  let newest;
  const receive = (message, [bytes]) => {
    if (message.frame) {
      newest = message;
      flush(); // the next frame is drawn while this one is decoded
    }
    painted = painted.then(() => {
      if (message.frame) return message === newest && show(message, bytes);
      tell([["outdated", "Out of date: a cell has run. Waiting for the kernel."]]);
      outdated = true;
      refresh();
    });
  };
  const sight = new IntersectionObserver((changes) => {
    inView = changes.at(-1).isIntersecting;
    refresh();
  });
  // At one width the words may grow but never shrink, so that the page below stays put.
  let across;
  const size = new ResizeObserver(() => {
    const resized = across !== (across = words.clientWidth);
    words.style.minHeight = resized ? "" : `${words.getBoundingClientRect().height}px`;
    refresh();
  });
  sight.observe(screen);
  size.observe(words);
  model.get("layout").on("msg:custom", receive);
  window.addEventListener("resize", refresh); // zooming changes the pixel ratio
  return () => {
    model.get("layout").off("msg:custom", receive);
    window.removeEventListener("resize", refresh);
    sight.disconnect();
    size.disconnect();
  };
}

export default { render };
