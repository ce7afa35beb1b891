/** A value, or the coded reason why there is none. Plain data, so it crosses the bridge whole. */
export type Result<Value, Reason> = { ok: true; value: Value } | { ok: false; refusal: Reason }

export function accept<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value }
}

export function refuse<const Reason>(refusal: Reason): { ok: false; refusal: Reason } {
  return { ok: false, refusal }
}
