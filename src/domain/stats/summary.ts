import { dayOf, type Day } from '../days'
import { outcomeOf, type Play } from '../play/play'
import { seriesOf } from '../games'
import { strictnessOf } from '../clues/strictness'
import type { GameName } from '../games'
import type { DuelLevel, Mode, Outcome } from '../play/modes'
import type { Strictness } from '../clues/strictness'

/** What the statistics and the history need of a play. It can always be made again from the play. */
export interface Summary {
  id: string
  game: GameName
  series: string
  strictness: Strictness
  mode: Mode
  day: Day | null
  /** A duel's rival: the computer at a level, or a person by name. */
  level: DuelLevel | null
  rival: string | null
  leftOut: boolean
  outcome: Outcome | null
  turns: number
  helped: boolean
  opening: string | null
  /** When it finished, or else began. */
  atMs: number
  durationMs: number | null
  /** A daily belongs to its puzzle's day, any other play to the day it finished. */
  playedOn: Day | null
}

function playedOn({ mode, day, startedAt, finishedAt }: Play): Day | null {
  if (mode === 'daily' && day) return day
  const moment = finishedAt ?? startedAt
  return moment ? dayOf(moment) : null
}

function timesOf({ startedAt, finishedAt }: Play): Pick<Summary, 'atMs' | 'durationMs'> {
  const [started, finished] = [startedAt, finishedAt].map((moment) => (moment ? Date.parse(moment) : null))
  return { atMs: finished ?? started ?? 0, durationMs: finished && started ? finished - started : null }
}

export function summarise(play: Play): Summary {
  const { id, rules, mode, guesses } = play
  const rival = play.duel?.rival
  return {
    id,
    game: rules.game,
    series: seriesOf(rules),
    strictness: strictnessOf(rules),
    mode,
    day: play.day ?? null,
    level: rival?.kind === 'computer' ? rival.level : null,
    rival: rival?.kind === 'person' ? rival.name : null,
    leftOut: Boolean(play.leftOut),
    outcome: outcomeOf(play) ?? null,
    turns: guesses.length,
    helped: Boolean(play.hints),
    opening: guesses[0] ?? null,
    playedOn: playedOn(play),
    ...timesOf(play),
  }
}
