import { StoredChoice } from "./storage.ts";

/** Two rising notes, in hertz. Times are in seconds. */
const NOTES = [659, 880];
const BETWEEN_NOTES = 0.12;
const RINGS_FOR = 0.5;

/** The sound that says that it is someone's turn. */
export class Chime {
  readonly muted = new StoredChoice("localStorage", "muted");
  #audio: AudioContext | undefined;

  /** A browser allows sound only after a press, so call this at each. */
  readonly allow = (): void => {
    if (!this.muted.isOn && "AudioContext" in window) void (this.#audio ??= new AudioContext()).resume();
  };

  ring(): void {
    const audio = this.#audio;
    if (!audio || this.muted.isOn) return;
    for (const [index, frequency] of NOTES.entries()) {
      const start = audio.currentTime + index * BETWEEN_NOTES;
      const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
      volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + RINGS_FOR);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + RINGS_FOR);
    }
  }

  close(): void {
    void this.#audio?.close();
    this.#audio = undefined;
  }
}
