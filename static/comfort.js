// Comfort only: it sends the page's own form and shows the reply. The game is whole without it.
"use strict";
{
  const root = document.documentElement;
  const one = (selector) => document.querySelector(selector);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const closeMenus = () => all(".menu[open]").forEach((menu) => menu.open = false);
  // `waiting` is the word on its way to the server, then any entered since.
  let field = document.createElement("input"), refused, released, waiting = [];
  root.classList.add("script");

  const day = root.dataset.assumedDay;
  if (day != null) {
    const zone = `wordle-zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
    const wasTold = document.cookie.includes(zone);
    document.cookie = `${zone};path=/;max-age=34560000;samesite=lax`;
    root.hidden = day && day != new Date().getDate() && !wasTold && document.cookie.includes(zone);
    if (root.hidden) location.reload();
  }

  // Safari's Back shows a page that it was told not to keep.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  const draw = () => all(".live, .live ~ .row").forEach((row, n) => {
    all(".tile", row).forEach((tile, place) => {
      tile.textContent = [...waiting, field.value][n]?.[place] ?? "";
      tile.classList.toggle("caret", n == waiting.length && place == field.selectionStart);
    });
  });

  // One character for each tile, by the page's own table.
  const tidy = (event) => {
    const folds = JSON.parse(field.dataset.folds ?? "{}");
    const fold = (text) => text.normalize("NFKC").replace(/[\s\p{Mn}\p{Cf}]/gu, "")
      .replace(/./g, (char) => folds[char.toLowerCase()] ?? char);
    if (!event.isComposing && fold(field.value) != field.value) {
      const caret = fold(field.value.slice(0, field.selectionStart)).length;
      field.value = fold(field.value);
      field.setSelectionRange(caret, caret);
    }
    draw();
  };

  // A letter that has no room after a refused word starts a new one.
  const makeRoom = () => {
    if (field.value == refused && field.selectionStart == refused.length) field.select();
    refused = null;
  };

  const press = (key) => {
    if (key != "delete") makeRoom();
    const { selectionStart: start, selectionEnd: end, value } = field;
    if (key == "delete") field.setRangeText("", Math.max(0, start - (start == end)), end, "end");
    else if (value.length - end + start < all(".live .tile").length) field.setRangeText(key, start, end, "end");
    draw();
  };

  const start = (typed = "") => {
    field = one("#guess") ?? document.createElement("input");
    const word = one("[name=returned]")?.value || all(".live :checked").map((radio) => radio.value).join("");
    refused = one(".refused") && word.length >= all(".live .tile").length ? word : null;
    field.value = (refused && typed ? "" : word) + typed;
    field.oninput = field.onkeyup = tidy;
    field.addEventListener("compositionend", tidy);
    field.addEventListener("compositionstart", makeRoom);
    field.addEventListener("beforeinput", ({ data }) => data && makeRoom());
    for (const button of all("[data-copy], [data-share]")) {
      button.hidden = !button.dataset.copy && !navigator.share;
    }
    one("#guess, #result [autofocus]")?.focus();
    tidy({});
  };
  addEventListener("DOMContentLoaded", () => start(one("#guess")?.value));

  const send = async (form, button) => {
    const body = new URLSearchParams(new FormData(form));
    if (button?.name) body.set(button.name, button.value);
    waiting = [field.value];
    field.value = "";
    one("#failed").hidden = true;
    one("#announcer").textContent = "";
    const patience = new AbortController();
    setTimeout(() => patience.abort(), 8000);
    let reply, page;
    try {
      const headers = { Prefer: "return=representation" };
      reply = await fetch(form.getAttribute("action"), { method: "POST", body, headers, signal: patience.signal });
      page = new DOMParser().parseFromString(await reply.text(), "text/html");
    } catch {}
    const [sent, next, ...later] = [...waiting, field.value];
    const main = reply?.ok && page?.querySelector("main#main");
    waiting = [];
    if (!main) {
      field.value = sent;
      one("#failed").hidden = false;
      one("#failed").setAttribute("role", "alert");
      return draw();
    }
    one("main").replaceWith(main);
    document.title = page.title;
    history.replaceState(null, "", reply.redirected ? reply.url : reply.headers.get("Content-Location"));
    start(next);
    if (!field.form) scrollTo(0, 0);
    one("#announcer").textContent = one("#news, .lead")?.innerText.trim() || page.title;
    if (later.length && field.form && !one("[role=alert]")) {
      send(field.form);
      field.value = later.pop();
      waiting.push(...later);
    }
    draw();
  };

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key == "Escape") closeMenus();
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select, textarea")) return;
    if (/^(\S|Backspace|Dead)$/.test(key) || (key == "Enter" && !target.matches("a, button, summary"))) {
      closeMenus();
      field.focus();
      if (!field.form && key.length == 1) field.value += key;
    }
  });
  addEventListener("toggle", ({ target }) => target.matches(".menu:not([open])") && field.focus(), true);

  // Keys act as they go down, so that two thumbs, or a page that changes, lose none.
  addEventListener("pointerdown", ({ target, button }) => target.name == "key" && !button && press(target.value));
  addEventListener("pointerup", (event) => released = event.timeStamp);
  addEventListener("mousedown", (event) => event.target.closest(".key, .live") && event.preventDefault());

  addEventListener("click", (event) => {
    const place = all(".live .tile").indexOf(event.target);
    const button = event.target.closest("button");
    const { copy, share, done } = button?.dataset ?? {};
    if (place >= 0) {
      field.focus();
      field.setSelectionRange(place, place + 1);
    } else if (share) {
      navigator.share({ text: one(`#${share}`).value }).catch(() => {});
    } else if (copy) {
      // The clipboard API would need HTTPS.
      one(`#${copy}`).select();
      if (document.execCommand("copy")) button.textContent = done;
    } else if (button?.matches("[data-in-place] *")) {
      event.preventDefault();
      if (button.name == "key") {
        if (!(event.timeStamp - released < 500)) press(button.value);
      } else if (!waiting.length) {
        send(button.form, button);
      } else if (!button.name && field.value) {
        waiting.push(field.value);
        field.value = "";
      }
    }
    draw();
  });
}
