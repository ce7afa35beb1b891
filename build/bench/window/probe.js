/* Runs in the page under test, and times it from within. */
/* eslint-disable no-undef -- The type checker knows the browser's names. */

/** @typedef {{ ms: number, frames: number }} Delay */
/** @typedef {{ value: { id: string, ending?: object, added: number } }} Answer */

const FEEDBACK = /\d (ball|strike)|nothing/

/** @type {(selector: string) => string} */
const textOf = (selector) => document.querySelector(selector)?.textContent ?? ''

/** @type {(name: string, input: object) => Promise<Answer>} */
async function call(name, input) {
  const answer = await Reflect.get(window, 'fullCount').call(name, input)
  if (!answer.ok) throw new Error(`${name} was refused: ${JSON.stringify(answer.refusal)}`)
  return answer
}

/** @type {(holds: () => unknown) => Promise<void>} */
function until(holds) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()))
    if (holds()) resolve()
    else observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true })
  })
}

/** @type {() => Promise<void>} A task that is queued in a frame's callback runs once that frame is painted. */
const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))

/** @type {(each: () => void) => () => void} Calls `each` in every frame, until the returned function is called. */
function everyFrame(each) {
  const tick = () => void (each(), (request = requestAnimationFrame(tick)))
  let request = requestAnimationFrame(tick)
  return () => cancelAnimationFrame(request)
}

/** @type {(read: () => unknown) => Promise<Delay>} From the next key until `read` changes, and the frame that shows it. */
function delayOf(read) {
  const before = read()
  return new Promise((resolve) => {
    const onKey = async (/** @type {Event} */ { timeStamp }) => {
      let frames = 1
      const stop = everyFrame(() => frames++)
      await until(() => read() !== before)
      stop()
      resolve({ ms: performance.now() - timeStamp, frames })
    }
    addEventListener('keydown', onKey, { capture: true, once: true })
  })
}

/** @type {(name: string) => void} */
function follow(name) {
  const links = [...(document.querySelector('nav')?.querySelectorAll('a') ?? [])]
  links.find((link) => link.textContent?.includes(name))?.click()
}

/** @type {Promise<Delay> | undefined} */
let expected

Reflect.set(window, 'probe', {
  ready: () => until(() => document.querySelector('[role=status]')),
  answered: () => until(() => FEEDBACK.test(textOf('[role=status]'))).then(drawn),
  isWon: () => textOf('[role=status]').includes('3 strikes'),
  expectKey: () => void (expected = delayOf(() => document.body.textContent)),
  expectAnswer: () =>
    void (expected = delayOf(
      () => document.querySelectorAll('main ol [role=img][aria-hidden=false]').length,
    )),
  delay: () => expected,

  /** So that the next launch finds an empty board. */
  async endPlay() {
    const { value } = await call('openPlay', { id: decodeURIComponent(location.hash.split('/')[1]) })
    // After a lucky win there is nothing to give up.
    if (!value.ending) await call('giveUp', { id: value.id })
    await call('openPractice', { rules: { game: 'baseball', digits: 3, zero: false, innings: null } })
  },

  async openStats() {
    const startedAt = performance.now()
    follow('Stats')
    await until(() => /Day streak/.test(textOf('main'))).then(drawn)
    const ms = performance.now() - startedAt
    follow('Baseball')
    await drawn()
    return ms
  },

  async importBackup() {
    const times = [performance.now()]
    const stop = everyFrame(() => times.push(performance.now()))
    const waits = [0]
    let isImporting = true
    // Frames go on while the main process is stuck, but keys don't, so it is asked for a sign of life too.
    const asking = (async () => {
      while (isImporting) {
        const askedAt = performance.now()
        await call('tick', { minutesEastOfUtc: -new Date().getTimezoneOffset() })
        waits.push(performance.now() - askedAt)
        await drawn()
      }
    })()
    const answer = await call('importBackup', {})
    times.push(performance.now())
    isImporting = false
    stop()
    await asking
    const gapMs = Math.max(...times.slice(1).map((time, index) => time - times[index]))
    return {
      added: answer.value.added,
      ms: times[times.length - 1] - times[0],
      gapMs,
      waitMs: Math.max(...waits),
    }
  },
})
