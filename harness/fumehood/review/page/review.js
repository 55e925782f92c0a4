"use strict";
// The review page. Text from a run only ever enters it as textContent.

const byId = (id) => document.getElementById(id);
const form = byId("opinion");
const token = new URLSearchParams(location.search).get("token");
const TYPING_PAUSE_MS = 400;

let rater = sessionStorage.getItem("rater");
let rated = [];
let place = 0;
let stored = null; // the shown answer's opinion as the server has it, in JSON
let queue = Promise.resolve();
let typing;

// Keys can come faster than replies. Doing one thing at a time keeps each rating with its own answer.
function inTurn(step) {
  queue = queue.then(step).catch((error) => {
    byId("error").textContent = error.message;
    byId("error").hidden = false;
  });
}

async function ask(path, body) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body };
  const response = await fetch(`${path}?${new URLSearchParams({ token, rater })}`, options).catch(() => {
    throw new Error("The review server does not answer. Ratings that were shown as saved are safe.");
  });
  if (!response.ok) throw new Error(await response.text());
  byId("error").hidden = true;
  return response.json();
}

function opinion() {
  const { difficulty, quality, comment } = Object.fromEntries(new FormData(form));
  return difficulty && quality ? JSON.stringify({ difficulty, quality: Number(quality), comment }) : null;
}

function showStanding() {
  const count = rated.filter(Boolean).length;
  Object.assign(document.querySelector("progress"), { max: rated.length, value: count });
  byId("progress").textContent = `${count} of ${rated.length} rated`;
  byId("done").hidden = count < rated.length;
  const saved = stored !== null && stored === opinion();
  byId("saved").textContent = saved ? "Saved" : opinion() ? "Not saved yet" : "Choose a difficulty and a quality.";
  byId("saved").classList.toggle("yes", saved);
}

async function save() {
  // The comment may change while a request is under way.
  for (let body = opinion(); body && body !== stored; body = opinion()) {
    showStanding();
    await ask(`answers/${place}`, body);
    stored = body;
    rated[place] = true;
  }
  showStanding();
}

async function goTo(target) {
  await save();
  const answer = await ask(`answers/${target}`);
  await save();
  place = target;
  for (const part of ["prompt", "code", "output"]) byId(part).textContent = answer[part];
  byId("drawing").hidden = !answer.figure;
  if (answer.figure) byId("figure").src = `data:image/png;base64,${answer.figure}`;
  byId("place").textContent = `Answer ${place + 1} of ${rated.length}`;
  form.reset();
  for (const [name, value] of Object.entries(answer.opinion ?? {})) form.elements[name].value = value;
  stored = opinion();
  showStanding();
  document.activeElement.blur();
  scrollTo(0, 0);
}

const step = (by) => goTo((place + by + rated.length) % rated.length);

async function next() {
  await save();
  if (!opinion()) throw new Error("Choose a difficulty and a quality, or skip this answer.");
  const later = rated.indexOf(false, place);
  const target = later < 0 ? rated.indexOf(false) : later;
  await goTo(target < 0 ? place : target);
}

async function start() {
  rated = await ask("progress");
  await goTo(Math.max(0, rated.indexOf(false)));
  sessionStorage.setItem("rater", rater);
  byId("leave").textContent = rater;
  byId("welcome").hidden = true;
  byId("work").hidden = byId("standing").hidden = false;
}

function actionOf(event) {
  const { key, target } = event;
  if (target === form.elements.comment) {
    return key === "Enter" && (event.ctrlKey || event.metaKey) ? next : null;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  if (key === "Enter") return target.tagName === "BUTTON" ? null : next;
  if (key === "ArrowLeft" || key === "ArrowRight") return () => step(key === "ArrowLeft" ? -1 : 1);
  const choice = [...form.elements].find((input) => input.dataset.key === key.toLowerCase());
  return choice && (() => ((choice.checked = true), save()));
}

document.addEventListener("keydown", (event) => {
  if (byId("work").hidden) return;
  const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
  if (plain && event.key.toLowerCase() === "c" && event.target !== form.elements.comment) {
    event.preventDefault();
    form.elements.comment.focus(); // at once, or the comment's first letters would be taken for shortcuts
  } else if (event.key === "Escape") {
    document.activeElement.blur();
  } else if (actionOf(event)) {
    event.preventDefault();
    inTurn(actionOf(event));
  }
});
form.addEventListener("change", () => inTurn(save));
form.elements.comment.addEventListener("input", () => {
  showStanding();
  clearTimeout(typing);
  typing = setTimeout(() => inTurn(save), TYPING_PAUSE_MS);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  inTurn(next);
});
byId("back").addEventListener("click", () => inTurn(() => step(-1)));
byId("forward").addEventListener("click", () => inTurn(() => step(1)));
byId("leave").addEventListener("click", () =>
  inTurn(async () => {
    await save();
    sessionStorage.removeItem("rater");
    location.reload();
  }),
);
byId("welcome").addEventListener("submit", (event) => {
  event.preventDefault();
  rater = byId("name").value.trim();
  inTurn(start);
});
addEventListener("beforeunload", (event) => {
  if (opinion() !== stored) event.preventDefault();
});
if (rater) inTurn(start);
