// Sound, speech, full screen and staying awake. Browsers allow them only after a tap.

const TUNES = { minute: [880, 880], level: [523, 659, 784, 1047], move: [784, 587] };
const NOTE_SECONDS = 0.22;

let audio;
let sounding = false;

export function isSounding() {
  return sounding;
}

export function setSound(on) {
  sounding = on;
  const Audio = window.AudioContext || window.webkitAudioContext;
  if (!on || !Audio) return;
  audio = audio || new Audio();
  audio.resume();
  say(""); // Safari speaks later only if it first did so during a tap
}

/** Say whether a page may fill the screen. On an iPhone it may not. */
export function canFillScreen() {
  return Boolean(document.fullscreenEnabled || document.webkitFullscreenEnabled);
}

export function fillScreen() {
  const page = document.documentElement;
  if (document.fullscreenEnabled) page.requestFullscreen().catch(() => {});
  else if (document.webkitFullscreenEnabled) page.webkitRequestFullscreen();
}

export function stayAwake() {
  const ask = () => {
    if (navigator.wakeLock && !document.hidden) navigator.wakeLock.request("screen").catch(() => {});
  };
  ask();
  document.onvisibilitychange = ask; // the lock ends whenever the page is hidden
}

/** Play a tune, and then speak the words if there are any. */
export function chime(tune, words) {
  if (!sounding) return;
  if (audio) TUNES[tune].forEach((pitch, n) => strike(pitch, audio.currentTime + n * NOTE_SECONDS));
  if (words) setTimeout(() => say(words), (TUNES[tune].length + 1) * NOTE_SECONDS * 1000);
}

function strike(pitch, at) {
  const tone = audio.createOscillator();
  const volume = audio.createGain();
  tone.type = "triangle";
  tone.frequency.value = pitch;
  volume.gain.setValueAtTime(0.4, at);
  volume.gain.exponentialRampToValueAtTime(0.001, at + 1.2);
  tone.connect(volume).connect(audio.destination);
  tone.start(at);
  tone.stop(at + 1.2);
}

function say(words) {
  if (!sounding || !window.speechSynthesis) return;
  const speech = new SpeechSynthesisUtterance(words);
  speech.lang = "en";
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}
