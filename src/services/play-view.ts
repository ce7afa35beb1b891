import type { DuelView, Ending, HalfView, PlayView } from '../bridge/calls/play'
import { seenBy } from '../bridge/same-name'
import { keyMarksOnBoards, shownSecret } from '../domain/clues/boards'
import type { Mark } from '../domain/clues/marks'
import { limitOf, seriesOf, variantOf, type Rules } from '../domain/games'
import type { Lettering } from '../domain/games/contract'
import { spellingIn } from '../domain/lists/word-list'
import { turnOf, type Duel } from '../domain/play/duel'
import { cluesIn, isSolved, type Half } from '../domain/play/half'
import { lengthOf, outcomeOf, type Play } from '../domain/play/play'
import { codeFor } from '../domain/sharing/challenge-code'
import type { Context } from './context'
import { pairRecords } from './pair-records'
import { peoplesDuels } from './store/queries'

function halfView(rules: Rules, half: Half, waiting: HalfView['waiting']): HalfView {
  const clues = cluesIn(rules, half)
  return { clues, keyMarks: keyMarksOnBoards(clues, variantOf(rules).boards), notes: half.notes, waiting }
}

/** Where accents are ignored, the key Á has the colour of A. */
function withAccentedKeys(half: HalfView, { keys, tidy }: Lettering): HalfView {
  const accented = (own: Record<string, Mark>): Record<string, Mark> => {
    const marks = keys.flat().map((key) => [key, own[tidy?.(key) ?? key]])
    return { ...own, ...Object.fromEntries(marks.filter(([, mark]) => mark)) }
  }
  return { ...half, keyMarks: half.keyMarks.map(accented) }
}

function endingOf(play: Play, lettering: Lettering, { wordLists }: Context): Ending | undefined {
  const outcome = outcomeOf(play)
  if (!outcome) return undefined
  const code = codeFor(wordLists.challengeOf(play))
  return {
    ...{ outcome, solved: isSolved(play), gaveUp: Boolean(play.gaveUp || play.duel?.half.gaveUp) },
    ...{
      secret: shownSecret(spellingIn(lettering, play.secret)),
      definition: wordLists.stockFor(play)?.definitionOf(play.secret),
    },
    ...{ code: code.ok ? code.value : undefined, leftOut: Boolean(play.leftOut) },
  }
}

function scoreOf({ rules, duel }: Play, match: string, { connection }: Context): DuelView['score'] {
  const duels = peoplesDuels(connection.store, { game: rules.game })
  const [record] = pairRecords(duels.filter((other) => other.duel?.match === match))
  return seenBy(duel?.playersName ?? '', record)
}

function duelView(play: Play, duel: Duel, context: Context): DuelView {
  const { rival, half, playersName, match } = duel
  const unanswered = half.guesses.slice(half.answers?.length ?? Infinity).map((guess) => ({ guess }))
  const shown = (rival.kind === 'computer' || outcomeOf(play)) && half.secret
  return {
    ...{ rival, playersName, turn: turnOf(play, duel), half: halfView(play.rules, half, unanswered) },
    secret: shown ? spellingIn(context.wordLists.stock(play.rules), shown) : undefined,
    lastChance: !outcomeOf(play) && (isSolved(play) || isSolved(half)),
    found: rival.kind === 'computer' && [...play.guesses, ...(duel.queued ?? [])].includes(play.secret),
    unchecked: !half.secret && !isSolved(half) && !play.gaveUp,
    rivalBegins: Boolean(duel.rivalBegins),
    corrected: Boolean(duel.corrections),
    score: match ? scoreOf(play, match, context) : undefined,
  }
}

/** The one place where a play becomes something that a screen may see. */
export function viewOf(play: Play, context: Context): PlayView {
  const { id, rules, mode, day, secret, duel } = play
  const [stock, lettering] = [context.wordLists.stockFor(play), context.wordLists.letteringFor(play)]
  const waiting = cluesIn(rules, { secret, guesses: outcomeOf(play) ? [] : (duel?.queued ?? []) })
  const half = halfView(rules, play, waiting)
  return {
    ...{ id, rules, mode, day, series: seriesOf(rules), length: lengthOf(play), limit: limitOf(rules) },
    variant: variantOf(rules),
    ...(play.writing?.ignoreAccents ? withAccentedKeys(half, lettering) : half),
    keys: lettering.keys,
    ...{ hasStock: Boolean(stock), language: lettering.language, helped: Boolean(play.hints) },
    duel: duel && duelView(play, duel, context),
    ending: endingOf(play, lettering, context),
  }
}
