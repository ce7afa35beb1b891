import { isJamo } from '../../../domain/clues/spelling'
import { manifestOf } from '../../../domain/lists/bundled'
import type * as en from '../../en'
import { nth } from '../grammar'

export const word: typeof en.games.word = {
  name: '단어',
  series({ list, boards, dodge }, lists) {
    const name = manifestOf(list)?.name.ko ?? lists.find(({ id }) => id === list)?.name ?? '내 단어장'
    return boards ? `${name}, ${boards}판 동시` : dodge ? `${name}, 도망치는 정답` : name
  },
  goal({ length, keys, rules: { boards, dodge } }) {
    const aim = boards
      ? `숨은 단어 ${boards}개를 한꺼번에 맞혀 보세요.`
      : dodge
        ? '정답이 끝까지 도망칩니다. 구석으로 몰아 보세요.'
        : '숨은 단어를 맞혀 보세요.'
    return `${aim} ${keys.flat().some(isJamo) ? `자모 ${length}개로 된` : `${length}글자`} 단어를 입력하고 Enter를 누르세요.`
  },
  lessonGoal: () => '숨은 단어를 맞히세요. 추측할 때마다 글자에 대한 단서를 얻습니다.',
  howToPlay: [
    '여섯 번 안에 숨은 단어를 맞혀 보세요. 단어장에 있는 단어만 입력할 수 있습니다.',
    '같은 글자는 정답에 들어 있는 개수만큼만 표시됩니다.',
  ],
  notes: '연습장',

  koreanRules:
    '한글 단어는 자모 여섯 개로 풀어 씁니다. 겹자모는 나눕니다. ㄲ은 ㄱㄱ, ㄺ은 ㄹㄱ, ㅐ는 ㅏㅣ, ㅖ는 ㅕㅣ, ㅙ는 ㅗㅏㅣ이고 ㅑ, ㅕ, ㅛ, ㅠ는 그대로 둡니다. 그래서 ‘계단’은 ㄱㅕㅣㄷㅏㄴ이 됩니다.',
  list: '단어장',
  length: '단어 길이',
  letters: (length) => `${length}글자`,
  variant: '숨은 단어',
  variants: {
    plain: { name: '하나', help: '단어 하나를 여섯 번 안에 맞힙니다.' },
    2: {
      name: '둘',
      help: '추측 하나가 두 판에 함께 들어갑니다. 기회는 일곱 번이고, 난이도는 하나뿐입니다.',
    },
    4: {
      name: '넷',
      help: '추측 하나가 네 판에 함께 들어갑니다. 기회는 아홉 번이고, 난이도는 하나뿐입니다.',
    },
    dodge: {
      name: '도망치는 정답',
      help: '정답을 미리 정하지 않고, 추측마다 후보가 가장 많이 남는 결과를 냅니다. 횟수 제한은 없습니다.',
    },
  },
  keysHelp: '자판의 각 글쇠에는 판마다 표시가 하나씩, 판의 순서대로 붙습니다.',
  strictnessHelp: {
    normal: '단어장에 있는 단어는 무엇이든 입력할 수 있습니다.',
    hard: '맞힌 글자는 그 자리에 두고, 드러난 글자는 모두 다시 써야 합니다.',
    strict: '지금까지 나온 단서에 모두 맞는 단어만 입력할 수 있습니다.',
  },

  scratchHelp: '칸을 누르고 글자를 미리 놓아 보세요. 기회는 줄지 않습니다.',
  scratchTile: (place, tile) => `연습장 ${nth(place)} 칸, ${tile || '비어 있음'}`,
  useScratch: '게임판에 옮기기',
}
