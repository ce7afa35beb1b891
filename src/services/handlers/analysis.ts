import type { ANALYSIS_CALLS } from '../../bridge/calls/analysis'
import { MOST_JUDGED } from '../../bridge/limits'
import { secretsIn, turnsToWin } from '../../domain/clues/boards'
import type { Clue } from '../../domain/clues/marks'
import { keyOf, spell } from '../../domain/clues/spelling'
import { brokenClue, strictnessOf } from '../../domain/clues/strictness'
import { clueFor, gameOf, limitOf, variantOf, type Rules } from '../../domain/games'
import { spellingIn } from '../../domain/lists/word-list'
import { dodgedTo } from '../../domain/play/moves'
import { reviewView } from '../coach/review-cache'
import { candidatesViews } from '../coach/hints'
import type { Context } from '../context'
import { ProblemError } from '../problem-error'
import type { Handlers } from '.'

type Known = { rules: Rules; clues: Clue[] }

export function analysisHandlers(context: Context): Handlers<typeof ANALYSIS_CALLS> {
  const { plays, coach } = context

  const read = (rules: Rules, text: string): string => plays.readWord(rules, text)

  /** The coach takes for granted that every row has the game's shape. */
  function checked({ rules, clues }: Known): Promise<Known> {
    const isSound = ({ guess, feedback }: Clue): boolean => {
      const { length } = spell(read(rules, guess))
      if (feedback.kind !== gameOf(rules).feedback) return false
      return feedback.kind === 'marks'
        ? feedback.marks.length === length * variantOf(rules).boards
        : feedback.strikes + feedback.balls <= length
    }
    return context.step(() => {
      if (!clues.every(isSound)) throw new ProblemError({ code: 'badCall' })
      return { rules, clues }
    })
  }

  return {
    boardFor({ rules, secret }) {
      const { answers, keys, language } = plays.stock(rules)
      const shape = {
        length: spell(answers[0]).length,
        limit: limitOf(rules),
        variant: variantOf(rules),
        feedback: gameOf(rules).feedback,
      }
      const board = { rules, keys, language, ...shape }
      return { board, secret: secret === undefined ? secret : plays.readAnySecret(rules, secret) }
    },
    tryGuess({ rules, clues, text, secret, unlisted }) {
      const [guess, stock, known] = [
        read(rules, text),
        plays.stock(rules),
        secret && plays.readAnySecret(rules, secret),
      ]
      const isSecret = secretsIn(known ?? '')
        .map(keyOf)
        .includes(keyOf(guess))
      if (!unlisted && !isSecret && !stock.lookUp(guess))
        throw new ProblemError({ code: 'notInList', nounsOnly: stock.nounsOnly })
      const broken = brokenClue(strictnessOf(rules), clues, guess)
      if (broken) throw new ProblemError(broken)
      const hidden = dodgedTo(rules, clues, guess, stock.answers) ?? known
      return hidden ? clueFor(rules, hidden, guess) : { guess }
    },
    replayLine({ rules, clues }) {
      const limit = limitOf(rules) ?? MOST_JUDGED
      const win = turnsToWin(clues.slice(0, limit))
      if (win) return { clues: clues.slice(0, win), outcome: 'won' }
      return { clues: clues.slice(0, limit), outcome: clues.length >= limit ? 'lost' : null }
    },
    judgeTurn: async (known) => coach.ask('judgeTurn', await checked(known)),
    async judgeLine({ secret, ...known }) {
      const hidden = secret && (await context.step(() => plays.readAnySecret(known.rules, secret)))
      return reviewView((await coach.ask('review', await checked(known), hidden)).review)
    },
    async candidates(known) {
      const candidates = await coach.ask('chances', await checked(known))
      return context.step(() => candidatesViews(candidates, plays.stock(known.rules)))
    },
    contradiction: async (known) => coach.ask('contradiction', await checked(known)),
    async groups({ guess, ...known }) {
      const groups = await coach.ask(
        'groups',
        await checked(known),
        await context.step(() => read(known.rules, guess)),
      )
      const stock = await context.step(() => plays.stock(known.rules))
      return groups.map((group) => ({
        ...group,
        vetted: group.vetted.map((word) => spellingIn(stock, word)),
      }))
    },
    topGuesses: async (known) => coach.ask('topGuesses', await checked(known)),
    coachsLine: async ({ secret, ...known }) =>
      coach.ask(
        'coachsLine',
        await checked(known),
        await context.step(() => plays.readAnySecret(known.rules, secret)),
      ),
  }
}
