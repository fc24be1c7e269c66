// Says a word with one of the device's own voices. With none, its button is left to send the form.
"use strict";
{
  const speech = window.speechSynthesis, failed = new Set();
  const tag = (code) => code.toLowerCase().replace("_", "-");
  const base = (code) => tag(code).split("-")[0];

  // A voice on the network would send the word to another host.
  const voiceFor = (language) => {
    const usable = (speech?.getVoices() ?? []).filter(
      (voice) => voice.localService && base(voice.lang) == base(language) && !failed.has(voice.name));
    const ofRegion = [language, ...navigator.languages]
      .map((code) => usable.filter((voice) => tag(voice.lang) == tag(code))).find((each) => each.length);
    const voices = ofRegion ?? usable;
    return voices.find((voice) => voice.default) ?? voices[0];
  };

  const { language } = document.currentScript.dataset;
  const showWhetherItSpeaks = () => document.documentElement.classList.toggle("voice", !!voiceFor(language));
  showWhetherItSpeaks();
  // Voices arrive late.
  speech?.addEventListener?.("voiceschanged", showWhetherItSpeaks);

  // iOS speaks only inside a tap. This comes before the board's own script, which would send the form.
  addEventListener("click", (event) => {
    const button = event.target.closest("[data-say]"), voice = button && voiceFor(language);
    if (!voice) return;
    event.preventDefault();
    event.stopPropagation();
    const utterance = new SpeechSynthesisUtterance(button.dataset.say);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.8 });
    utterance.onerror = ({ error }) => {
      if (error != "interrupted" && error != "canceled") failed.add(voice.name);
      showWhetherItSpeaks();
    };
    speech.cancel();
    speech.speak(utterance);
    document.querySelector("#guess")?.focus({ preventScroll: true });
  }, true);
}
