import type { DrillProblem } from '../../bridge/calls/drills'
import type * as en from '../en'
import { capitals, grouped, type Wording } from '../wording'
import { nth, tileWith } from './grammar'

export const drills: typeof en.drills = {
  title: '훈련',
  today: '오늘의 훈련',
  extra: '추가 훈련',
  making: '훈련 문제를 준비하는 중…',
  none: '이 규칙으로 훈련 문제를 만들면 아직 풀지 않은 문제의 답이 드러납니다.',
  done: (done, total) => `${total}문제 중 ${done}문제 완료`,
  numbered: (number, right) => `${number}번 문제${right === undefined ? '' : right ? ', 맞힘' : ', 틀림'}`,
  rows: '단서',
  question: '문제',
  kind: { deduce: '추론', finish: '마무리', probe: '가려내기' },
  fromMistake: (day, relabelled) =>
    `${day}에 한 게임에서 가져왔습니다.${relabelled ? ' 숫자는 바꿨습니다.' : ''}`,
  missedBefore: (relabelled) => `전에 틀렸던 문제입니다.${relabelled ? ' 숫자는 바꿨습니다.' : ''}`,
  deduce: {
    count: (tile) => `단서를 보면 ${tileWith(tile, '은')} 어떤 숫자일까요?`,
    marks: (tile) => `${tileWith(tile, '은')} 어느 자리에 있어야 할까요?`,
  },
  finish: '이 단서에 모두 맞는 후보는 하나뿐입니다. 찾아보세요.',
  probe: (candidates, turns) =>
    `후보가 ${grouped(candidates)}개${turns === null ? '' : `, 기회가 ${turns}번`} 남았습니다. 무엇을 내면 좋을까요?`,
  method: '이렇게 생각해 보세요',
  methodSteps: {
    deduce: {
      count: [
        '줄마다 스트라이크와 볼을 더하면, 그 줄의 숫자 중 몇 개가 정답에 있는지 나옵니다.',
        '숫자가 겹치는 두 줄을 비교하세요. 개수가 달라졌다면 서로 다른 숫자 때문입니다.',
        '답을 하나 가정하고, 어긋나는 줄이 있는지 찾아보세요.',
      ],
      marks: [
        '노란 글자는 정답에 있지만 그 자리는 아닙니다.',
        '초록 글자가 있는 자리는 이미 찼습니다.',
        '그런 자리를 지우고 남는 자리를 보세요.',
      ],
    },
    finish: {
      count: [
        '가장 적게 맞은 줄과 가장 많이 맞은 줄로 어떤 숫자가 들어가는지부터 정하세요.',
        '그다음 자리를 정합니다. 스트라이크가 없는 줄의 숫자는 모두 그 자리가 아닙니다.',
        '찾은 숫자를 모든 줄에 맞춰 보세요.',
      ],
      marks: [
        '초록 글자는 그대로 두고, 노란 글자가 갈 수 있는 자리를 따져 보세요.',
        '빈칸은 지워지지 않은 키로 채웁니다. 같은 글자가 두 번 나올 수도 있습니다.',
        '찾은 단어를 모든 줄에 맞춰 보세요.',
      ],
    },
    probe: {
      count: [
        '후보끼리 어느 숫자와 자리가 다른지 찾으세요.',
        '후보마다 판정이 달라지는 숫자를 고르세요. 꼭 후보일 필요는 없습니다.',
        '가려내는 힘이 같다면 후보 중에서 고르세요.',
      ],
      marks: [
        '후보끼리 어느 글자가 다른지 찾으세요.',
        '그 글자를 되도록 많이 담은 단어를 떠올리세요. 꼭 후보일 필요는 없습니다.',
        '가려내는 힘이 같다면 후보 중에서 고르세요.',
      ],
    },
  },
  candidates: '후보',
  choice: (choice) =>
    ({ out: '정답에 없다', in: '있지만 자리는 모른다' })[choice] ?? `${nth(Number(choice))} 자리에 있다`,
  type: '답을 입력하고 Enter를 누르세요.',
  showSolution: '풀이 보기',

  right: '맞았습니다!',
  wrong: '아쉽지만 틀렸습니다.',
  shown: '풀이는 이렇습니다.',
  solution: (solution) => `답: ${solution}`,
  alsoFits: (solution) => `모든 단서에 맞는 단어입니다. 코치가 생각한 답은 ${capitals(solution)}입니다.`,
  steps: '이렇게 알아냅니다',
  eitherPlace: ([one, other]) =>
    `자리는 아직 모릅니다. ${one}, ${tileWith(other, '이')} 모두 단서에 맞습니다.`,
  players: (guess) => `내 수 ${capitals(guess)}`,
  coachs: (guess) => `코치의 수 ${capitals(guess)}`,
  split: ({ worstCase, extraGuesses, risk }) =>
    [
      worstCase === 1 ? '모두 가려냄' : `최대 ${grouped(worstCase)}개가 함께 남음`,
      extraGuesses >= 0.05 && `평균 ${extraGuesses.toFixed(1)}수 손해`,
      risk >= 0.005 && `질 확률 ${Math.round(risk * 100)}%`,
    ]
      .filter(Boolean)
      .join(', '),
  due: (day) => `${day}에 다시 나옵니다.`,
  next: '다음 문제',
  allDone: (right, total) => `모두 풀었습니다. ${total}문제 중 ${right}문제를 맞혔습니다.`,
  backToToday: '오늘의 훈련으로',
  more: '더 풀기',
  record: ({ tried, right, returning }) =>
    tried === 0
      ? '훈련은 따로 기록되며 다른 통계에는 들어가지 않습니다.'
      : `지금까지 ${grouped(tried)}문제 중 ${grouped(right)}문제를 맞혔습니다.${returning > 0 ? ` ${grouped(returning)}문제는 다시 나옵니다.` : ''}`,
}

