/** Sends keys and compositions through Chromium's own input pipeline, as a layout or an input method would. */
export async function devices(page) {
  const session = await page.context().newCDPSession(page)
  const press = async (key, code, more = {}) => {
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, ...more })
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code })
  }
  const held = (code) =>
    session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Process',
      code,
      windowsVirtualKeyCode: 229,
    })
  const compose = (text) =>
    session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length })
  const commit = (text) => session.send('Input.insertText', { text })
  /** Each step is a key's letter, the syllable that it commits if any, and the text then being composed. */
  const withIme = async (...steps) => {
    for (const [letter, committed, composing] of steps) {
      await held(`Key${letter}`)
      if (committed) await commit(committed)
      await compose(composing)
    }
  }
  return { press, held, compose, commit, withIme }
}
