// Comfort only: it sends the page's own form and shows the reply. The game is whole without it.
"use strict";
{
  const SLOW_MS = 1000, PATIENCE_MS = 30000, DOUBLE_TAP_MS = 500, FINGER_PX = 24, MOST_NAMED = 30;
  const root = document.documentElement;
  const one = (selector) => document.querySelector(selector);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const on = addEventListener;
  const closeMenus = () => all(".menu[open]").forEach((menu) => menu.open = false);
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

  // Typing. A word that is `sent` keeps its row until the reply, and `field` fills the next.
  let field = document.createElement("input"), sent = "", returned, isBusy, isHeld = false;
  const room = () => all(".live .tile").length - field.value.length;
  const isLocked = () => isHeld || (sent && !one(".live + .row"));

  // Saying. A line is added, not replaced, so that a screen reader loses none to the next.
  const announce = (text) => one("#announcer").append(Object.assign(document.createElement("p"), { textContent: text }));
  const tell = (note) => {
    if (!note?.hidden) return;
    note.hidden = false;
    announce(note.innerText);
  };

  // Keys that found no row are named until she enters another word.
  let untaken = "";
  const refuse = (letters) => {
    untaken = (untaken + letters).slice(-MOST_NAMED);
    if (!untaken || !one("#untaken")) return;
    one("#untaken b").textContent = untaken;
    tell(one("#untaken"));
  };

  const draw = () => all(".live, .live + .row").forEach((row, n) => {
    const isField = n == (sent ? 1 : 0);
    const word = isField ? field.value : n ? "" : sent;
    row.classList.toggle("sent", !isField && !n);
    row.classList.toggle("held", isField && isHeld);
    all(".tile", row).forEach((tile, place) => {
      const letter = word[place] ?? "";
      if (tile.textContent != letter) tile.textContent = letter;
      tile.classList.toggle("caret", isField && place == field.selectionStart);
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
      field.setSelectionRange(caret == returned?.length ? 0 : caret, caret + 1);
    }
    returned = null;
  };

  const reopen = () => {
    isHeld = false;
    if (sent && !isBusy && !field.value) [field.value, sent] = [sent, ""];
  };

  const erase = () => {
    reopen();
    const { selectionStart: start, selectionEnd: end } = field;
    field.setRangeText("", Math.max(0, start - (start == end)), end, "end");
  };

  const type = (letter) => {
    if (isLocked()) return refuse(letter);
    makeRoom();
    const { selectionStart: start, selectionEnd: end } = field;
    if (!field.form || room() + end > start) field.setRangeText(letter, start, end, "end");
  };

  const begin = (word, preventScroll) => {
    field = one("#guess") ?? document.createElement("input");
    field.value = field.form ? word : "";
    all(navigator.share ? "[data-copy], [data-share]" : "[data-copy]").forEach((button) => button.hidden = false);
    tidy({});
    one("#guess, [autofocus]")?.focus({ preventScroll });
  };

  // Sending. Only what differs is replaced, so the browser restyles little.
  const patch = (old, fresh) => {
    if (old.isEqualNode(fresh)) return;
    const children = [...fresh.childNodes];
    const isAlike = old.cloneNode().isEqualNode(fresh.cloneNode()) && old.childNodes.length == children.length;
    if (isAlike) [...old.childNodes].forEach((child, n) => patch(child, children[n]));
    else old.replaceWith(fresh);
  };

  const fetchPage = async (url, options) => {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    const headers = { Prefer: "return=representation" };
    const reply = await fetch(url, { ...options, headers, signal: patience.signal });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const address = reply.redirected ? reply.url : reply.headers.get("Content-Location");
    return reply.ok && page.querySelector("main#main") && { page, address };
  };

  const show = ({ page, address }, isGuess, isRefresh) => {
    const old = one("main"), ahead = field.value;
    const staysPut = isRefresh && page.title == document.title;
    if (staysPut) all("main [id][open]").forEach(({ id }) => page.getElementById(id)?.setAttribute("open", ""));
    patch(old, page.querySelector("main"));
    document.title = page.title;
    if (address && new URL(address, location).href != location) history.replaceState(null, "", address);
    const unplayed = one("#unplayed") ? sent : "";
    if (unplayed && ahead) {
      one("#unplayed b").textContent = unplayed;
      one("#unplayed").hidden = false;
    }
    if (sent) returned = ahead ? null : unplayed;
    sent = "";
    if (!old.isConnected && !staysPut) scrollTo(0, 0);
    begin(ahead || unplayed, staysPut);
    if (!isGuess) guard(tap);
    announce(one("#news, .lead")?.innerText.trim() || page.title);
    refuse("");
  };

  const showFailure = () => {
    one("#failed").hidden = false;
    one("#failed").setAttribute("role", "alert");
    // With no row below it, the word is mended or typed over in its own.
    if (isLocked()) {
      returned = sent;
      reopen();
    }
  };

  const ask = async (url, move, isGuess) => {
    isBusy = root.classList.toggle("busy", true);
    one("#failed").hidden = true;
    const slow = setTimeout(() => move && tell(one("#waiting")), SLOW_MS);
    const reply = await fetchPage(url, move).catch(() => null);
    clearTimeout(slow);
    all("#waiting").forEach((note) => note.hidden = true);
    const wasHeld = isHeld;
    isBusy = isHeld = root.classList.toggle("busy", false);
    if (reply) {
      show(reply, isGuess, !move);
      if (wasHeld && field.form && !one("[role=alert]")) post(field.form);
    } else if (move || wasHeld) {
      showFailure();
    }
    draw();
  };

  const post = (form, { name, value } = {}) => {
    const body = new URLSearchParams(new FormData(form));
    if (name) body.set(name, value);
    else if (!sent) [sent, field.value] = [field.value, ""];
    if (sent) body.set("guess", sent);
    ask(form.getAttribute("action"), { method: "POST", body }, !name);
  };

  const send = (button) => {
    if (isBusy) return isHeld = isHeld || (!button.name && !!field.value);
    untaken = one("#announcer").textContent = "";
    post(button.form, button);
  };

  const press = (button) => {
    // The keys and the notes are at the foot of a board, where it is scrolled to at first.
    document.body.scrollTop = 0;
    if (button.name != "key") send(button);
    else if (button.value == "delete") erase();
    else type(button.value);
    draw();
  };

  const copy = (event, button) => {
    // The clipboard API would need HTTPS.
    one(`#${button.dataset.share ?? button.dataset.copy}`).select();
    if (!document.execCommand("copy")) return;
    event.preventDefault();
    button.textContent = button.dataset.done;
    button.focus();
  };

  // Touch. Overlapping touches make no click, so keys act as they go down.
  let tap = {}, guarded = {}, releasedAt, isSpent, isOverlapped;
  // A second tap on the place that brought a page was meant for the page before.
  const guard = ({ x, y }) => guarded = { x, y, until: performance.now() + DOUBLE_TAP_MS };
  const isRepeat = ({ x, y, timeStamp }) =>
    timeStamp < guarded.until && Math.hypot(x - guarded.x, y - guarded.y) < FINGER_PX;

  on("pointerdown", (event) => {
    const key = !event.button && event.target.closest(".key button");
    isOverlapped = !event.isPrimary;
    isSpent = event.target.closest(".game") && isRepeat(event);
    if (isSpent) return;
    if (!key) return tap = event;
    isSpent = true;
    closeMenus();
    press(key);
  });
  on("pointerup", (event) => {
    releasedAt = event.timeStamp;
    if (!isOverlapped || event.pointerId != tap.pointerId) return;
    isSpent = true;
    tap.target.closest("a, button, summary")?.click();
  });
  on("mousedown", (event) => event.target.closest(".key, .live") && event.preventDefault());

  on("click", (event) => {
    if (isSpent && event.isTrusted && event.timeStamp - releasedAt < DOUBLE_TAP_MS) return event.preventDefault();
    const place = all(".live .tile").indexOf(event.target);
    const button = event.target.closest("button, [data-share]");
    if (place >= 0) {
      reopen();
      field.focus();
      if (!sent) field.setSelectionRange(place, place + 1);
      draw();
    } else if (button?.dataset.share && navigator.share) {
      event.preventDefault();
      navigator.share({ text: one(`#${button.dataset.share}`).value }).catch(() => {});
    } else if (button?.matches("[data-share], [data-copy]")) {
      copy(event, button);
    } else if (button?.matches("[data-in-place] *")) {
      event.preventDefault();
      press(button);
    }
  });

  on("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    isSpent = false;
    if (key == "Escape") closeMenus();
    if (key == "Backspace") reopen();
    if (ctrlKey || metaKey || altKey || target.matches("input, select, textarea")) return;
    if (/^(\S|Backspace|Dead)$/.test(key) || (key == "Enter" && !target.matches("a, button, summary"))) {
      closeMenus();
      field.focus();
      if (isBusy && !field.form && key == "Backspace") erase();
      if (isBusy && !field.form && key.length == 1) type(key);
    }
  });
  const onField = (kind, act) => on(kind, (event) => event.target == field && act(event));
  ["input", "keyup", "compositionend"].forEach((kind) => onField(kind, tidy));
  onField("compositionstart", makeRoom);
  onField("beforeinput", (event) => {
    if (!event.data) return;
    if (!isLocked()) return makeRoom();
    event.preventDefault();
    refuse(event.data);
  });
  on("toggle", ({ target }) => target.matches(".menu:not([open])") && field.focus(), true);

  on("DOMContentLoaded", () => {
    returned = one("[name=returned]")?.value;
    const word = one("#guess")?.value || returned || all(".live :checked").map((radio) => radio.value).join("");
    all(".taps, .misfit").forEach((part) => part.remove());
    one(".radios")?.classList.remove("radios", "typed");
    begin(word);
    // A browser that blocks cookies throws here.
    try {
      guard(JSON.parse(sessionStorage.tap ?? "{}"));
      on("pagehide", () => sessionStorage.tap = JSON.stringify(tap, ["x", "y"]));
    } catch {}
  });
  on("visibilitychange", () => !document.hidden && !isBusy && !sent && one("[data-ages]") && ask(location));
  // Safari's Back shows a page that it was told not to keep. A long form stays if it is still hers.
  on("pageshow", async ({ persisted }) => {
    const owner = persisted && one("[name=owner]")?.value;
    const isHers = owner && (await fetchPage(location))?.page.querySelector(`[value="${owner}"]`);
    if (persisted && !isHers) location.reload();
  });
}
