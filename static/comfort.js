// Comfort only. Every move is still a form post, and the game is whole without this file.
"use strict";
{
  const root = document.documentElement;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const KEYS = { Backspace: "\b", delete: "\b", Enter: "\n" };
  let field, refused, isWaiting = true;

  if ("wantsZone" in root.dataset) {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    document.cookie = `wordle-zone=${zone};path=/;max-age=34560000;samesite=lax`;
  }

  // Safari's Back shows a page that it was told not to keep.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  const draw = () => {
    const tiles = all(".live .tile");
    let word = field.value.trimStart();
    // Letters that will not fit after a refused word are a new word.
    if (!word.startsWith(refused)) refused = "";
    if (word.length > Math.max(tiles.length, refused.length)) {
      word = word.slice(refused.length);
      refused = "";
    }
    if (word != field.value) field.value = word;
    tiles.forEach((tile, place) => {
      tile.textContent = word[place] ?? "";
      tile.classList.toggle("caret", place == field.selectionStart);
    });
  };

  const press = (key) => {
    // Keys pressed between two boards are held for the next.
    if (isWaiting) return sessionStorage.keys = (sessionStorage.keys ?? "") + key;
    if (key == "\n") return field.value && field.form.requestSubmit();
    const { selectionStart: start, selectionEnd: end } = field;
    if (key != "\b") field.setRangeText(key, start, end, "end");
    else if (end) field.setRangeText("", start - (start == end), end, "end");
    draw();
  };

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    sessionStorage.down = `${sessionStorage.down ?? ""}${event.code},`;
    const typed = KEYS[key] ?? (key?.length == 1 && key != " " && key);
    if (!typed || event.ctrlKey || event.metaKey || event.altKey) return;
    const others = typed == "\n" ? "a, button, summary, input, select, textarea" : "input, select, textarea";
    if (target.id != "guess" && target.matches(others)) return;
    if (isWaiting) {
      event.preventDefault();
      press(typed);
    } else if (field && target != field) {
      all("[popover]").forEach((popover) => popover.togglePopover?.(false));
      field.focus();
    }
  });

  // A browser drops a key pressed just as the pages change, but still reports its release.
  const begun = Date.now();
  addEventListener("keyup", ({ key, code }) => {
    const down = sessionStorage.down ?? "";
    sessionStorage.down = down.replaceAll(`${code},`, "");
    const wasDropped = down == sessionStorage.down && Date.now() - begun < 500;
    if (wasDropped && (field || isWaiting) && /^\p{L}$/u.test(key)) press(key);
  });

  const takeOverRow = (held) => {
    const draft = all(".live :checked").map((radio) => radio.value).join("") + field.placeholder.trim();
    const early = field.value;
    field.placeholder = " ";
    field.value = draft;
    refused = field.matches("[aria-invalid]") ? draft : "";
    field.oninput = field.onkeyup = draw;
    field.form.onsubmit = () => {
      isWaiting = true;
      setTimeout(() => isWaiting = false, 15000);
    };
    for (const popover of all("[popover]")) {
      popover.ontoggle = (event) => event.newState == "closed" && field.focus();
    }
    for (const key of all("[name=key]")) {
      key.onmousedown = (event) => event.preventDefault();
      key.onclick = (event) => {
        event.preventDefault();
        const hasRoom = isWaiting || refused || field.value.length < all(".live .tile").length;
        if (hasRoom || KEYS[key.value]) press(KEYS[key.value] ?? key.value);
      };
    }
    for (const enter of all(".key button:not([name])")) {
      enter.onclick = (event) => {
        if (!isWaiting) return;
        event.preventDefault();
        press("\n");
      };
    }
    field.focus();
    draw();
    [...held + early].forEach(press);
  };

  addEventListener("DOMContentLoaded", () => {
    isWaiting = false;
    const held = sessionStorage.keys ?? "";
    delete sessionStorage.keys;
    root.classList.add("script");
    [field] = all("#guess");
    if (field) takeOverRow(held);

    for (const button of all("[data-copy], [data-share]")) {
      const { copy, share, done } = button.dataset;
      const [text] = all(`#${copy ?? share}`);
      button.hidden = !copy && !navigator.share;
      button.onclick = () => {
        if (share) return navigator.share({ text: text.value }).catch(() => {});
        // The clipboard API would need HTTPS.
        text.select();
        if (document.execCommand("copy")) button.textContent = done;
      };
    }
  });
}
