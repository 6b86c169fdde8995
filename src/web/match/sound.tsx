import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Tick } from "../../board/preact.js";
import { isBoolean } from "../saved/checks.js";
import { storeAt } from "../saved/storage.js";

const PITCHES = [660, 880];
const NOTE_SECONDS = 0.14;

let audio: AudioContext | undefined;

const settings = storeAt<boolean>("turnwise-setting:", isBoolean);
const isSoundOn = (): boolean => settings.get("sound") ?? false;

export function SoundSwitch(): JSX.Element {
  const [isOn, setIsOn] = useState(isSoundOn);
  function choose(wanted: boolean): void {
    settings.set("sound", wanted);
    setIsOn(wanted);
    void wake()?.then(chime);
  }
  return <Tick label="Play a sound when it is my turn" value={isOn} onChange={choose} />;
}

/** Chimes when the viewer is called on anew, but not for the call that the page opens with. */
export function useChime(call: string | undefined): void {
  const previous = useRef(call);
  useEffect(() => {
    if (call && previous.current !== undefined) chime();
    previous.current = call;
  }, [call]);
}

/** A browser lets sound begin only at a click or a key. */
function wake(): Promise<void> | undefined {
  if (!isSoundOn()) return undefined;
  audio ??= new AudioContext();
  return audio.resume();
}
for (const type of ["click", "keyup"]) addEventListener(type, () => void wake(), true);

function chime(): void {
  if (!isSoundOn() || audio?.state !== "running") return;
  for (const [index, frequency] of PITCHES.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, end);
    const note = new OscillatorNode(audio, { frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
