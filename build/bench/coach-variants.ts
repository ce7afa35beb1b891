import { coachsLine, hint, type Setting } from '../../src/domain/coach'
import { limitOf, variantOf } from '../../src/domain/games'
import { BUNDLED_LISTS } from '../../src/domain/lists/bundled'
import { practiceSecrets } from '../../src/domain/play/selector'
import { bundledStock, settingOf, valueOf, wordRules } from '../../src/testing/coach'
import { playThrough } from '../coach/play'
import { outcomeOf } from '../../src/domain/play/play'
import { percentile, seededChance, standInTimes, timed, type CoachOptions } from './measure'

const GAMES = 1000
const TARGETS = { 2: 4.8, 4: 7 }

/** Gives the time of each hint but the opening's, which is asked for once. */
function playBoards(setting: Setting, target: number): number[] {
  const [{ rules }, chance, times]: [Setting, ReturnType<typeof seededChance>, number[]] = [
    setting,
    seededChance(),
    [],
  ]
  const plays = Array.from({ length: GAMES }, () => {
    const secret = practiceSecrets(bundledStock(rules).answers, variantOf(rules).boards, [], chance) ?? ''
    return playThrough(rules, secret, (clues) => {
      const time = timed(() => hint({ ...setting, clues }))
      if (clues.length > 0) times.push(time)
      return valueOf(hint({ ...setting, clues })).guess ?? ''
    })
  })
  const lost = plays.filter((play) => outcomeOf(play) === 'lost').length
  const mean = (plays.reduce((sum, { guesses }) => sum + guesses.length, 0) + lost) / GAMES
  console.log(
    `  ${variantOf(rules).boards} boards, limit ${limitOf(rules)}: mean ${mean.toFixed(3)} (target ${target}), lost ${lost} (target 2)`,
  )
  return times
}

export function benchVariants(options: CoachOptions): void {
  console.log(
    `\nCoach: following every hint in ${GAMES} seeded games of en on several boards; a loss counts one more`,
  )
  for (const boards of [2, 4] as const) {
    const times = playBoards(
      settingOf({ game: 'word', list: 'en', strictness: 'normal', boards }),
      TARGETS[boards],
    )
    const [slow, units] = [percentile(times, 95), standInTimes(options)]
    const ratio =
      units.length > 0 ? `, ${(slow / percentile(units, 50)).toFixed(3)} of the stand-in (target 0.25)` : ''
    console.log(`    a hint: ${slow.toFixed(0)} ms at the 95th percentile${ratio}`)
  }
  console.log('Coach: the shortest win that it finds against a secret that dodges')
  for (const list of BUNDLED_LISTS) {
    const position = { ...settingOf({ ...wordRules(list), dodge: true }), clues: [] }
    const time = timed(() => coachsLine(position, ''))
    console.log(
      `  ${list}: ${coachsLine(position, '')
        .clues.map(({ guess }) => guess)
        .join(' ')}, in ${time.toFixed(0)} ms`,
    )
  }
}
