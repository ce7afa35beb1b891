import { spell } from '../../clues/spelling'
import { clueFor, fits } from '../../games'
import { holds } from './facts'
import type { Evidence, Reason } from './reason'
import { shownBy } from './rows'

type Clues = Pick<Evidence, 'rules' | 'clues'>

function againstShown({ clues }: Clues, guess: string): Reason | undefined {
  const tiles = spell(guess)
  return shownBy(clues)
    .map((reason) => ({ ...reason, facts: reason.facts.filter((fact) => !holds(fact, tiles)) }))
    .find(({ facts }) => facts.length > 0)
}

function againstFeedback({ rules, clues }: Clues, secret: string): Reason | undefined {
  const index = clues.findIndex((clue) => !fits(rules, secret, [clue]))
  if (index < 0) return undefined
  const [clue, instead] = [clues[index], clueFor(rules, secret, clues[index].guess).feedback]
  return { facts: [], argument: { code: 'breaks', secret, clue, instead }, given: [], rows: [index + 1] }
}

/** The one row that shows why `guess` can't be the secret, if it can't. */
export function whyNot(evidence: Clues, guess: string): Reason | undefined {
  return againstShown(evidence, guess) ?? againstFeedback(evidence, guess)
}
