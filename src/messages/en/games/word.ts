import { isJamo } from '../../../domain/clues/spelling'
import type { WordRules } from '../../../domain/games/word/rules'
import { manifestOf } from '../../../domain/lists/bundled'
import type { GameText } from '../../wording'

const shared: GameText<WordRules> = {
  name: 'Words',
  series({ list, boards, dodge }, lists) {
    const name = manifestOf(list)?.name.en ?? lists.find(({ id }) => id === list)?.name ?? 'Own list'
    return boards ? `${name}, ${boards} boards` : dodge ? `${name}, dodging` : name
  },
  goal({ length, keys, rules: { boards, dodge } }) {
    const aim = boards
      ? `Find ${boards} hidden words at once.`
      : dodge
        ? 'The word dodges for as long as it can: corner it.'
        : 'Find the hidden word.'
    return `${aim} Type a word of ${length} ${keys.flat().some(isJamo) ? 'jamo' : 'letters'}, then press Enter.`
  },
  lessonGoal: () => 'Find the hidden word. Each guess earns you a clue about its letters.',
  howToPlay: [
    'Find the hidden word in six guesses. Each guess must be in the word list.',
    'A letter is marked only as often as the word has it.',
  ],
  notes: 'Scratch row',
}

export const word = {
  ...shared,
  koreanRules:
    'A Korean word is played as six jamo. Compounds split: ㄲ is ㄱㄱ, ㄺ is ㄹㄱ, ㅐ is ㅏㅣ, ㅖ is ㅕㅣ, ㅙ is ㅗㅏㅣ. ㅑ, ㅕ, ㅛ and ㅠ stay whole. So 계단 is ㄱㅕㅣㄷㅏㄴ.',
  list: 'Word list',
  length: 'Word length',
  letters: (length: number): string => `${length} letters`,
  variant: 'Hidden words',
  variants: {
    plain: { name: 'One', help: 'One word, and six guesses.' },
    2: { name: 'Two', help: 'Two boards share every guess. Seven guesses, and no hard mode.' },
    4: { name: 'Four', help: 'Four boards share every guess. Nine guesses, and no hard mode.' },
    dodge: {
      name: 'Dodging',
      help: 'No word is chosen: each guess gets the marks that leave the most words. There is no limit.',
    },
  },
  keysHelp: 'A key has a mark for each board, in the boards’ order.',
  strictnessHelp: {
    normal: 'Guess any word in the list.',
    hard: 'Correct letters stay in place, and every revealed letter is used again.',
    strict: 'Every guess must fit all the clues so far.',
  },

  scratchHelp: 'Click a tile and try letters. It costs no turn.',
  scratchTile: (place: number, tile: string): string => `Scratch place ${place}, ${tile || 'empty'}`,
  useScratch: 'Move to the board',
}
