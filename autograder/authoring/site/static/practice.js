// Judges an answer on a practice card, and unfolds its reasons. practice.py writes the cards.

// A decimal, a fraction or a percentage. Anything else gives NaN.
function readNumber(typed) {
  const text = typed.trim().replace(/[−–]/g, "-").replaceAll(",", ".");
  const parts = /^([^/%]+)(?:\/([^/%]+))?(%?)$/.exec(text);
  return parts ? Number(parts[1]) / Number(parts[2] ?? 1) / (parts[3] ? 100 : 1) : NaN;
}

function answer(event) {
  event.preventDefault();
  const card = event.target.closest(".practice");
  const status = card.querySelector("[role=status]");
  const box = event.target.elements.number;
  let right;
  if (box) {
    const value = readNumber(box.value);
    if (!Number.isFinite(value)) {
      status.textContent = `That is not one number. ${box.dataset.help}`;
      return;
    }
    right = Math.abs(value - box.dataset.answer) <= Number(box.dataset.tolerance) + 1e-9;
  } else {
    right = "right" in event.submitter.dataset;
  }
  const said = (box ?? event.submitter).value;
  status.textContent = right ? "✓ Right." : `✗ Not quite: you said ${said}.`;
  card.classList.toggle("right", right);
  card.classList.toggle("wrong", !right);
  card.querySelector("details.answer").open = true;
}

for (const form of document.querySelectorAll(".practice form")) {
  form.addEventListener("submit", answer);
}
