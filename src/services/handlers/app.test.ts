import { expect, test } from 'vitest'
import { App } from '../../testing/app'

const row = (board, text) => ({ board, tiles: [...text], cursor: text.length })

test('a page’s scratch rows are kept beside another’s, and a blank one takes only its own away', async () => {
  const app = new App()
  const remember = (...scratches) => app.ask('remember', { changes: { scratches } })
  await remember(row('en', 'a'), row('ko', 'ㄱ'))
  await remember(row('en6', 'b'))
  await remember(row('en', 'ac'), row('ko', ''))
  expect((await app.ask('welcome', {})).memory.scratches).toEqual([row('en', 'ac'), row('en6', 'b')])
})
