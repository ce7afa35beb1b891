import type { Feedback } from '../../domain/clues/marks'
import { spell } from '../../domain/clues/spelling'
import type { Argument, Fact, Reason } from '../../domain/coach/reasons/reason'
import type * as en from '../en'
import { capitals, factGroups, grouped, worded, type FactGroup } from '../wording'
import { nth, rowsNamed, tiles, tileWith } from './grammar'
import { names } from './play'

const placesNamed = (places: readonly number[]): string => `${places.map(nth).join(', ')} 자리`

/** Every stem ends in 있 or 없, so that one ending suits them all. */
const stem = worded<FactGroup>({
  in: (group) => `${tileWith(tiles(group.tiles), '은')} 정답에 있`,
  out: (group) => `${tileWith(tiles(group.tiles), '은')} 정답에 없`,
  at: ({ tile, places }) => `${tileWith(tile, '은')} ${placesNamed(places)}에 있`,
  notAt: ({ tile, places }) => `${tileWith(tile, '은')} ${placesNamed(places)}에 올 수 없`,
  among: (group) =>
    `${tiles(group.tiles)} 중에서는 ${group.orMore ? '적어도' : '정확히'} ${group.count}개가 정답에 있`,
})

function stated(facts: readonly Fact[]): string {
  return `${factGroups(facts).map(stem).join('고, ')}습니다`
}

function changed(rise: number): string {
  if (rise === 0) return '그대로이므로'
  return `${Math.abs(rise)}개 ${rise > 0 ? '늘었으므로' : '줄었으므로'}`
}

function feedbackNamed(feedback: Feedback, guess: string): string {
  if (feedback.kind === 'count') return `‘${names.count(feedback)}’`
  return `‘${spell(guess)
    .map((tile, place) => `${capitals(tile)} ${names.mark[feedback.marks[place]]}`)
    .join(', ')}’`
}

function allFit({ count, examples }: Argument & { code: 'allFit' }, { facts, rows }: Reason): string {
  const fitting = `${rowsNamed(rows)}에 맞는 후보`
  if (count === 1) return `${fitting}가 하나뿐인데, 그에 따르면 ${stated(facts)}.`
  const shown = examples.length > 0 ? `(${tiles(examples)}${examples.length < count ? ' 등' : ''})` : ''
  return `${fitting} ${grouped(count)}개${shown} 중 어느 것을 보아도 ${stated(facts)}.`
}

function elimination({ secret, others }: Argument & { code: 'elimination' }): string {
  if (others.length === 0) return `따라서 정답은 ${capitals(secret)}입니다.`
  const failures = others.map((other) => `${tileWith(other.secret, '은')} ${other.row}번 줄에`).join(', ')
  const left = [secret, ...others.map((other) => other.secret)].sort()
  return `이제 남은 후보는 ${tiles(left)}입니다. ${failures} 맞지 않으므로 정답은 ${capitals(secret)}입니다.`
}

