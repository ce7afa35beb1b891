/* Setting up the typeface's 92 parts takes as long as a layout, so a first screen in Latin letters doesn't wait for it. */

const BEYOND_LATIN_PART = /[^\s\w!"#%'()*,./:;?·–—“”-]/
const LATIN = "1em 'Pretendard Latin'"
const LATER_MS = 1000

export function loadLatinPart(): Promise<unknown> {
  return document.fonts.load(LATIN)
}

export function loadOtherParts(): Promise<unknown> {
  void document.fonts.load(LATIN, '%')
  return import('pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css')
}

/** At once if the screen has use for them, and otherwise when the start is over. */
export function loadOtherPartsSoon(): void {
  setTimeout(loadOtherParts, BEYOND_LATIN_PART.test(document.body.textContent) ? 0 : LATER_MS)
}
