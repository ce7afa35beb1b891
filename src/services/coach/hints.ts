import * as v from 'valibot'
import type { BoardsCandidates, CandidatesView } from '../../bridge/calls/analysis'
import type { Hint, HintsView } from '../../bridge/calls/coach'
import type { Candidates, Chances } from '../../domain/coach/types'
import { isPlain } from '../../domain/games'
import type { Definition, Stock } from '../../domain/games/contract'
import { withoutTheWord } from '../../domain/lists/meaning-hint'
import { spellingIn } from '../../domain/lists/word-list'
import { cluesOf, outcomeOf, type Play } from '../../domain/play/play'
import type { Context } from '../context'
import { ProblemError } from '../problem-error'
import { readState, writeState } from '../store/state'
import type { Store } from '../store/store'

function candidatesView(candidates: Candidates & Partial<Chances>, stock: Stock): CandidatesView {
  const { count, rare, vetted, chances, rareChance } = candidates
  const named = vetted.map((word, at) => ({
    word: spellingIn(stock, word),
    definition: stock.definitionOf(word),
    chance: chances?.[at],
  }))
  return { count, rare, named, rareChance }
}

export function candidatesViews(
  boards: ((Candidates & Partial<Chances>) | null)[],
  stock: Stock,
): BoardsCandidates {
  return boards.map((candidates) => candidates && candidatesView(candidates, stock))
}

/** At how many rows each kind of hint was asked. What the coach said follows from that, so it isn't stored. */
const Rows = v.optional(v.number())
const Asked = v.object({
  count: Rows,
  candidates: Rows,
  guess: Rows,
  meaning: Rows,
  nudges: v.array(v.number()),
})
type Asked = v.InferOutput<typeof Asked>

const ASKED = { name: 'hints', schema: Asked }

function askedIn(store: Store, { id, guesses }: Play): Asked {
  const asked = readState(store, ASKED, id) ?? { nudges: [] }
  // Correcting an answer in a duel can take rows back.
  return { ...asked, nudges: asked.nudges.filter((rows) => rows <= guesses.length) }
}

function withHint(asked: Asked, wanted: Hint, rows: number): Asked {
  return wanted === 'nudge' ? { ...asked, nudges: [...asked.nudges, rows] } : { ...asked, [wanted]: rows }
}

export function forgetHints(store: Store, id: string): void {
  writeState(store, ASKED, undefined, id)
}

function meaningOf({ rules, secret }: Play, stock: Stock): Definition | undefined {
  const definition = isPlain(rules) ? stock.definitionOf(secret) : undefined
  return definition && { ...definition, text: withoutTheWord(definition.text, spellingIn(stock, secret)) }
}

/** The help that is given during a play. */
export class Hints {
  constructor(private readonly context: Context) {}

  private find(id: string): Promise<{ play: Play; asked: Asked }> {
    return this.context.step(() => {
      const play = this.context.plays.find(id)
      if (outcomeOf(play)) throw new ProblemError({ code: 'playOver' })
      if (!this.context.wordLists.stockFor(play)) throw new ProblemError({ code: 'listGone' })
      return { play, asked: askedIn(this.context.connection.store, play) }
    })
  }

  private async answer(play: Play, asked: Asked): Promise<HintsView> {
    const { coach } = this.context
    const [position, rows] = [{ rules: play.rules, clues: cluesOf(play) }, play.guesses.length]
    const reasons = asked.nudges.length > 0 ? await coach.ask('nudges', position, asked.nudges) : []
    const view: HintsView = { nudges: reasons.map((reason, at) => ({ rows: asked.nudges[at], reason })) }
    if (asked.guess === rows) view.best = await coach.ask('best', position)
    if (asked.meaning !== undefined)
      view.meaning = await this.context.step(() => meaningOf(play, this.context.plays.stock(play.rules)))
    if (asked.count !== rows && asked.candidates !== rows) return view
    const found = await coach.ask('candidates', position)
    const told = asked.candidates === rows ? found : found.map((board) => board && { ...board, vetted: [] })
    return {
      ...view,
      left: await this.context.step(() => candidatesViews(told, this.context.plays.stock(play.rules))),
    }
  }

  async given(id: string): Promise<HintsView> {
    const { play, asked } = await this.find(id)
    return this.answer(play, asked)
  }

  async give(id: string, wanted: Hint): Promise<HintsView> {
    const { plays, connection } = this.context
    const { play, asked } = await this.find(id)
    const next = withHint(asked, wanted, play.guesses.length)
    const view = await this.answer(play, next)
    if (wanted === 'meaning' && !view.meaning) throw new ProblemError({ code: 'noMeaning' })
    // Help counts only if it arrives while it can still be used.
    const record = (): void => {
      const now = plays.find(id)
      if (outcomeOf(now) || now.guesses.length !== play.guesses.length)
        throw new ProblemError({ code: 'cancelled' })
      plays.save({ ...now, hints: (now.hints ?? 0) + 1 })
      writeState(connection.store, ASKED, next, now.id)
    }
    await this.context.step(record, 'commit')
    return view
  }
}
