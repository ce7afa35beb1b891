/**
 * Maps 32-bit integers one to one onto others that look unrelated. The daily numbers and the challenge
 * codes rest on its exact values, which is why it is not left to a library's next version.
 */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return (twice ^ (twice >>> 16)) >>> 0
}
