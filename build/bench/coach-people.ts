import { readFileSync } from 'node:fs'
import { brokenClue, strictnessOf } from '../../src/domain/clues/strictness'
import { coachGuesses, review, type Setting } from '../../src/domain/coach'
import { CLASSIC } from '../../src/domain/games/baseball/rules'
import { cluesAgainst, settingOf, wordRules } from '../../src/testing/coach'
import { skillsOf } from '../coach/play'
import { seededChance, type CoachOptions } from './measure'

/* Whether the coach is fair to people: a strong player's real games, and simulated players of four strengths. */

interface RealGame {
  secret: string
  guesses: string[]
}

/** Each line is `secret: guess guess…`. */
function readGames(path: string): RealGame[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n')
  return lines.map((line) => line.trim().split(/:? /)).map(([secret, ...guesses]) => ({ secret, guesses }))
}

const share = (count: number, of: number): string => `${((100 * count) / of).toFixed(1)}%`

function reportVerdicts(setting: Setting, games: RealGame[]): void {
  const isLegal = (clues: ReturnType<typeof cluesAgainst>): boolean =>
    clues.every(({ guess }, at) => !brokenClue(strictnessOf(setting.rules), clues.slice(0, at), guess))
  const played = games.map(({ secret, guesses }) => cluesAgainst(setting, secret, guesses)).filter(isLegal)
  const reviews = played.map((clues) => review(setting, clues))
  const turns = reviews.flatMap(({ turns }) => turns)
  const slips = share(turns.filter(({ better }) => better).length, turns.length)
  const clean = share(reviews.filter(({ turningPoint }) => turningPoint === null).length, reviews.length)
  const great = share(turns.filter(({ great }) => great).length, turns.length)
  console.log(
    `    ${reviews.length} games: slips ${slips} (4 to 18%), games with none ${clean} (half or more), great ${great} (2 to 12%)`,
  )
}

const LIMIT = 6

function strengthOf(setting: Setting, secrets: string[]): string {
  const counts = secrets.map((secret) => coachGuesses(setting, secret) ?? Infinity)
  const lost = secrets.filter((_, at) => counts[at] > LIMIT)
  const familiar = lost.filter((secret) => setting.pool.secrets.includes(secret))
  const mean = counts.reduce((sum, count) => sum + count) / counts.length
  return `mean ${mean.toFixed(3)}, lost ${lost.length}, of which ${familiar.length} familiar`
}

export function benchRealGames({ games: path }: CoachOptions): void {
  console.log("\nCoach: a strong player's real games (targets in brackets), and the coach on their secrets")
  if (!path) return console.log('  skipped: it needs --games')
  const games = readGames(path)
  const secrets = games.map(({ secret }) => secret)
  for (const strictness of ['hard', 'normal'] as const) {
    const setting = settingOf(wordRules('en', strictness))
    // A list of its own, as the coach knows a pool by its arrays.
    const familiar = [...setting.pool.secrets]
    const unweighed = {
      ...setting,
      pool: { secrets: familiar, advisable: familiar, accepted: setting.pool.accepted },
    }
    console.log(`  judged in ${strictness} mode`)
    reportVerdicts(setting, games)
    console.log(
      `    the coach: ${strengthOf(setting, secrets)}; with equal weights: ${strengthOf(unweighed, secrets)}`,
    )
  }
}

export function benchStrengths(): void {
  console.log(
    '\nCoach: the skill of following it, of any guess that fits, and of ignoring the clues one turn in 5 and in 2',
  )
  const settings = {
    en: settingOf(wordRules('en')),
    ko: settingOf(wordRules('ko')),
    baseball: settingOf(CLASSIC),
  }
  for (const [name, setting] of Object.entries(settings))
    console.log(
      `  ${name}: ${skillsOf(setting, 60, seededChance())
        .map((skill) => skill.toFixed(1))
        .join(', ')}`,
    )
}
