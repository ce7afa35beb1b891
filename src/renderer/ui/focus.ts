/** Takes the focus only if it was lost, as it is when the focused element leaves with its screen. */
export function catchFocus(element: HTMLElement): void {
  if (document.activeElement === document.body) element.focus()
}
