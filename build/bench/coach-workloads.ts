import { brokenClue, strictnessOf } from '../../src/domain/clues/strictness'
import { hint, review } from '../../src/domain/coach/answer-list-coach'
import { fits, gameOf } from '../../src/domain/games'
import { ANY_WORD } from '../../src/domain/play/moves'
import { cluesOf, type Play } from '../../src/domain/play/play'
import { type BundledList } from '../../src/domain/lists/bundled'
import { type Strictness } from '../../src/domain/clues/strictness'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import type { Chance } from '../../src/domain/play/selector'
import { bundledWords, wordGame, type Game } from '../coach/games'
import { playThrough, stockOf, type Player } from '../coach/play'
import { APP_EFFORT, seededChance, timed } from './coach-timing'

export interface Workload {
  name: string
  plays: number
  game(): Game
}

export interface Times {
  hints: number[]
  reviews: number[]
}

function bundled(
  list: BundledList,
  strictness: Strictness,
  secretsFile: 'answers' | 'guesses' = 'answers',
): Game {
  const answers = bundledWords(list, 'answers')
  const secrets = secretsFile === 'answers' ? answers : bundledWords(list, secretsFile)
  return wordGame(list, strictness, { secrets, advisable: answers })
}

function madeUp(size: number, length: number): Game {
  const chance = seededChance()
  const word = (): string => String.fromCharCode(...Array.from({ length }, () => 0x61 + chance(26)))
  const words = Array.from({ length: size }, word)
  return wordGame('own', 'normal', { secrets: words, advisable: words })
}

export const WORKLOADS: Workload[] = [
  { name: 'classic baseball', plays: 40, game: () => ({ rules: CLASSIC }) },
  { name: 'English', plays: 40, game: () => bundled('en', 'normal') },
  { name: 'English, hard', plays: 40, game: () => bundled('en', 'hard') },
  { name: 'English, strict', plays: 40, game: () => bundled('en', 'strict') },
  { name: 'Korean', plays: 40, game: () => bundled('ko', 'normal') },
  { name: '4 digits with 0', plays: 4, game: () => ({ rules: { ...CLASSIC, digits: 4, zero: true } }) },
  { name: '5 digits with 0', plays: 4, game: () => ({ rules: { ...CLASSIC, digits: 5, zero: true } }) },
  { name: 'English challenge', plays: 4, game: () => bundled('en', 'normal', 'guesses') },
  { name: 'Korean challenge', plays: 4, game: () => bundled('ko', 'normal', 'guesses') },
  { name: '500,000 words of 8 letters', plays: 2, game: () => madeUp(500_000, 8) },
]

/** Opens with any answer, and then heeds all the clues on three turns of four. */
function casualPlayer({ rules }: Game, answers: readonly string[], chance: Chance): Player {
  return (clues) => {
    const careless = chance(4) === 0
    for (let index = chance(answers.length); ; index = (index + 1) % answers.length) {
      const word = answers[index]
      if (careless ? !brokenClue(strictnessOf(rules), clues, word) : fits(rules, word, clues)) return word
    }
  }
}

function hintTimes(game: Game, play: Play): number[] {
  const clues = cluesOf(play)
  return clues.map((_, turn) => timed(() => hint({ ...game, clues: clues.slice(0, turn) }, APP_EFFORT)))
}

/** Hints and reviews get different plays, so that neither finds the other's work in the memo. */
export function timesOf({ plays, game: makeGame }: Workload): Times {
  const [game, chance] = [makeGame(), seededChance()]
  const { answers } = stockOf(game)
  const next = (): Play =>
    playThrough(game, ANY_WORD, answers[chance(answers.length)], casualPlayer(game, answers, chance))
  const hints = Array.from({ length: plays }, next).flatMap((play) => hintTimes(game, play))
  const reviews = Array.from({ length: plays }, next).map(({ secret, guesses }) =>
    timed(() => review(game, secret, guesses, APP_EFFORT)),
  )
  return { hints, reviews }
}
