// The moment of a verdict: suspense, a stamp, a few notes, and confetti for a win.

import { announce, dialog, h, icon } from "./dom.mjs";
import { saved } from "./saving.mjs";

const SUSPENSE = 650;
const TUNES = {
  tap: [660],
  right: [523, 784],
  wrong: [233, 175],
  win: [523, 659, 784, 1047, 784, 1047],
};

let audio;

export function sound(tune) {
  if (saved.quiet || !window.AudioContext || navigator.userActivation?.hasBeenActive === false)
    return;
  audio ??= new AudioContext();
  TUNES[tune].forEach((frequency, i) => {
    const start = audio.currentTime + i * 0.11;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(tune === "tap" ? 0.04 : 0.14, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + 0.25);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.25);
  });
}

/** Shows a move to the whole table, then its verdict for `stay` ms. A tap or a key hurries it. */
export function stage({ heading, cards, right, verdict, stay = 1100, suspense = SUSPENSE }) {
  const stamp = h("p.stamp", null, icon(right ? "tick" : "cross"), verdict);
  const row = h(".staged", { style: `--count:${cards.length}` }, cards);
  const element = dialog("stage", heading, h(".panel", null, h("h2", null, heading), row, stamp));
  let timer = setTimeout(next, suspense);
  function next() {
    clearTimeout(timer);
    if (element.matches(".right, .wrong")) return element.close();
    element.classList.add(right ? "right" : "wrong");
    announce(`${heading} ${verdict}`);
    sound(right ? "right" : "wrong");
    timer = setTimeout(next, stay);
  }
  // The second half of a double tap must not hurry the move that the first half made.
  element.addEventListener("click", (event) => event.detail < 2 && next());
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) next();
  });
  return new Promise((resolve) =>
    element.addEventListener("close", () => resolve(clearTimeout(timer))),
  );
}

export function celebrate() {
  sound("win");
  const piece = (_, i) =>
    h("i", { style: `--x:${Math.random()};--wait:${Math.random()};--hue:${i * 47}` });
  const confetti = h(".confetti", { "aria-hidden": true }, Array.from({ length: 70 }, piece));
  document.body.append(confetti);
  setTimeout(() => confetti.remove(), 4500);
}
