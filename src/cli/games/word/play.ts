import type { Day } from '../../../domain/days'
import type { Stock } from '../../../domain/games/contract'
import { gameOf } from '../../../domain/games'
import { guess } from '../../../domain/play/moves'
import { cluesOf, newPlay, outcomeOf, type Play } from '../../../domain/play/play'
import { dailySecret } from '../../../domain/play/selector'

import { spellingIn, tidyFor } from '../../../domain/lists/word-list'
import { MESSAGES, type Messages } from '../../../messages'
import { symbolRows } from '../../../messages/share'
import { Clock } from '../../../services/clock'
import { Failure, withLines, type NextLine } from '../../terminal'
import type { Spoken } from '../../options'
import type { WordFlags } from './flags'
import { wordSetup } from './setup'

function board(play: Play, stock: Stock, { terminal }: Messages): string {
  const [rows, outcome] = [symbolRows(cluesOf(play)), outcomeOf(play)]
  if (!outcome) return `\n${rows}\n`
  const result = `\n${play.guesses.length}/${gameOf(play.rules).limit(play.rules)}\n\n${rows}`
  return outcome === 'won' ? result : `${result}\n\n${terminal.answerWas(spellingIn(stock, play.secret))}`
}

async function takeTurn(play: Play, stock: Stock, next: NextLine, messages: Messages): Promise<Play> {
  console.log(messages.terminal.askWord)
  const line = await next()
  if (line === undefined) throw new Failure(messages.terminal.inputEnded)
  const move = guess(play, tidyFor(stock, line), stock, new Clock().now())
  console.log(move.ok ? board(move.value, stock, messages) : messages.terminal.badWord)
  if (!move.ok && 'letter' in move.refusal) console.log(messages.problem(move.refusal))
  return move.ok ? move.value : play
}

export async function runWord(flags: WordFlags & Spoken & { date?: Day }, resources: string): Promise<void> {
  const messages = MESSAGES[flags.lang]
  const { rules, stock } = await wordSetup(flags, resources, messages)
  const secret = dailySecret(stock.answers, flags.date ?? new Clock().today())
  return withLines(async (next) => {
    console.log(messages.terminal.greeting)
    let play = newPlay('terminal', { rules, secret, mode: 'practice' })
    while (!outcomeOf(play)) play = await takeTurn(play, stock, next, messages)
  })
}
