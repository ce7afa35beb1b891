import { setTimeout as sleep } from 'node:timers/promises'
import type { Launch } from './launch'

export interface Delay {
  ms: number
  /** 1 if the next frame showed the change. */
  frames: number
}

export interface Typing {
  keys: Delay[]
  answers: Delay[]
}

const GUESSES = ['456', '789', '147', '258', '369']
/** A brisk keyboard's pace. It is no multiple of a frame, so keys land at every point of one. */
const KEY_GAP_MS = 93

export async function press(launch: Launch, key: string): Promise<Delay> {
  await sleep(KEY_GAP_MS)
  await launch.probe(key === 'Enter' ? 'expectAnswer' : 'expectKey')
  await launch.order({ keys: [key] })
  return launch.probe('delay')
}

/** Plays on after the first guess, and stops early if it happens to win. */
export async function typeGuesses(launch: Launch): Promise<Typing> {
  const typing: Typing = { keys: [], answers: [] }
  for (const guess of GUESSES) {
    if (await launch.probe<boolean>('isWon')) break
    for (const digit of guess) typing.keys.push(await press(launch, digit))
    typing.answers.push(await press(launch, 'Enter'))
  }
  return typing
}
