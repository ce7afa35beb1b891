/** Takes the focus from the navigation or from nowhere, so that the keys scroll the new screen. */
export function catchFocus(element: HTMLElement): void {
  const focused = document.activeElement
  if (focused === document.body || focused?.closest('nav')) element.focus({ preventScroll: true })
}
