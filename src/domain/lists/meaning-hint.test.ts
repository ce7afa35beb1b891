import { expect, test } from 'vitest'
import { withoutTheWord } from './meaning-hint'

test.each([
  ['bake', 'to cook by Baking, as bakers do', 'to cook by ___, as ___ do'],
  ['ball', 'a round thing, such as a football', 'a round thing, such as a ___'],
  ['계단', '계단처럼 오르내리는 길', '___ 오르내리는 길'],
  ['limon', 'el limón es ácido', 'el ___ es ácido'],
  ['frog', 'a small animal that jumps', 'a small animal that jumps'],
])('the meaning of %s doesn’t give it away', (word, meaning, hint) => {
  expect(withoutTheWord(meaning, word)).toBe(hint)
})
