/* Setting up the typeface's 92 parts takes as long as a layout, so a first screen in Latin letters doesn't wait for it. */

const BEYOND_LATIN_PART = /[^\s\dA-Za-z!"'()*,./:;?·–—“”-]/
const LATIN = "1em 'Pretendard Latin'"
const LATER_MS = 1000

export function loadLatinPart(): Promise<unknown> {
  return document.fonts.load(LATIN)
}

export async function loadOtherParts(): Promise<void> {
  await import('./styles/typeface-parts.css')
  await document.fonts.load(LATIN, '%')
}

/** At once if the screen has use for them, and otherwise when the start is over. */
export function loadOtherPartsSoon(): void {
  setTimeout(loadOtherParts, BEYOND_LATIN_PART.test(document.body.textContent) ? 0 : LATER_MS)
}
