/* Loaded at start-up, so it imports nothing until a paste needs it. */

/** A share text's header, or stored totals. The reader has the last word. */
export function looksLikeShare(text: string): boolean {
  return /(wordle|꼬들).{1,24}[\dx]\/6|"gamesPlayed\\*"/i.test(text)
}

/** Records the results in a text, and shows a notice that offers Undo. */
export async function recordPaste(text: string): Promise<void> {
  await (await import('./arrivals')).takePaste(text)
}
