// Keys, and a watch on the open item. Every page also works without this.
"use strict";

const WATCH_MS = 30000;

// With Hangul input on, the key for Y says "ㅛ", so then its place on the keyboard counts.
const letterOf = (event) => (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.matches("textarea, select, input:not([type=checkbox])")) {
    const isDone = ["Enter", "Escape"].includes(event.key) && !event.isComposing;
    if (isDone && event.target.dataset.key) event.target.blur();
    return;
  }
  const control = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === letterOf(event));
  if (!control) return;
  event.preventDefault();
  if (control.matches("[type=text]")) control.focus();
  else control.click();
});

for (const slide of document.querySelectorAll(".slide")) {
  const mark = slide.querySelector("mark.excerpt") ?? slide.querySelector("mark");
  if (mark) slide.scrollTop = mark.offsetTop - slide.clientHeight / 3;
}

const watched = document.querySelector("form[data-watch]");

async function watch() {
  if (document.hidden) return;
  const reply = await fetch(watched.dataset.watch, { method: "POST", body: new FormData(watched) });
  if (!reply.ok || reply.redirected || (await reply.json()).seen === watched.elements.seen.value) return;
  document.getElementById("changed").hidden = false;
  for (const button of watched.querySelectorAll("button.main")) button.disabled = true;
}

if (watched) {
  setInterval(watch, WATCH_MS);
  document.addEventListener("visibilitychange", watch);
  window.addEventListener("focus", watch);
}
