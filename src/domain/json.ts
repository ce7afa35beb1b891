import { accept, refuse, type Result } from './result'

/** Brackets within brackets. Real files stay under 20, and thousands would overflow the stack of what reads them. */
export const DEEPEST_JSON = 100

export type JsonTooDeep = { code: 'jsonTooDeep'; limit: number }
/** `detail` is the parser's own message. Each reader words this for its kind of file. */
export type NotJson = { code: 'notJson'; detail: string }

export const JSON_TOO_DEEP: JsonTooDeep = { code: 'jsonTooDeep', limit: DEEPEST_JSON }

/** Where the string that opens at `start` closes, or the end of the text. */
export function stringEnd(json: string, start: number): number {
  for (let at = start + 1; at < json.length; at++) {
    if (json[at] === '"') return at
    if (json[at] === '\\') at++
  }
  return json.length
}

function isTooDeep(json: string): boolean {
  for (let at = 0, depth = 0; at < json.length; at++) {
    const character = json[at]
    if (character === '"') at = stringEnd(json, at)
    if (character === ']' || character === '}') depth--
    if ((character === '[' || character === '{') && ++depth > DEEPEST_JSON) return true
  }
  return false
}

/** `JSON.parse` for whatever a player brings in. */
export function parseJson(json: string): Result<unknown, JsonTooDeep | NotJson> {
  if (isTooDeep(json)) return refuse(JSON_TOO_DEEP)
  try {
    return accept(JSON.parse(json))
  } catch (error) {
    return refuse({ code: 'notJson', detail: (error as Error).message })
  }
}
