import { expect, test, vi } from 'vitest'
import { app } from '../app.svelte'
import { Keyboard } from './keyboard'
import { Typing } from './typing.svelte'

vi.mock('../app.svelte', () => ({ app: {} }))
vi.stubGlobal('document', { body: {} })

const LATIN = { length: 5, keys: [[...'abcdefghijklmnopqrstuvwxyz']] }
const settled = () => new Promise(setImmediate)

/** A board that notes each Enter, and a keyboard that types into it at the given times. */
function board(more = {}) {
  const entered = []
  const typing = new Typing({ shape: LATIN, enter: (text) => void entered.push(text), ...more })
  const field = { focus() {} }
  const keyboard = new Keyboard(typing, field)
  const press = (key, timeStamp, event = {}) =>
    keyboard.keydown({ key, timeStamp, target: field, preventDefault() {}, getModifierState() {}, ...event })
  const type = (text) => [...text].forEach((key) => press(key, 0))
  return { typing, keyboard, entered, press, type }
}

test.each([
  ['at once', {}, 100, 1],
  ['after a pause', {}, 1500, 2],
  ['that confirms what was asked', { wantsEnter: true }, 100, 2],
])('a second Enter %s', async (_, taker, atMs, count) => {
  const { entered, press, type } = board(taker)
  type('slate')
  press('Enter', 0)
  press('Enter', atMs)
  await settled()
  expect(entered).toHaveLength(count)
})

test.each([
  ['commits before the second report', ['ㄷ']],
  ['commits afterwards, as IBus does', ['', 'ㄷ']],
])('one press of Enter counts once where the input method %s', async (_, [ended, sent]) => {
  const { keyboard, entered, press, type } = board({ wantsEnter: true })
  type('slat')
  keyboard.composition({ type: 'compositionstart', data: '' })
  keyboard.composition({ type: 'compositionupdate', data: 'ㄷ' })
  press('Process', 1000, { code: 'Enter', keyCode: 229 })
  await settled()
  keyboard.composition({ type: 'compositionend', data: ended })
  if (sent) keyboard.input({ inputType: 'insertText', data: sent })
  press('Enter', 1020)
  press('Enter', 1500, { repeat: true })
  await settled()
  expect(entered).toEqual(['slate'])
  press('Enter', 1600)
  await settled()
  expect(entered).toHaveLength(2)
})

test('keys typed while a guess is out wait for it, in order', async () => {
  const entered = []
  const { typing, press, type } = board({
    async enter(text) {
      await settled()
      entered.push(text)
      typing.clear()
    },
  })
  for (const word of ['hello', 'label']) {
    type(word)
    press('Enter', 0)
  }
  type('spi')
  await new Promise((done) => typing.next(done))
  expect([entered, typing.draft.tiles.join('')]).toEqual([['hello', 'label'], 'spi'])
})

test('a result is safe from an Enter that was on its way, whatever is typed between', async () => {
  const { typing, entered, press, type } = board({ isOver: true })
  typing.letRead()
  type('ab')
  press('Enter', performance.now())
  await settled()
  expect(entered).toEqual([])
  press('Enter', performance.now() + 2000)
  await settled()
  expect(entered).toEqual([''])
})

test('a refusal lasts until a tile changes, and a fault of the disk gets the banner', async () => {
  const { typing, press, type } = board()
  typing.paste('too long')
  await settled()
  press('ArrowRight', 0)
  expect(typing.refusal).toEqual({ code: 'notLetters' })
  type('a')
  typing.refuse({ code: 'diskFull', path: 'here' })
  expect([typing.refusal, app.problem.code]).toEqual([undefined, 'diskFull'])
})
