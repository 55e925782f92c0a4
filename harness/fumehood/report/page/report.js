"use strict";
// The sample browser. Text from a run only ever enters the page as textContent.

const FIELDS = ["run", "problem", "item", "context", "temperature", "sample", "status", "reason"];
const PARTS = {
  detail: "What grading found",
  facts: "Facts",
  prompt: "Prompt",
  statement: "Problem (the prompt was not recorded)",
  reply: "Raw reply",
  program: "Program that ran",
  output: "Output",
  ratings: "Ratings",
};
const PAGE = 50;

const byId = (id) => document.getElementById(id);
const batchSize = Number(byId("rows").dataset.batch);
const rows = JSON.parse(byId("rows").textContent).map((values, position) => ({
  position,
  ...Object.fromEntries(FIELDS.map((field, at) => [field, values[at]])),
}));
const filters = [...document.querySelectorAll(".filters select")];
const severalRuns = rows.some((row) => row.run !== rows[0].run);
let matching = rows;
let start = 0;
let selected = null;

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

const badge = (row) => element("span", row.reason || row.status, `status ${row.status}`);

function where(row) {
  const parts = [severalRuns && row.run, row.item, row.context, row.temperature, `sample ${row.sample}`];
  return parts.filter(Boolean).join(" · ");
}

async function unpack(row) {
  const packed = atob(byId(`batch-${Math.floor(row.position / batchSize)}`).textContent);
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).json())[row.position % batchSize];
}

async function show(row, button) {
  selected = row;
  for (const other of byId("list").children) other.setAttribute("aria-current", other === button);
  const texts = await unpack(row);
  if (selected !== row) return;
  const parts = [badge(row), element("h3", row.problem), element("p", `${row.status} · ${where(row)}`, "note")];
  if (texts.check) texts.detail = `${texts.check}\n${texts.detail ?? ""}`;
  texts.reply ??= "(empty)";
  for (const [part, title] of Object.entries(PARTS)) {
    if (!texts[part]) continue;
    const text = element("pre", texts[part]);
    text.dataset.part = part;
    parts.push(element("h4", part === "detail" && texts.check ? "Failing check" : title), text);
  }
  if (texts.figure) {
    const src = `data:image/png;base64,${byId(`figure-${texts.figure}`).textContent}`;
    parts.push(element("h4", "Figure"), Object.assign(new Image(), { src, alt: "The figure that the answer drew" }));
  }
  byId("sample").replaceChildren(...parts);
}

function turnTo(first) {
  start = first;
  const page = matching.slice(start, start + PAGE);
  const buttons = page.map((row) => {
    const button = element("button", "");
    button.append(badge(row), element("span", row.problem), element("span", where(row), "note"));
    button.addEventListener("click", () => show(row, button));
    return button;
  });
  byId("list").replaceChildren(...buttons);
  byId("list").scrollTop = 0;
  const [from, to, of] = [start + 1, start + page.length, matching.length].map((n) => n.toLocaleString("en"));
  byId("count").textContent = page.length ? `${from}–${to} of ${of}` : "No sample matches";
  byId("previous").disabled = start === 0;
  byId("next").disabled = start + PAGE >= matching.length;
  selected = null;
  if (page.length) show(page[0], buttons[0]);
  else byId("sample").replaceChildren();
}

for (const filter of filters) {
  const values = [...new Set(rows.map((row) => row[filter.name]))].filter(Boolean);
  values.sort(new Intl.Collator("en", { numeric: true }).compare);
  for (const value of values) filter.add(new Option(value, value));
  filter.parentElement.hidden = ["run", "context"].includes(filter.name) && values.length < 2;
  filter.addEventListener("change", () => {
    const chosen = filters.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    matching = rows.filter((row) => chosen.every(([field, value]) => row[field] === value));
    turnTo(0);
  });
}
byId("previous").addEventListener("click", () => turnTo(start - PAGE));
byId("next").addEventListener("click", () => turnTo(start + PAGE));
byId("list").addEventListener("keydown", (event) => {
  const neighbour = { ArrowDown: event.target.nextElementSibling, ArrowUp: event.target.previousElementSibling }[event.key];
  if (!neighbour) return;
  event.preventDefault();
  neighbour.focus();
  neighbour.click();
});
turnTo(0);
