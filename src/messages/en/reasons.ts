import type { Feedback } from '../../domain/clues/marks'
import { spell } from '../../domain/clues/spelling'
import type { Argument, Fact, Reason } from '../../domain/coach/reasons/reason'
import { capitals, factGroups, grouped, worded, type FactGroup } from '../wording'
import { are, listed, number, ordinal, rowsNamed, tiles } from './grammar'
import { names } from './play'

const some = (count: number, thing: string): string => `${number(count)} ${thing}${count === 1 ? '' : 's'}`

const clause = worded<FactGroup>({
  in: (group) => `${tiles(group.tiles)} ${are(group.tiles.length)} in`,
  out: (group) => `${tiles(group.tiles)} ${are(group.tiles.length)} out`,
  at: ({ tile, places }) => `${capitals(tile)} is ${listed(places.map(ordinal))}`,
  notAt: ({ tile, places }) => `${capitals(tile)} is not ${listed(places.map(ordinal), 'or')}`,
  among: (group) =>
    `${group.orMore ? 'at least' : 'exactly'} ${number(group.count)} of ${tiles(group.tiles)} ${are(group.count)} in`,
})

function stated(facts: readonly Fact[]): string {
  const clauses = factGroups(facts).map(clause)
  return clauses.length === 2 && clauses.some((one) => one.includes(' and '))
    ? clauses.join(', and ')
    : listed(clauses)
}

function changed(rise: number): string {
  if (rise === 0) return 'stayed the same'
  return `${rise > 0 ? 'rose' : 'fell'}${Math.abs(rise) > 1 ? ` by ${number(Math.abs(rise))}` : ''}`
}

function feedbackNamed(feedback: Feedback, guess: string): string {
  if (feedback.kind === 'count') return `“${names.count(feedback)}”`
  return `“${spell(guess)
    .map((tile, place) => `${capitals(tile)} ${names.mark[feedback.marks[place]]}`)
    .join(', ')}”`
}

function allFit({ count, examples, kind }: Argument & { code: 'allFit' }, { facts, rows }: Reason): string {
  const thing = kind === 'count' ? 'number' : 'candidate'
  if (count === 1) return `In the only ${thing} that fits ${rowsNamed(rows)}, ${stated(facts)}.`
  const shown = examples.map((word) => capitals(word)).join(', ') + (examples.length < count ? '…' : '')
  const all = count === 2 ? 'both' : `all ${grouped(count)}`
  return `In ${all} ${thing}s that fit ${rowsNamed(rows)}, ${stated(facts)}${examples.length > 0 ? ` (${shown})` : ''}.`
}

function elimination({ secret, others }: Argument & { code: 'elimination' }): string {
  if (others.length === 0) return `That makes ${capitals(secret)}.`
  const failures = others.map((other) => `${capitals(other.secret)} doesn’t fit row ${other.row}`)
  const left = [secret, ...others.map((other) => other.secret)].sort()
  return `That leaves ${tiles(left)}. But ${listed(failures)}, so it is ${capitals(secret)}.`
}

function argued(reason: Reason): string {
  const so = (why: string): string => `${why}, so ${stated(reason.facts)}.`
  return worded<Argument>({
    marked: ({ guess }) => `${capitals(guess)} shows that ${stated(reason.facts)}.`,
    hitsFound: ({ guess, hits }) =>
      so(hits === 0 ? `${guess} hit nothing` : `That accounts for the ${some(hits, 'hit')} of ${guess}`),
    hitsNeeded: ({ guess, hits }) =>
      so(`${guess} ${reason.given.length > 0 ? 'still ' : ''}has ${some(hits, 'hit')}`),
    strikesFound: ({ guess, strikes }) =>
      so(
        strikes === 0
          ? `${guess} has no strike`
          : `That accounts for the ${some(strikes, 'strike')} of ${guess}`,
      ),
    strikesNeeded: ({ guess, strikes }) => so(`${guess} still has ${some(strikes, 'strike')}`),
    groups: ({ guesses, hits }) =>
      so(`${listed(guesses)} hold${guesses.length === 1 ? 's' : ''} ${number(hits)} of the digits`),
    atMost: ({ guesses, hits }) => so(`${listed(guesses)} hold at most ${number(hits)} of the digits`),
    overlap: ({ guesses, hits, length }) =>
      so(
        `${listed(guesses)} have ${some(hits, 'hit')} between them, and the secret has only ${some(length, 'digit')}`,
      ),
    hitsDiffer: ({ from, to, dropped, added, rise }) =>
      so(
        `From ${from} to ${to}, ${tiles(dropped)} gave way to ${tiles(added)} and the count ${changed(rise)}`,
      ),
    strikesDiffer: ({ from, to, rise }) =>
      so(
        `From ${from} to ${to}, only ${some(Math.abs(rise), 'place')} changed and the strikes ${changed(rise)}`,
      ),
    strikesSame: ({ from, to, place }) =>
      so(`From ${from} to ${to}, only the ${ordinal(place)} digit changed and the strikes stayed the same`),
    neitherHit: (argument) =>
      so(
        `${argument.ballFree} has no ball and ${argument.strikeFree} no strike, with ${tiles(argument.tiles)} in the same place in both`,
      ),
    againstGroup: ({ guess, hits }) => so(`${guess} has ${some(hits, 'hit')}`),
    swap: ({ from, to, moved, strikes }) =>
      so(
        `From ${from} to ${to}, ${moved.length === 2 ? 'swapping' : 'moving'} ${tiles(moved)} kept the strike${strikes === 1 ? '' : 's'}`,
      ),
    noBalls: ({ guess }) => so(`${guess} has no ball`),
    twoPlaces: ({ guesses, tile }) =>
      so(`${listed(guesses)} have ${tile} in different places, and neither has a ball`),
    onlyPlace: ({ tile }) => so(`That leaves ${capitals(tile)} only one place`),
    onlyTile: () => so('That leaves one place with only one digit for it'),
    allFound: ({ length }) => so(`The secret has only ${number(length)}`),
    onlyTilesLeft: ({ length }) => so(`Only ${number(length)} are left`),
    allFit: (argument) => allFit(argument, reason),
    onlyFit: ({ secret }) =>
      `Only one candidate fits ${rowsNamed(reason.rows)}${secret ? `: ${capitals(secret)}` : ''}.`,
    elimination,
    breaks: ({ secret, clue, instead }) =>
      `If the secret were ${capitals(secret)}, ${capitals(clue.guess)} would have got ${feedbackNamed(instead, clue.guess)}, not ${feedbackNamed(clue.feedback, clue.guess)}.`,
    tryTile: ({ tile, place, having, count }) =>
      `Try a guess with ${capitals(tile)}${place ? ` ${ordinal(place)}` : ''}: ${grouped(having)} of the ${grouped(count)} candidates ${having === 1 ? 'has' : 'have'} it${place ? ' there' : ''}, and the rest don’t.`,
    anyOpening: 'Every opening is as good as any other, since nothing yet sets one digit or place apart.',
  })(reason.argument)
}

export const reasons = {
  say: (reason: Reason): string => {
    const recalled = reason.given.length > 0 && reason.argument.code !== 'elimination'
    return `${recalled ? `You know that ${stated(reason.given)}. ` : ''}${argued(reason)}`
  },
  nothingNew: 'There is no nudge left to give: the rest is in the rows.',
}
