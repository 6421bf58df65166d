// The marking screen. The kernel does each action and sends back what now counts, and only that is
// drawn. The screen is a modal dialog, so no key can reach the notebook behind it.

const PATIENCE = 3000; // ms without a reply, after which the marker is told
const PAUSE = 400; // ms after the last key, at which a comment is saved
const BUTTONS = [
  ["all", "All items", "a"],
  ["none", "No item", "0"],
  ["unmark", "Unmark", "u"],
  ["previous", "Previous", "←"],
  ["next", "Next", "→"],
  ["unmarked", "Next unmarked", "Enter"],
  ["whole", "Whole upload", "w"],
  ["model", "Model answer", "m"],
  ["points", "Change points", "p"],
  ["close", "Close", "Esc"],
];
const KEYS = {
  ...Object.fromEntries(BUTTONS.map(([action, , key]) => [key, action])),
  ArrowLeft: "previous",
  ArrowRight: "next",
  Escape: "close",
  c: "comment",
  q: "question",
};
const MOVES = ["previous", "next", "unmarked", "open"];
const DRAFT = "linclass-comment ";
const LAYOUT = `
  <header>
    <label>Question <kbd>q</kbd> <select></select></label>
    <span class="count"></span>
  </header>
  <article class="answer" tabindex="0" aria-label="The answer" autofocus></article>
  <aside>
    <p class="state" role="status"></p>
    <div class="rubric"></div>
    <form hidden>
      <b>New points for each item. This rescores the whole class.</b>
      <div></div>
      <p role="status"></p>
      <button></button> <button type="button">Cancel</button>
    </form>
    <label>Comment for the student <kbd>c</kbd> <textarea rows="2"></textarea></label>
    <nav>${BUTTONS.map(
      ([action, label, key]) => `<button value="${action}">${label} <kbd>${key}</kbd></button>`,
    ).join("")}</nav>
    <div class="prompt"></div>
    <details><summary>Model answer</summary><div></div></details>
  </aside>`;

