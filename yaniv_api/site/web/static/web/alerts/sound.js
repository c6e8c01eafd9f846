// The chime and the buzz, and their switch.

import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { toggle } from "../widgets/controls.js";

const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.16;
const BUZZ_MS = [80, 60, 80];

/** @type {AudioContext | undefined} */
let audio;

const isOn = () => !recall("silent");

/** A browser lets a page make sounds only from a tap onwards, so call this within one. */
export function allowSound() {
  if (!isOn()) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

export function chime() {
  if (!isOn() || !audio) return;
  // Safari has no vibration.
  navigator.vibrate?.(BUZZ_MS);
  for (const [place, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}

/** @param {string} label */
export function soundSwitch(label) {
  const control = toggle(label, isOn(), (on) => {
    remember("silent", on ? undefined : true);
    allowSound();
    chime();
  });
  return h("label", { class: "row" }, h("span", { class: "grow" }, label), control);
}
