import { app } from './app.svelte'

/** Notes in hertz. */
const TUNES = {
  key: [660],
  feedback: [440, 554],
  refusal: [196],
  win: [523, 659, 784, 1047],
  loss: [330, 262],
}
const NOTE_SECONDS = 0.09
const VOLUME = 0.04
const REST_AFTER_MS = 2000

let audio: AudioContext | undefined
let restTimer: number | undefined

export function sound(name: keyof typeof TUNES): void {
  if (!app.settings.sound) return
  const context = (audio ??= new AudioContext())
  void context.resume()
  for (const [index, frequency] of TUNES[name].entries()) {
    const start = context.currentTime + index * NOTE_SECONDS
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)]
    volume.gain.setValueAtTime(name === 'key' ? VOLUME / 3 : VOLUME, start)
    volume.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_SECONDS * 2)
    tone.connect(volume).connect(context.destination)
    tone.start(start)
    tone.stop(start + NOTE_SECONDS * 2)
  }
  // A running context keeps the processor awake even in silence.
  clearTimeout(restTimer)
  restTimer = window.setTimeout(() => context.suspend(), REST_AFTER_MS)
}
