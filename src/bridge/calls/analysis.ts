import * as v from 'valibot'
import type { Clue, Feedback } from '../../domain/clues/marks'
import type { Reason } from '../../domain/coach/reasons'
import type { CoachsLine, Group, ReviewedTurn, Summary, TopGuess } from '../../domain/coach/types'
import type { Definition } from '../../domain/games/contract'
import { LONGEST } from '../limits'
import * as is from '../schemas'
import { gives } from './call'
import type { PlayView } from './play'

/** What it takes to draw rows of a game and type into them. */
export interface BoardView extends Pick<
  PlayView,
  'rules' | 'variant' | 'length' | 'limit' | 'keys' | 'language'
> {
  feedback: Feedback['kind']
}

/** Rows up to the win or the limit, and how they end. */
export interface LineView {
  clues: Clue[]
  outcome: 'won' | 'lost' | null
}

export interface CandidatesView {
  count: number
  rare: boolean
  /** The first of those that may be named, likeliest first. */
  named: { word: string; definition?: Definition; chance?: number }[]
  /** The chance that the secret is none that may be named. Only the analysis board has chances. */
  rareChance?: number
}

/** One for each board, or `null` for one that is solved. */
export type BoardsCandidates = (CandidatesView | null)[]

export interface TurnView extends ReviewedTurn {
  /** What the lesson rests on. Several are the steps of one deduction. */
  reasons: Reason[]
}

export type ReviewView = Omit<Summary, 'luck'> & { luck: number | null }

const [rules, clues, typed] = [is.Rules, is.Clues, is.text(LONGEST.typed)]
const SEARCH = { slow: true } as const

/** Each is about rules and clues, never about a play, and none records anything. */
export const ANALYSIS_CALLS = {
  /** `secret` is any word of the game's shape, and comes back as the list spells it. */
  boardFor: gives<{ board: BoardView; secret?: string }>()({ rules, secret: v.optional(typed) }),
  /** `unlisted` lets in a word that another game accepted. There is feedback only where there is a secret. */
  tryGuess: gives<{ guess: string; feedback?: Feedback }>()({
    ...{ rules, clues, text: typed },
    ...{ secret: v.optional(typed), unlisted: v.optional(v.boolean()) },
  }),
  replayLine: gives<LineView>()({ rules, clues }),
  /** Of the last of the clues. */
  judgeTurn: gives<TurnView>()({ rules, clues: v.pipe(clues, v.minLength(1)) }, SEARCH),
  judgeLine: gives<ReviewView>()({ rules, clues, secret: v.optional(typed) }, SEARCH),
  candidates: gives<BoardsCandidates>()({ rules, clues }, SEARCH),
  /** The rows, from 1, that can't all be right; none if some word fits. */
  contradiction: gives<number[]>()({ rules, clues }, SEARCH),
  groups: gives<Group[]>()({ rules, clues, guess: is.Word }, SEARCH),
  topGuesses: gives<TopGuess[]>()({ rules, clues }, SEARCH),
  coachsLine: gives<CoachsLine>()({ rules, clues, secret: typed }, SEARCH),
}
