/* Loaded at start-up, so it imports nothing until a paste needs it. */

const OF_OTHER_GAMES = /(wordle|꼬들).{1,24}[\dx]\/6|"gamesPlayed\\*"/i
const OF_OUR_OWN = /(Full\sCount|풀카운트)\s(\d{4}-|.{1,20}\()[^]{1,200}·/
const CHALLENGE_CODE = /FC\d-\w{4}-/i

/** A share text's header, or stored totals. The reader has the last word. A result that comes with a code is a challenge. */
export function looksLikeShare(text: string): boolean {
  return OF_OTHER_GAMES.test(text) || (OF_OUR_OWN.test(text.normalize()) && !CHALLENGE_CODE.test(text))
}

/** Records the results in a text, and shows a notice that offers Undo. */
export async function recordPaste(text: string): Promise<void> {
  await (await import('./arrivals')).takePaste(text)
}