export const lesson: typeof en.lesson = {
  title: '첫 레슨',
  offer: '2분 레슨 받기',
  about: '코치와 함께 한 판, 2분이면 됩니다. 기록에는 남지 않습니다.',
  of: (rules) => `레슨: ${rules}`,
  leave: '레슨 그만하기',
  count: ({ strikes, balls }) =>
    [
      strikes > 0 && `${strikes}스트라이크: 숫자 ${strikes}개가 자리까지 맞았습니다.`,
      balls > 0 && `${balls}볼: 숫자 ${balls}개가 정답에 있지만 자리가 다릅니다.`,
      strikes + balls === 0
        ? '낫싱: 이 숫자들은 정답에 하나도 없습니다. 아주 좋은 단서입니다.'
        : '어느 숫자인지는 알려 주지 않습니다.',
    ]
      .filter(Boolean)
      .join(' '),
  mark: {
    G: '글자와 자리가 모두 맞음',
    Y: '단어에 있지만 자리가 다름',
    '-': '단어에 없음',
  },
  begin: (guess) => `${capitals(guess)}부터 입력하고 Enter를 눌러 보세요. 다른 추측을 해도 됩니다.`,
  goOn: (remaining, guess) =>
    `아직 후보가 ${grouped(remaining)}개 남았습니다. ${capitals(guess)} 쪽이 잘 가려내니 입력해 보세요.`,
  finish: '이제 모든 단서에 맞는 후보는 하나뿐입니다. 찾을 수 있을까요?',
  showHow: '푸는 법 보기',
  won: '맞혔습니다! 물어보고, 지워 나가고, 남은 것을 말하면 됩니다.',
  lost: (secret) => `정답은 ${capitals(secret)}입니다. 몇 판 해 보면 금방 늡니다.`,
  play: '실제 게임 하기',
  again: '레슨 한 번 더',
}

export const drillProblems: Wording<DrillProblem> = {
  noSuchDrill: '이 문제는 새 훈련 문제로 바뀌었습니다. 훈련을 다시 열어 주세요.',
  noLesson: '이 목록의 단어는 모두 아직 풀지 않은 문제의 답이어서 레슨에 쓸 수 없습니다.',
}
