import type { PlayView } from '../bridge/calls/play'
import { marksOf, type Clue } from '../domain/clues/marks'
import { strictnessOf } from '../domain/clues/strictness'
import type { Rules } from '../domain/games'
import type { Messages } from '.'
import { describeRules } from './describe'

/* `domain/friends/daily-text.ts` reads these texts, and must go on reading those in old chats. */

const SYMBOLS = { G: '🟩', Y: '🟨', '-': '⬜' }
const COLOUR_BLIND_SYMBOLS = { G: '🟧', Y: '🟦', '-': '⬜' }

export function symbolRows(clues: readonly Clue[], colourBlind = false): string {
  const symbols = colourBlind ? COLOUR_BLIND_SYMBOLS : SYMBOLS
  return clues
    .map((clue) =>
      marksOf(clue)
        .map((mark) => symbols[mark])
        .join(''),
    )
    .join('\n')
}

/** `4/6`, `X/6` for a loss, or `5` where there is no limit. A star marks hard and strict plays. */
export function scoreLine({ clues, limit, rules, ending }: PlayView): string {
  return `${ending?.solved ? clues.length : 'X'}${limit ? `/${limit}` : ''}${strictnessOf(rules) === 'normal' ? '' : '*'}`
}

/** It names no own list, since a list's name could give its words away. */
export function gameLine(messages: Messages, rules: Rules): string {
  return `${messages.games[rules.game].name} (${describeRules(messages, rules, [])})`
}

function resultLine({ play, stats }: Messages, view: PlayView): string {
  const score = view.limit || scoreLine(view) === 'X' ? scoreLine(view) : stats.guesses(view.clues.length)
  return score + (view.helped ? ` 💡 ${play.helped}` : '')
}

/** `coachGuesses` are those that the coach needs for the same secret. */
export function shareText(
  messages: Messages,
  view: PlayView,
  colourBlind: boolean,
  coachGuesses?: number | null,
): string {
  const { app, names } = messages
  const level = view.duel?.rival.kind === 'computer' && names.level[view.duel.rival.level]
  const outcome = view.duel && view.ending && names.outcome[view.ending.outcome]
  const parts = [
    view.mode !== 'daily' && names.mode[view.mode],
    view.day,
    level,
    outcome,
    resultLine(messages, view),
    coachGuesses && messages.friends.coachScore(coachGuesses),
  ]
  return `${app.name} ${gameLine(messages, view.rules)}\n${parts.filter(Boolean).join(' · ')}\n\n${symbolRows(view.clues, colourBlind)}`
}

/** A day's finished dailies in one text. `remark` is a further line under a score. */
export function dayShareText(
  messages: Messages,
  dailies: { view: PlayView; remark?: string }[],
  colourBlind: boolean,
): string {
  const parts = dailies.map(({ view, remark }) =>
    [
      `${gameLine(messages, view.rules)} · ${resultLine(messages, view)}`,
      remark,
      symbolRows(view.clues, colourBlind),
    ]
      .filter(Boolean)
      .join('\n'),
  )
  return [`${messages.app.name} ${dailies[0]?.view.day}`, ...parts].join('\n\n')
}
