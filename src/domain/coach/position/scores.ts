import { Mark, type Feedback } from '../../clues/marks'

/** Feedback as one small number, a score: the sum of what each place's mark is worth. */
export interface Coding {
  kind: Feedback['kind']
  green: number[]
  yellow: number[]
  /** The highest score. */
  win: number
  /** No guess can get more kinds of feedback than this, the win aside. */
  branches: number
}

/** Words as tile ids, end to end. */
export interface Tiled {
  tiles: Int32Array
  length: number
  coding: Coding
}

export function codingOf(kind: Feedback['kind'], length: number): Coding {
  const yellow = Array.from({ length }, (_, place) => (kind === 'marks' ? 3 ** place : 1))
  const green = yellow.map((worth) => worth * (kind === 'marks' ? 2 : length + 1))
  const win = green.reduce((sum, worth) => sum + worth, 0)
  const branches = kind === 'marks' ? win : ((length + 1) * (length + 2)) / 2 - 2
  return { kind, green, yellow, win, branches }
}

/** −1, which no secret gives, for feedback of another shape. */
export function scoreOfFeedback({ kind, green, yellow }: Coding, feedback: Feedback): number {
  if (feedback.kind === 'count') {
    const possible = kind === 'count' && feedback.strikes + feedback.balls <= green.length
    return possible ? feedback.strikes * green[0] + feedback.balls : -1
  }
  if (kind !== 'marks' || feedback.marks.length !== green.length) return -1
  const worth = { [Mark.MATCHED]: green, [Mark.EXIST]: yellow, [Mark.MISMATCHED]: green.map(() => 0) }
  return feedback.marks.reduce((sum, mark, place) => sum + worth[mark][place], 0)
}

export function scoreOf({ tiles, length, coding }: Tiled, secret: number, guess: Int32Array): number {
  const start = secret * length
  let greens = 0
  for (let place = 0; place < length; place++)
    greens |= Number(tiles[start + place] === guess[place]) << place
  let taken = greens
  let score = 0
  for (let place = 0; place < length; place++) {
    if (greens & (1 << place)) {
      score += coding.green[place]
      continue
    }
    const tile = guess[place]
    let copies = 0
    for (let other = 0; other < length; other++) copies |= Number(tiles[start + other] === tile) << other
    copies &= ~taken
    taken |= copies & -copies
    score += Number(copies !== 0) * coding.yellow[place]
  }
  return score
}

export function feedbackOfScore({ kind, green, yellow }: Coding, score: number): Feedback {
  if (kind === 'count') return { kind, strikes: Math.floor(score / green[0]), balls: score % green[0] }
  const marks = [Mark.MISMATCHED, Mark.EXIST, Mark.MATCHED]
  return { kind, marks: yellow.map((worth) => marks[Math.floor(score / worth) % 3]) }
}
