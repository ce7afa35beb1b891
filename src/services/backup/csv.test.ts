import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { CLASSIC } from '../../domain/games/baseball/rules'
import { App } from '../../testing/app'
import { ENGLISH, KOREAN, played } from '../../testing/plays'
import { csvOf } from './csv'

const rowsOf = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, delimiter: ',', skipEmptyLines: true }).data

test('the export opens in Excel, with Hangul and a leading zero', async () => {
  const app = new App()
  await app.travelTo('2026-06-01T08:00:00+09:00')
  await app.challenge({ ...CLASSIC, zero: true }, '012', '345', '012')
  await app.travelTo('2026-06-01T09:00:00+09:00')
  await app.challenge(KOREAN, '한글', '계단', '한글')
  const csv = await app.export('csv')
  expect(csv).toMatch(/^\ufeffid,game,.*\r\n.*\r\n.*\r\n$/)
  expect(rowsOf(csv)).toMatchObject([
    {
      game: 'baseball',
      digits: '3',
      zero: 'yes',
      outcome: 'won',
      turns: '2',
      secret: '#012',
      guesses: '#345 012',
    },
    {
      game: 'word',
      list: 'ko',
      secret: '한글',
      guesses: '계단 한글',
      finishedAt: '2026-06-01T09:00:00.000+09:00',
    },
  ])
})

function cellFor(name: string): string {
  return rowsOf(csvOf([played({ ...ENGLISH, list: 'own' }, 'apple', 'apple')], new Map([['own', name]])))[0]
    .list
}

test.each([
  '=1+1',
  '+1',
  '-1',
  '@SUM(A1)',
  ' =1',
  '1e5',
  '3/4',
  '6월 1일',
  'TRUE',
  'March 3',
  'dec-25',
  '＝1',
  '5pm',
  '3 June',
  '50%',
  '2026-06-01T08:00Z',
])('%j is marked as text', (name) => expect(cellFor(name)).toBe(`#${name}`))

test.each([
  ['a;=1+1;b', 'a;#=1+1;b'],
  ['a; @SUM(A1)', 'a; #@SUM(A1)'],
  ['a;"=1+1";b', 'a;#"=1+1";b'],
  ['a;007;b', 'a;#007;b'],
  ['a\n=1+1', 'a\n#=1+1'],
  ['\t=1', '#\ufffd=1'],
  ['a\t=1\r=2', 'a\ufffd=1\ufffd=2'],
  ['a\0\x1b[2J\u202eb', 'a\ufffd\ufffd[2J\ufffdb'],
])('%j is written as %j', (name, cell) => expect(cellFor(name)).toBe(cell))

test.each(['Fruit', 'Week 1; fruit', 'a, "b"', 'two\nlines', '과일', 'march', '3rd grade', '3학년'])(
  '%j is left as it is',
  (name) => {
    expect(cellFor(name)).toBe(name)
  },
)

test('a secret that spells a truth value is marked too', () => {
  expect(rowsOf(csvOf([played(ENGLISH, 'false', 'false')], new Map()))).toMatchObject([
    { secret: '#false', guesses: '#false' },
  ])
})

test.each([
  ['5b0c1f0e-8a54-4f3e-9d0a-3c1d2e4f5a6b', ''],
  ['12345678-1234-4123-8123-123456789e12', ''],
  ['7up', ''],
  ['0042', '#'],
])('the id %s gets %j in front', (id, mark) => {
  expect(rowsOf(csvOf([{ ...played(ENGLISH, 'apple', 'apple'), id }], new Map()))[0].id).toBe(mark + id)
})
