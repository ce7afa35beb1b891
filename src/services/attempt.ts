/** For work whose failure, whatever the cause, only means that there is no value. */
export function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