function argued(reason: Reason): string {
  const so = (why: string): string => `${why} ${stated(reason.facts)}.`
  return worded<Argument>({
    marked: ({ guess }) => so(`${capitals(guess)}의 결과를 보면`),
    hitsFound: ({ guess, hits }) =>
      so(
        hits === 0 ? `${tileWith(guess, '이')} 낫싱이므로` : `${guess}에서 맞은 숫자는 그 ${hits}개뿐이므로`,
      ),
    hitsNeeded: ({ guess, hits }) =>
      so(`${reason.given.length > 0 ? '그런데도 ' : ''}${guess}에서 숫자 ${hits}개가 맞았으므로`),
    strikesFound: ({ guess, strikes }) =>
      so(
        strikes === 0
          ? `${guess}에 스트라이크가 없으므로`
          : `${guess}의 스트라이크는 그 ${strikes}개뿐이므로`,
      ),
    strikesNeeded: ({ guess, strikes }) => so(`그런데도 ${guess}에 스트라이크가 ${strikes}개 있으므로`),
    groups: ({ guesses, hits }) => so(`${tiles(guesses)}에 정답 숫자가 ${hits}개 들어 있으므로`),
    atMost: ({ guesses, hits }) => so(`${tiles(guesses)}에 든 정답 숫자는 많아야 ${hits}개이므로`),
    overlap: ({ guesses, hits, length }) =>
      so(`${tiles(guesses)}에서 맞은 숫자를 더하면 ${hits}개인데 정답은 ${length}자리뿐이므로`),
    hitsDiffer: ({ from, to, dropped, added, rise }) =>
      so(
        `${from} → ${to}에서 ${tiles(dropped)} 대신 ${tileWith(tiles(added), '을')} 넣었더니 맞은 숫자가 ${changed(rise)}`,
      ),
    strikesDiffer: ({ from, to, rise }) =>
      so(`${from} → ${to}에서 ${Math.abs(rise)}자리만 바꿨는데 스트라이크가 ${changed(rise)}`),
    strikesSame: ({ from, to, place }) =>
      so(`${from} → ${to}에서 ${nth(place)} 자리만 바꿨는데 스트라이크가 그대로이므로`),
    neitherHit: (argument) =>
      so(
        `${tileWith(tiles(argument.tiles), '이')} 같은 자리에 있는데 ${argument.ballFree}에는 볼이, ${argument.strikeFree}에는 스트라이크가 없으므로`,
      ),
    againstGroup: ({ guess, hits }) => so(`${guess}에서는 숫자 ${hits}개가 맞았으므로`),
    swap: ({ from, to, moved }) =>
      so(`${from} → ${to}에서 ${tiles(moved)}의 자리를 바꿔도 스트라이크가 그대로이므로`),
    noBalls: ({ guess }) => so(`${guess}에 볼이 없으므로`),
    twoPlaces: ({ guesses, tile }) =>
      so(`${tiles(guesses)}에서 ${tile}의 자리가 서로 다른데 둘 다 볼이 없으므로`),
    onlyPlace: () => so('남은 자리가 하나뿐이므로'),
    onlyTile: () => so('들어갈 숫자가 하나만 남은 자리가 있으므로'),
    allFound: ({ length }) => so(`정답은 ${length}자리뿐이므로`),
    onlyTilesLeft: ({ length }) => so(`남은 숫자가 ${length}개뿐이므로`),
    allFit: (argument) => allFit(argument, reason),
    onlyFit: ({ secret }) =>
      `${rowsNamed(reason.rows)}에 맞는 후보는 ${secret ? `${capitals(secret)} ` : ''}하나뿐입니다.`,
    elimination,
    breaks: ({ secret, clue, instead }) =>
      `정답이 ${capitals(secret)}인 경우 ${capitals(clue.guess)}의 결과는 ${feedbackNamed(instead, clue.guess)}입니다. 그런데 실제 결과는 ${feedbackNamed(clue.feedback, clue.guess)}입니다.`,
    tryTile: ({ tile, place, having, count }) =>
      `${place ? `${nth(place)} 자리에 ` : ''}${tileWith(tile, '을')} 넣어 보세요. 후보 ${grouped(count)}개 중 ${grouped(having)}개${place ? '만 그 자리에 있어서' : '에만 들어 있어서'} 후보가 잘 갈립니다.`,
    anyOpening: '아직 단서가 없으니 무엇으로 시작해도 똑같습니다.',
  })(reason.argument)
}

export const reasons: typeof en.reasons = {
  say: (reason) => {
    const recalled = reason.given.length > 0 && reason.argument.code !== 'elimination'
    return `${recalled ? `${stated(reason.given)}. ` : ''}${argued(reason)}`
  },
  nothingNew: '더 드릴 힌트가 없습니다. 나머지는 지금까지의 결과에 다 들어 있습니다.',
}
