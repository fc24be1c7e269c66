// Comfort only: it sends the page's own form and shows the reply. The game is whole without it.
"use strict";
{
  const root = document.documentElement;
  const one = (selector) => document.querySelector(selector);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const closeMenus = () => all(".menu[open]").forEach((menu) => menu.open = false);
  // `waiting` has the full rows that were entered and are not yet answered.
  let field = document.createElement("input"), full, erased, released, waiting = [];
  const room = () => all(".live .tile").length - field.value.length;
  root.classList.add("script");
  root.classList.toggle("app", !!navigator.standalone);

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

  // A letter with no room takes the place of the next, or of a word that came back.
  const makeRoom = () => {
    const caret = field.selectionStart;
    if (room() < 1 && caret == field.selectionEnd) {
      field.setSelectionRange(caret == full?.length ? 0 : caret, caret + 1);
    }
    full = null;
  };

  const press = (key) => {
    if (key != "delete") makeRoom();
    else if (!field.value) erased++;
    const { selectionStart: start, selectionEnd: end } = field;
    if (key == "delete") field.setRangeText("", Math.max(0, start - (start == end)), end, "end");
    else if (!field.form || room() + end > start) field.setRangeText(key, start, end, "end");
    draw();
  };

  const start = (row) => {
    field = one("#guess") ?? document.createElement("input");
    field.value = full = row;
    field.oninput = field.onkeyup = tidy;
    field.addEventListener("compositionend", tidy);
    field.addEventListener("compositionstart", makeRoom);
    field.addEventListener("beforeinput", ({ data }) => data && makeRoom());
    all(navigator.share ? "[data-copy], [data-share]" : "[data-copy]").forEach((button) => button.hidden = false);
    one("#guess, #result [autofocus]")?.focus();
    tidy({});
  };
  addEventListener("DOMContentLoaded", () => {
    const tapped = one("[name=returned]")?.value || all(".live :checked").map((radio) => radio.value).join("");
    start(one("#guess")?.value || tapped);
  });

  const queue = () => {
    if (!field.form || room() > 0) return false;
    waiting.push(field.value);
    field.value = "";
    return true;
  };

  const send = async (form, button) => {
    const body = new URLSearchParams(new FormData(form));
    if (button?.name) body.set(button.name, button.value);
    const isQueued = !button?.name && queue();
    erased = 0;
    if (!field.form) field.value = "";
    root.classList.add("busy");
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
    const rows = [...waiting, field.value];
    const main = reply?.ok && page?.querySelector("main#main");
    waiting = [];
    root.classList.remove("busy");
    if (!main) {
      field.value = rows[0];
      one("#failed").hidden = false;
      one("#failed").setAttribute("role", "alert");
      return draw();
    }
    one("main").replaceWith(main);
    document.title = page.title;
    history.replaceState(null, "", reply.redirected ? reply.url : reply.headers.get("Content-Location"));
    const sent = isQueued ? rows.shift() : "";
    const [next, ...later] = rows;
    start(one(".refused") && (erased || !next) ? sent.slice(0, -erased || undefined) + next : next);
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
    if (key == "Backspace" && !field.value) erased++;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select, textarea")) return;
    if (/^(\S|Backspace|Dead)$/.test(key) || (key == "Enter" && !target.matches("a, button, summary"))) {
      closeMenus();
      field.focus();
      if (key == "Backspace" && !field.form) press("delete");
      if (key.length == 1 && !field.form) press(key);
    }
  });
  addEventListener("toggle", ({ target }) => target.matches(".menu:not([open])") && field.focus(), true);

  // Keys act as they go down, so that two thumbs, or a page that changes, lose none.
  addEventListener("pointerdown", ({ target, button }) => {
    if (target.name != "key" || button) return;
    closeMenus();
    press(target.value);
  });
  addEventListener("pointerup", (event) => released = event.timeStamp);
  addEventListener("mousedown", (event) => event.target.closest(".key, .live") && event.preventDefault());

  addEventListener("click", (event) => {
    const place = all(".live .tile").indexOf(event.target);
    const button = event.target.closest("button, [data-share]");
    const { copy, share, done } = button?.dataset ?? {};
    if (place >= 0) {
      field.focus();
      field.setSelectionRange(place, place + 1);
    } else if (share && navigator.share) {
      event.preventDefault();
      navigator.share({ text: one(`#${share}`).value }).catch(() => {});
    } else if (share || copy) {
      // The clipboard API would need HTTPS.
      one(`#${share ?? copy}`).select();
      if (!document.execCommand("copy")) return;
      event.preventDefault();
      button.textContent = done;
      button.focus();
    } else if (button?.matches("[data-in-place] *")) {
      event.preventDefault();
      if (button.name == "key") {
        if (!(event.timeStamp - released < 500)) press(button.value);
      } else if (!one(".busy")) {
        send(button.form, button);
      } else if (!button.name) {
        queue();
      }
    }
    draw();
  });
}
