import { randomInt } from 'node:crypto'
import { secretsIn, shownSecret } from '../../../domain/clues/boards'
import type { Day } from '../../../domain/days'
import type { Stock } from '../../../domain/games/contract'
import { limitOf, variantOf } from '../../../domain/games'
import { guess } from '../../../domain/play/moves'
import { cluesOf, newPlay, outcomeOf, type Play } from '../../../domain/play/play'
import { dailySecret, practiceSecrets } from '../../../domain/play/selector'

import { spellingIn, tidyFor } from '../../../domain/lists/word-list'
import { MESSAGES, type Messages } from '../../../messages'
import { symbolRows } from '../../../messages/share'
import { Clock } from '../../../services/clock'
import { readSecret, type CoachedGame } from '../../coached-game'
import { BAD_CALL, Failure, withLines, type NextLine } from '../../terminal'
import type { Spoken } from '../../options'
import type { WordFlags } from './flags'
import { wordSetup } from './setup'

function board(play: Play, stock: Stock, { terminal }: Messages): string {
  const [rows, outcome] = [symbolRows(cluesOf(play)), outcomeOf(play)]
  if (!outcome) return `\n${rows}\n`
  const limit = limitOf(play.rules)
  const result = `\n${play.guesses.length}${limit ? `/${limit}` : ''}\n\n${rows}`
  return outcome === 'won'
    ? result
    : `${result}\n\n${terminal.answerWas(shownSecret(spellingIn(stock, play.secret)))}`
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

type PlayFlags = WordFlags & Spoken & { date?: Day; secrets?: string }

/** Those that were given, or the day's, or where the rules have no daily, any. */
function secretFor(flags: PlayFlags, game: CoachedGame): string {
  const { rules, stock, messages } = game
  if (flags.secrets !== undefined) {
    const secret = readSecret(game, flags.secrets, BAD_CALL)
    if (secretsIn(secret).every((word) => stock.lookUp(word))) return secret
    throw new Failure(`${flags.secrets}: ${messages.problem({ code: 'notInList' })}`, BAD_CALL)
  }
  if (stock.dailies) return dailySecret(stock.dailies, flags.date ?? new Clock().today())
  if (flags.date) throw new Failure('error: these rules have no daily, so --date says nothing', BAD_CALL)
  const secret = practiceSecrets(stock.answers, variantOf(rules).boards, [], randomInt)
  if (secret === undefined) throw new Failure(messages.problem({ code: 'tooFewWords' }))
  return secret
}

export async function runWord(flags: PlayFlags, resources: string): Promise<void> {
  const messages = MESSAGES[flags.lang]
  const { rules, stock } = await wordSetup(flags, resources, messages)
  const secret = secretFor(flags, { rules, stock, messages })
  return withLines(async (next) => {
    console.log(messages.terminal.greeting(limitOf(rules)))
    let play = newPlay('terminal', { rules, secret, mode: 'practice' })
    while (!outcomeOf(play)) play = await takeTurn(play, stock, next, messages)
  })
}
