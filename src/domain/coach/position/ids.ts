import { scramble } from '../../scramble'

/** Like `ids.filter`, which is several times slower and, for a long list, far heavier. */
export function select(ids: Int32Array, keeps: (id: number) => boolean): Int32Array {
  const kept = new Int32Array(ids.length)
  let count = 0
  for (let at = 0; at < ids.length; at++) if (keeps(ids[at])) kept[count++] = ids[at]
  return count > ids.length / 2 ? kept.subarray(0, count) : kept.slice(0, count)
}

export function range(from: number, to: number): Int32Array {
  const ids = new Int32Array(to - from)
  for (let at = 0; at < ids.length; at++) ids[at] = from + at
  return ids
}

export function joined(first: Int32Array, second: Int32Array): Int32Array {
  const ids = new Int32Array(first.length + second.length)
  ids.set(first)
  ids.set(second, first.length)
  return ids
}

/** One id from each of `count` even stretches, always the same one. */
export function sampleOf(ids: Int32Array, count: number): Int32Array {
  if (ids.length <= count) return ids
  const edge = (stretch: number): number => Math.floor((stretch * ids.length) / count)
  return range(0, count).map((at) => ids[edge(at) + (scramble(at + 1) % (edge(at + 1) - edge(at)))])
}

/** `some` are among `ids`, in the same order. */
export function without(ids: Int32Array, some: Int32Array): Int32Array {
  let next = 0
  return select(ids, (id) => {
    const found = next < some.length && id === some[next]
    if (found) next++
    return !found
  })
}

export function areEqual(first: Int32Array, second: Int32Array): boolean {
  return first.length === second.length && first.every((id, at) => id === second[at])
}
