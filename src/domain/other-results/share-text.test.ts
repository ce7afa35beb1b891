import { expect, test } from 'vitest'
import { findSender } from './names'
import { ShareSorter } from './senders'
import { ShareFinder } from './share-finder'

/** On the day of Wordle's No. 1,808. */
function read(text) {
  const sorter = new ShareSorter('2026-06-01')
  const finder = new ShareFinder(sorter)
  text.split('\n').forEach((text, index) => finder.read({ text, line: index + 1 }))
  finder.close()
  return sorter.isEmpty ? undefined : sorter.sorted().unnamed
}

const [MISS, WIN] = ['⬜🟨⬛🟩⬜', '🟩🟩🟩🟩🟩']
const TWO = { source: 'wordle', number: 1234, score: 2, hard: false, rows: ['-Y-G-', 'GGGGG'] }

test.each([
  [`Wordle 1,234 2/6\n\n${MISS}\n${WIN}\n\nWordleBot\nSkill 93/99`, TWO],
  [`phew! wordle #1.234 🎉 2/6*\n${MISS}\n\n${WIN}`, { ...TWO, hard: true }],
  [`Wordle 1 234 2/6 ${MISS} ${WIN}`, TWO],
  [`Wordle 1234 2/6\n${MISS} CRANE\n${WIN} 🎉\n🟩 is my colour`, TWO],
  ['Wordle 1234 2/6\nConnections\n🟨🟨🟨🟨', { ...TWO, rows: [] }],
  ['Wordle 1,809 2/6', { ...TWO, number: 1809, rows: [] }],
  ['Wordle 0 X/6', { ...TWO, number: 0, score: null, rows: [] }],
  [
    `꼬들 1610 1/6 Kordle.Kr 🔥3\n\n${WIN}🟩`,
    { ...TWO, source: 'kordle', number: 1610, score: 1, rows: ['GGGGGG'] },
  ],
])('%j is a result', (text, result) => expect(read(text).results).toEqual([result]))

test.each([
  'Swordle 12 3/6',
  'Wordle 3/6',
  'Wordle 12 3/60',
  'Wordle (ES) #12 3/6',
  `Full Count 12 1/6\n${WIN}`,
])('%j is none', (text) => expect(read(text)).toBeUndefined())

test.each([
  [`Wordle 9 3/6\n${MISS}\n${MISS}\n${MISS}\n${WIN}`, 'rowCount'],
  [`Wordle 9 X/6\n${MISS}`, 'rowCount'],
  [`Wordle 9 2/6\n${MISS}\n${MISS}`, 'lastRow'],
  [`Wordle 9 2/6\n${WIN}\n${WIN}`, 'earlyWin'],
  [`Wordle 9 X/6${`\n${MISS}`.repeat(5)}\n${WIN}`, 'earlyWin'],
  [`꼬들 9 1/6\n${WIN}`, 'rowWidth'],
  ['Wordle 9 0/6', 'score'],
  ['Wordle 1,000,000 3/6', 'number'],
  ['Wordle 20,190 3/6', 'future'],
  ['Wordle 1,810 3/6', 'future'],
  ['꼬들 1809 3/6', 'future'],
])('%j is skipped for its %s', (text, reason) => {
  const { results, skipped } = read(`hello\n${text}`)
  expect([results, skipped]).toEqual([[], [{ reason, count: 1, lines: [2] }]])
})

test('a number counts once for each source: the first one that holds together', () => {
  const { results, skipped } = read('Wordle 9 7/6\nWordle 9 4/6 Wordle 9 2/6\n꼬들 9 5/6')
  expect(results.map(({ score }) => score)).toEqual([4, 5])
  expect(skipped.map(({ reason }) => reason)).toEqual(['score', 'repeat'])
})

test('a name is found in any case, unless only the case tells two apart', () => {
  const senders = ['Ana', 'Bo', 'BO'].map((name) => ({ name }))
  const found = ['ana', 'BO', 'bo', 'An'].map((name) => findSender(senders, name)?.name)
  expect(found).toEqual(['Ana', 'BO', undefined, undefined])
})
