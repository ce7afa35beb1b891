import { randomInt } from 'node:crypto'
import { numberStock } from '../../../domain/games/baseball/numbers'
import type { BaseballRules } from '../../../domain/games/baseball/rules'
import { clueFor, gameOf } from '../../../domain/games'
import { ANY_WORD, guess } from '../../../domain/play/moves'
import { newPlay, outcomeOf, type Play } from '../../../domain/play/play'
import { practiceSecret } from '../../../domain/play/selector'
import { MESSAGES, type Messages } from '../../../messages'
import { describeClue } from '../../../messages/describe'
import { Clock } from '../../../services/clock'
import { BAD_CALL, Failure, orFail, withLines, type NextLine } from '../../terminal'
import type { Spoken } from '../../options'

function illegal(reason: string): Failure {
  return new Failure(`IllegalArgumentException: ${reason}`)
}

async function reply(next: NextLine, { terminal }: Messages): Promise<string> {
  const line = await next()
  if (line === undefined) throw illegal(terminal.inputEnded)
  return line
}

async function playOut(dealt: Play, next: NextLine, messages: Messages): Promise<void> {
  for (let play = dealt; !outcomeOf(play);) {
    process.stdout.write(messages.terminal.askNumber)
    const move = guess(play, await reply(next, messages), ANY_WORD, new Clock().now())
    if (!move.ok) throw illegal(messages.problem(move.refusal))
    play = move.value
    console.log(
      describeClue(messages, clueFor(play.rules, play.secret, play.guesses[play.guesses.length - 1])),
    )
  }
  console.log(messages.terminal.baseballWon(dealt.secret.length))
}

async function wantsAnother(next: NextLine, messages: Messages): Promise<boolean> {
  console.log(messages.terminal.askAgain)
  const answer = (await reply(next, messages)).trim().normalize('NFKC')
  if (answer !== '1' && answer !== '2') throw illegal(messages.terminal.badReply)
  return answer === '1'
}

export function runBaseball(rules: BaseballRules, flags: Spoken & { secrets?: string }): Promise<void> {
  const messages = MESSAGES[flags.lang]
  const secrets = (flags.secrets?.split(',') ?? []).map((text) =>
    orFail(gameOf(rules).read(rules, text), messages, `--secrets ${text}`, BAD_CALL),
  )
  return withLines(async (next) => {
    do {
      const secret = secrets.shift() ?? practiceSecret(numberStock(rules).answers, [], randomInt)
      await playOut(newPlay('terminal', { rules, secret, mode: 'practice' }), next, messages)
    } while (await wantsAnother(next, messages))
  })
}
