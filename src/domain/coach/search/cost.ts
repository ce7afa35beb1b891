/**
 * A strategy's cost is one number: the guesses summed over all secrets, plus this for each game that it
 * loses. So losing least often comes first, and the sum stays an exact integer.
 */
export const LOSS = 2 ** 32

export function lossesIn(cost: number): number {
  return Math.floor(cost / LOSS)
}

export function guessesIn(cost: number): number {
  return cost % LOSS
}

/** No strategy costs less: one secret can be found at once, `branches` more a turn later, and so on. */
export function floorOf(count: number, turns: number, branches: number): number {
  let cost = 0
  for (let left = count, turn = 1, room = 1; left > 0; left -= room, turn++, room *= branches)
    cost += Math.min(left, room) * (turn > turns ? turn + LOSS : turn)
  return cost
}
