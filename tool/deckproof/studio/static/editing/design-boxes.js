// Moves and resizes a template's boxes on the card, by pointer or by keyboard.

import { addGuides, rectangle } from "../guides.js";
import { change } from "./store.js";
import { asList, valueAt } from "./values.js";

const HANDLE_POINTS = 7;
const LEAST_POINTS = 3;
const STEP_MM = 0.5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// A length may be a share, as in `50%` or `100% - 12`, and then it stays one.
function longer(length, by) {
  if (!by) return length;
  const [, share = "", rest] = String(length ?? 0).replaceAll(" ", "").match(/^(-?[\d.]+%)?(.*)$/);
  const millimetres = Math.round((Number(rest) + by) * 10) / 10;
  if (Number.isNaN(millimetres)) return length;
  if (!share) return millimetres;
  return millimetres ? `${share} ${millimetres < 0 ? "-" : "+"} ${Math.abs(millimetres)}` : share;
}

// `by` is in points, for the left, top, width and height. An element with no box can only shift.
function alter(draft, element, by) {
  const path = element.box_path ?? [...element.path, "shift"];
  const old = asList(valueAt(draft.value, path));
  const lengths = by.slice(0, element.box_path ? 4 : 2).map((points, at) => longer(old[at] ?? 0, points / element.scale));
  change(draft, path, lengths);
}

function drag(event, face, start, isResizing, show, finish) {
  const matrix = face.getScreenCTM().inverse();
  const at = ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(matrix);
  const [origin, ending] = [at(event), new AbortController()];
  let by = [0, 0, 0, 0];
  const move = (moved) => {
    const [across, down] = [at(moved).x - origin.x, at(moved).y - origin.y];
    by = isResizing ? [0, 0, Math.max(across, LEAST_POINTS - start[2]), Math.max(down, LEAST_POINTS - start[3])] : [across, down, 0, 0];
    show(start.map((value, place) => value + by[place]));
  };
  const end = ({ type }) => {
    ending.abort();
    if (type === "pointerup" && by.some((points) => Math.abs(points) > 0.5)) finish(by);
    else show(start);
  };
  const options = { signal: ending.signal };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
}

// `design` has the `side` shown, the `chosen` element's path, and `choose(path)` and `nameOf(path)`.
export function addBoxes(face, guides, draft, design, takesFocus) {
  const group = addGuides(face, { ...guides, sides: [[], []] }, 0);
  const area = ({ box }) => box[2] * box[3];
  const elements = guides.sides[design.side].filter((it) => it.path && (it.box_path || area(it) < area({ box: guides.safe })));
  const frames = [];
  const mark = () => {
    for (const { element, frame, handle } of frames) {
      const isChosen = String(element.path) === String(design.chosen);
      for (const shape of [frame, handle]) shape.classList.toggle("chosen", isChosen);
    }
  };
  // Small boxes lie on top, so that each can be reached.
  for (const element of elements.toSorted((one, other) => area(other) - area(one))) {
    const [frame, handle] = [rectangle(element.box, "box movable"), rectangle(element.box, "handle")];
    const show = ([x, y, width, height]) => {
      const corner = { x: x + width - HANDLE_POINTS / 2, y: y + height - HANDLE_POINTS / 2, width: HANDLE_POINTS, height: HANDLE_POINTS };
      for (const [key, value] of Object.entries({ x, y, width, height })) frame.setAttribute(key, value);
      for (const [key, value] of Object.entries(corner)) handle.setAttribute(key, value);
    };
    const finish = (by) => [alter(draft, element, by), design.choose(element.path)];
    show(element.box);
    Object.assign(frame, { tabIndex: 0, role: "button", ariaLabel: `Move ${design.nameOf(element.path)}` });
    frame.onfocus = () => [design.choose(element.path), mark()];
    frame.onpointerdown = handle.onpointerdown = (event) => {
      event.preventDefault();
      frame.focus({ preventScroll: true });
      drag(event, face, element.box, event.target === handle, show, finish);
    };
    frame.onkeydown = (event) => {
      const step = ARROWS[event.key]?.map((way) => way * STEP_MM * element.scale);
      if (!step || (event.shiftKey && !element.box_path)) return;
      event.preventDefault();
      finish(event.shiftKey ? [0, 0, ...step] : [...step, 0, 0]);
    };
    group.append(frame);
    frames.push({ element, frame, handle });
  }
  group.append(...frames.filter(({ element }) => element.box_path).map(({ handle }) => handle));
  mark();
  if (takesFocus) group.querySelector(".movable.chosen")?.focus({ preventScroll: true });
  return mark;
}
