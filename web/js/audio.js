// A browser keeps a page silent until the player does something. The game opens its audio output
// at the start, deep inside a library, so the page notes each one and wakes it later.

const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown", "gamepadconnected"];

export function unlockAudioOnGesture() {
  if (!window.AudioContext) return;
  /** @type {AudioContext[]} */
  const outputs = [];
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      outputs.push(this);
    }
  };
  // The listeners stay, because a phone suspends audio again after a call.
  const wake = () => {
    for (const output of outputs) {
      if (output.state !== "running") output.resume().catch(() => {});
    }
  };
  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true });
}
