let first: { control: Element | null; text: string | null | undefined } | undefined

function controlAt(target: EventTarget | null): Element | null {
  const found =
    target instanceof Element ? target.closest('button, a, summary, label, input, tr, .tile') : null
  return found instanceof HTMLLabelElement ? found.control : found
}

/** The second click of a double click counts only on the control that took the first, and only if that says the same. */
export function guardDoubleClick(event: MouseEvent): void {
  const control = controlAt(event.target)
  if (event.detail === 1) first = { control, text: control?.textContent }
  if (event.detail < 2 || (control === first?.control && control?.textContent === first.text)) return
  event.preventDefault()
  event.stopPropagation()
}

const DOUBLE_ENTER_MS = 300
const READING_MS = 700
let lastEnter: { target: EventTarget | null; untilMs: number } | undefined

/** Likewise, the second of two quick Enters doesn't act on whatever the first one brought up. */
export function guardDoubleEnter(event: KeyboardEvent): void {
  const [last, { key, target, timeStamp: atMs }] = [lastEnter, event]
  lastEnter = key === 'Enter' ? { target, untilMs: atMs + DOUBLE_ENTER_MS } : undefined
  if (!last || !lastEnter || target === last.target || atMs > last.untilMs) return
  lastEnter = last
  event.preventDefault()
  event.stopPropagation()
}

/** An explanation has just come, and an Enter that is already on its way mustn't take it away. */
export function pauseEnter(): void {
  lastEnter = { target: null, untilMs: performance.now() + READING_MS }
}

export function forgetEnter(): void {
  lastEnter = undefined
}
