// Synthesised sounds and reading aloud. Both are off until asked for, and the browser keeps that.

// Each note is a wave, a first and a last pitch, a length and a delay, in hertz and seconds.
const SOUNDS = {
  tap: [["triangle", 220, 140, 0.07, 0]],
  count: [["sine", 660, 660, 0.06, 0]],
  drop: [["triangle", 420, 110, 0.16, 0]],
  swerve: [["sine", 300, 720, 0.18, 0]],
  point: [["sine", 880, 880, 0.08, 0], ["sine", 1320, 1320, 0.14, 0.07]],
  win: [523, 659, 784, 1047].map((pitch, n) => ["triangle", pitch, pitch, 0.2, n * 0.1]),
  lose: [["triangle", 330, 220, 0.3, 0]],
  crash: [["sawtooth", 160, 35, 0.4, 0], ["square", 97, 30, 0.3, 0.02]],
  fire: [0, 0.06, 0.13, 0.22].map((delay) => ["sawtooth", 90 + 400 * delay, 50, 0.08, delay]),
  water: [0, 0.1, 0.2].map((delay) => ["sine", 380 + 900 * delay, 1100, 0.09, delay]),
};
const chosen = new Map();
let audio;

function isOn(setting) {
  if (!chosen.has(setting)) {
    // A browser that refuses storage still has the setting until the page is left.
    try { chosen.set(setting, localStorage.getItem(`olympus-${setting}`) === "on"); } catch {}
  }
  return chosen.get(setting) ?? false;
}

function flipSetting(view, setting) {
  chosen.set(setting, !isOn(setting));
  try { localStorage.setItem(`olympus-${setting}`, isOn(setting) ? "on" : "off"); } catch {}
  showSettings(view);
  if (setting === "sound") playSound(view, "point", 0);
  else readAloud(view, view.page.querySelector("[data-sentence]")?.innerText ?? view.voice.innerText);
}

function showSettings(view) {
  for (const box of view.page.querySelectorAll("[data-setting]")) box.checked = isOn(box.dataset.setting);
}

function playSound(view, sound, after) {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [type, from, to, length, delay] of SOUNDS[sound]) {
    const start = audio.currentTime + after + delay;
    const [wave, volume] = [new OscillatorNode(audio, { type }), new GainNode(audio)];
    wave.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.005, start + length);
    wave.connect(volume).connect(audio.destination);
    wave.start(start);
    wave.stop(start + length);
    view.sounding.add(volume);
    wave.onended = () => view.sounding.delete(volume);
  }
}

function endSounds(view) {
  for (const volume of view.sounding) volume.disconnect();
  view.sounding.clear();
}

// An iPad drops all speech until a page has spoken once during a tap.
function allowSpeech(view) {
  if (view.maySpeak || !isOn("speech") || !window.speechSynthesis) return;
  view.maySpeak = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

function readAloud(view, text) {
  if (!window.speechSynthesis) return;
  if (view.speaking) speechSynthesis.cancel();
  view.speaking = isOn("speech") && text;
  if (!view.speaking) return;
  const speech = new SpeechSynthesisUtterance(text);
  speech.lang = view.root.lang;
  // A voice on this device needs no network, and sends the sentence nowhere.
  speech.voice = speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith(speech.lang)) ?? null;
  speechSynthesis.speak(speech);
}
