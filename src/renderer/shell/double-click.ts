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
