import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { MESSAGES } from '../../messages'
import { ENGLISH } from '../../testing/plays'
import { addDays } from '../days'
import { clueFor, limitOf } from '../games'
import { numbersOf } from '../games/baseball/numbers'
import { CLASSIC } from '../games/baseball/rules'
import { scramble } from '../scramble'
import { candidatesOf, groupsOf, hint, judge, poolOf, review } from '.'
import { habitsOf } from './habits'
import { skillLine } from '../stats/statistics'

const WORDS = readFileSync('resources/words/en/familiar.txt', 'utf8').trim().split('\n').slice(0, 600)
const settingOf = (rules, familiar) => ({ rules, pool: poolOf({ familiar, accepted: familiar }) })
const [BASEBALL, WORD] = [settingOf(CLASSIC, numbersOf(CLASSIC)), settingOf(ENGLISH, WORDS)]
const TRAPS = settingOf(ENGLISH, ['match', 'batch', 'patch', 'catch', 'hatch', 'watch', 'latch', 'natch'])
TRAPS.pool.advisable = [...TRAPS.pool.secrets, 'blimp', 'chomp', 'whelp', 'clown']

const tilesMarked = ({ clues }, mark) =>
  clues.flatMap(({ guess, feedback }) =>
    [...guess].flatMap((tile, place) => (feedback.marks[place] === mark ? [{ tile, place }] : [])),
  )
const greys = (position) => {
  const seen = [...tilesMarked(position, 'G'), ...tilesMarked(position, 'Y')].map(({ tile }) => tile)
  return tilesMarked(position, '-')
    .map(({ tile }) => tile)
    .filter((tile) => !seen.includes(tile))
}
const hasGrey = (word, position) => greys(position).some((tile) => word.includes(tile))
const unplayed = ({ pool, clues }) =>
  pool.secrets.filter((word) => !clues.some(({ guess }) => guess === word))

/** Each player follows the coach, except where its habit gives a guess. None of them looks at a verdict. */
const PLAYERS = {
  weakOpening: ({ clues }) => clues.length === 0 && WORDS.find((word) => new Set(word).size <= 3),
  missedFinish: (position, left, game) =>
    left.length === 1 &&
    position.clues.length < 4 &&
    unplayed(position).filter((word) => word !== left[0])[game],
  reusedAbsent: (position, left) =>
    position.clues.length === 1 &&
    left.length > 1 &&
    unplayed(position).find((word) => [...word].filter((tile) => greys(position).includes(tile)).length >= 3),
  samePlace: (position, left) =>
    position.clues.length === 1 &&
    left.length > 1 &&
    unplayed(position).find(
      (word) =>
        !hasGrey(word, position) &&
        tilesMarked(position, 'Y').some(({ tile, place }) => word[place] === tile),
    ),
  doubledTiles: (position, left) =>
    position.clues.length === 1 && left.find((word) => new Set(word).size < 5),
  guessedTooSoon: (_, left) => left[0],
  weakSplit: (position, left) =>
    position.clues.length === 1 &&
    left
      .filter((word) => new Set(word).size === 5)
      .sort((a, b) => groupsOf(position, a).length - groupsOf(position, b).length)[0],
  ruledOutGuess: (position, left) => {
    const blanks = position.clues
      .filter(({ feedback }) => feedback.strikes + feedback.balls === 0)
      .map(({ guess }) => guess)
      .join('')
    return (
      left.length === 2 &&
      unplayed(position).find(
        (guess) => !left.includes(guess) && ![...guess].some((tile) => blanks.includes(tile)),
      )
    )
  },
}

function playOf(setting, game, habit = () => false) {
  const { rules, pool } = setting
  const [secret, clues] = [pool.secrets[scramble(game + 1) % pool.secrets.length], []]
  while (clues.at(-1)?.guess !== secret && clues.length < (limitOf(rules) ?? 12)) {
    const position = { ...setting, clues: [...clues] }
    const guess = habit(position, candidatesOf(position).vetted, game) || hint(position).value.guess
    clues.push(clueFor(rules, secret, guess))
  }
  const [guesses, day] = [clues.map(({ guess }) => guess), addDays('2026-01-01', game)]
  return { id: `game-${game}`, day, rules, secret, guesses, turns: review(setting, clues).turns }
}

const games = (count, play) => Array.from({ length: count }, (_, game) => play(game))

describe('simulated players', () => {
  test.each([
    ['words', 'weakOpening', WORD],
    ['words', 'missedFinish', WORD],
    ['words', 'reusedAbsent', WORD],
    ['words', 'samePlace', WORD],
    ['words', 'doubledTiles', WORD],
    ['baseball', 'missedFinish', BASEBALL],
    ['words', 'guessedTooSoon', TRAPS],
    ['words', 'weakSplit', WORD],
    ['baseball', 'ruledOutGuess', BASEBALL],
  ])('in %s, one with the habit %s is told of it first', (_, habit, setting) => {
    const [first] = habitsOf(games(40, (game) => playOf(setting, game, PLAYERS[habit])))
    expect(first.habit).toBe(habit)
    expect(first.guesses).toBeGreaterThan(0)
  })

  test.each([WORD, BASEBALL])('a perfect player of $rules.game is told of none', (setting) => {
    expect(habitsOf(games(40, (game) => playOf(setting, game)))).toEqual([])
  })
})

test('a habit comes with its share, its cost and its latest games', () => {
  const plays = games(20, (game) => playOf(WORD, game, game % 4 === 0 ? PLAYERS.weakOpening : undefined))
  const { extraGuesses } = judge({ ...WORD, clues: [] }, plays[0].guesses[0]).better
  const [report, ...others] = habitsOf(plays)
  expect(others).toEqual([])
  expect(report).toMatchObject({
    share: 0.25,
    guesses: expect.closeTo(extraGuesses / 4),
    change: { direction: 'steady' },
  })
  expect(report.examples.map(({ id }) => id)).toEqual(['game-16', 'game-12', 'game-8'])
  expect(
    MESSAGES.en.progress.habit({ ...report, habit: 'reusedAbsent', guesses: 0.31, risk: 0 }, 'marks'),
  ).toBe('You reuse grey letters in 1 game of 4: about 0.3 guesses a game.')
})

test('a habit that was dropped is getting better, and nine games are too few to tell', () => {
  const plays = games(30, (game) => playOf(WORD, game, game < 15 ? PLAYERS.weakOpening : undefined))
  expect(habitsOf(plays)[0].change).toEqual({ direction: 'better', earlier: 1, later: 0 })
  expect(habitsOf([...plays].reverse())[0].change.direction).toBe('worse')
  expect(habitsOf(plays.slice(0, 9))).toBeNull()
})

test('the skill line covers every game, and rises steadily for a player who improves unevenly', () => {
  const samples = games(270, (game) => ({
    day: addDays('2026-01-01', game),
    value: 30 + game / 9 + (scramble(game) % 40),
  }))
  const line = skillLine(samples)
  expect(line.reduce((sum, { count }) => sum + count, 0)).toBe(270)
  expect(line.filter((point, at) => at > 0 && point.value < line[at - 1].value - 0.2)).toEqual([])
  expect(line.at(-1).value - line[0].value).toBeGreaterThan(20)
})
