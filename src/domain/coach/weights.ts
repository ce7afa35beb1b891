/** Marks on the scale of a word's chance of being the secret. Weights are powers of two, from 1 up. */
export const WEIGHTS = {
  /** The heaviest. Only such a word is held up as a probe that the player could have found. */
  everyday: 256,
  /** Nobody is blamed for missing a candidate that weighs less. */
  known: 128,
  /** The least for a familiar word, and the most for any other. */
  rare: 8,
}