function render({ model, el }) {
  el.innerHTML = "<button class='jupyter-button'>Open the marking screen</button>";
  // Outside the notebook, which hides a widget when its kernel goes: the marker must be told.
  const dialog = document.body.appendChild(document.createElement("dialog"));
  Object.assign(dialog, { className: "desk", ariaLabel: "Marking", innerHTML: LAYOUT });
  const $ = (selector) => dialog.querySelector(selector);
  const [answer, comment, form] = [".answer", "textarea", "form"].map($);
  const view = Math.random().toString(36); // A notebook may be open in two tabs.
  const queue = []; // actions not yet answered; the first has been sent
  let shown = null; // the kernel's last reply
  let early = false; // whether the comment being typed is for an answer that is still on its way
  let silence, pause, proposed;
  const moving = () => queue.some(({ action }) => MOVES.includes(action));
  const points = () => [...form.querySelectorAll("input")].map((input) => input.value);

  // One at a time, so that an action names the answer that the one before it brought up.
  function act(action, values = {}) {
    queue.push({ action, ...values });
    if (queue.length === 1) send();
    else if (dialog.classList.contains("silent")) giveUp();
  }

  function send() {
    say("Saving…", "waiting");
    silence = setTimeout(giveUp, PATIENCE);
    try {
      model.send({ view, key: shown?.key, drawn: shown?.drawn, ...queue[0] });
    } catch {
      giveUp(); // The kernel was restarted or stopped.
    }
  }

  function giveUp() {
    queue.length = Math.min(queue.length, 1);
    dialog.classList.add("silent");
    say(
      "NOT SAVED: the kernel does not answer. If this stays, close this screen (Esc) and run " +
        "its cell again (Shift+Enter). Earlier marks are safe.",
      "problem",
    );
  }

  function say(text, kind) {
    $(".state").textContent = text;
    $(".state").className = `state ${kind}`;
  }

  function receive(reply) {
    if (reply.view !== view) return;
    clearTimeout(silence);
    dialog.classList.remove("silent");
    const done = queue.shift();
    if (done.action === "comment" && !reply.problem && draft(done.key) === done.text) {
      localStorage.removeItem(DRAFT + done.key);
    }
    if (reply.problem) queue.length = 0;
    draw(reply, done);
    if (queue.length) send();
    else if (!reply.problem && !pause) saveComment();
  }

  function draw(reply, done) {
    const moved = reply.key !== shown?.key;
    if (reply.html !== undefined) {
      answer.innerHTML = reply.html;
      answer.scrollTop = 0;
    }
    if (reply.question !== shown?.question) {
      form.hidden = true;
      $("details div").innerHTML = reply.model;
      $(".rubric").innerHTML = reply.items
        .map(
          (item, i) => `<label><input type="checkbox" value="${i}"><kbd>${i + 1}</kbd>
            <span>${item.html}</span><b></b></label>`,
        )
        .join("");
    }
    if (moved) $(".prompt").innerHTML = reply.prompt;
    shown = reply;
    dialog.querySelectorAll(".rubric label").forEach((row, i) => {
      Object.assign(row.firstChild, { checked: reply.items[i].ticked, disabled: reply.locked });
      row.lastChild.textContent = reply.items[i].points;
    });
    $("select").replaceChildren(...reply.questions.map(([name, text]) => new Option(text, name)));
    $("select").value = reply.question;
    $(".count").textContent = reply.progress;
    $("[value=whole]").ariaPressed = reply.whole;
    const kept = draft(reply.key) ?? reply.comment;
    if (early && !moving()) {
      early = false;
      comment.value = `${kept} ${comment.value}`.trimStart();
      if (!reply.problem && !reply.locked) comment.oninput();
    } else if (!early && (moved || document.activeElement !== comment)) comment.value = kept;
    comment.disabled = reply.locked;
    if (reply.problem) say(reply.problem, "problem");
    else if (pause) say("Saving…", "waiting");
    else say(reply.state, reply.marked ? "marked" : "unmarked");
    if (reply.proposal && String(done.points) === String(points())) {
      proposed = reply.proposal.sound;
      form.querySelector("p").textContent = reply.proposal.text;
      form.querySelector("button").textContent = proposed ? "Rescore the class" : "Check";
    }
    if (done.action === "rescore") closeForm();
  }

  // The browser keeps a comment until the kernel has it, so a reload or a restart loses nothing.
  const draft = (key) => localStorage.getItem(DRAFT + key);

  function saveComment() {
    clearTimeout(pause);
    pause = null;
    const text = shown && !shown.locked ? draft(shown.key) : null;
    if (text !== null) act("comment", { key: shown.key, text });
  }

  function openForm() {
    form.querySelector("div").innerHTML = shown.items
      .map((item, i) => `<label>Item ${i + 1} <input inputmode="decimal" value="${item.points}">`)
      .join("</label>");
    form.hidden = false;
    form.oninput();
    form.querySelector("input").focus();
    form.querySelector("input").select();
  }

  function closeForm() {
    form.hidden = true;
    answer.focus();
  }

  function command(action, values) {
    if (action === "close") return dialog.close();
    if (!shown || dialog.classList.contains("silent")) return;
    if (action === "comment") return comment.focus();
    if (action === "question") return $("select").focus();
    if (action === "points") return openForm();
    if (action === "model") return ($("details").open = !$("details").open);
    closeForm();
    act(action, values);
  }

  comment.onfocus = () => {
    if ((early = moving())) comment.value = "";
  };
  comment.onblur = () => {
    if (early && comment.value) act("comment", { text: comment.value, add: true });
    else if (pause) saveComment();
    early = false;
  };
  comment.oninput = () => {
    if (early) return;
    localStorage.setItem(DRAFT + shown.key, comment.value);
    say("Saving…", "waiting");
    clearTimeout(pause);
    pause = setTimeout(saveComment, PAUSE);
  };
  form.oninput = () => {
    proposed = false;
    form.querySelector("p").textContent = "";
    form.querySelector("button").textContent = "Check";
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    act(proposed ? "rescore" : "propose", { points: points() });
  };
  answer.onclick = ({ target }) => target.matches("img") && target.classList.toggle("enlarged");
  form.querySelector("[type=button]").onclick = closeForm;
  $("select").onchange = () => command("open", { question: $("select").value });
  for (const button of $("nav").children) button.onclick = () => command(button.value);
  $(".rubric").onclick = (event) => {
    if (event.target.type !== "checkbox") return;
    event.preventDefault(); // It is ticked when the kernel has saved it.
    command("toggle", { item: Number(event.target.value) });
  };

  dialog.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const { key, target } = event;
    const typing = target === comment || form.contains(target) || target === $("select");
    if (key === "Enter" && (event.repeat || target.matches("nav button, summary, a"))) {
      if (event.repeat) event.preventDefault();
      return;
    }
    if (typing) {
      const leaves = key === "Enter" && !event.shiftKey && !form.contains(target);
      if (key !== "Escape" && !leaves) return;
      closeForm();
    } else if (/^[1-9]$/.test(key)) {
      if (!event.repeat) command("toggle", { item: key - 1 });
    } else if (KEYS[key]) command(KEYS[key]);
    else return;
    event.preventDefault();
  });
  dialog.oncontextmenu = (event) => event.stopPropagation(); // JupyterLab's would lie behind it.
  dialog.onclose = () => el.firstChild.focus();

  el.firstChild.onclick = () => {
    dialog.showModal();
    const drafts = Object.keys(localStorage).filter((name) => name.startsWith(DRAFT));
    act("show", { drafts: drafts.map((name) => name.slice(DRAFT.length)) });
  };
  model.on("msg:custom", receive);
  const opener = new ResizeObserver(() => {
    if (!el.offsetWidth) return; // not in the page yet
    opener.disconnect();
    el.firstChild.click();
  });
  opener.observe(el);
  return () => {
    model.off("msg:custom", receive);
    dialog.remove();
  };
}

export default { render };
