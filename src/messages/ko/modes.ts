import type * as en from '../en'

export const archive: typeof en.archive = {
  previousMonth: '이전 달',
  nextMonth: '다음 달',
  dayState(state) {
    if (!state?.outcome) return state ? '푸는 중' : '풀지 않음'
    return state.outcome === 'won' ? `${state.turns}번 만에 성공` : '실패'
  },
  summary: (won, days) => `${days}문제 중 ${won}문제 성공`,
  help: '지난 문제도 전적에 들어가지만, 끊긴 연속 일수를 이어 주지는 않습니다.',
}

export const challenge: typeof en.challenge = {
  haveCode: '받은 도전장 풀기',
  code: '도전 코드',
  codeHelp: '코드나 받은 메시지를 그대로 붙여 넣으세요.',
  openCode: '풀기',
  makeCode: '친구에게 도전장 보내기',
  secret: '정답',
  secretHelp: '정답을 정해 주세요. 입력하는 동안에도 가려집니다.',
  secretsHelp: (count) =>
    `서로 다른 단어 ${count}개를 쉼표로 나누어 입력해 주세요. 입력하는 동안에도 가려집니다.`,
  showSecret: '입력한 내용 보기',
  create: '코드 만들기',
  yourCode: '만든 코드',
  about: '코드에는 정답과 규칙이 들어 있어서, 풀카운트가 있는 친구는 누구나 인터넷 없이 풀 수 있습니다.',
  playHere: '여기서 바로 풀기',
  copy: '도전장 복사',
  invitation: (code) => `풀카운트 도전장이 도착했습니다. 풀어 보세요! ${code}`,
}

export const duel: typeof en.duel = {
  help: '서로 정답을 숨기고 번갈아 추측합니다. 기회는 똑같이 주어지므로 비길 수도 있습니다.',
  opponent: '상대',
  levelHelp: { rookie: '가끔 실수를 합니다.', regular: '단서를 놓치지 않습니다.', ace: '코치만큼 잘합니다.' },
  person: '옆 사람',
  personHelp: '이 컴퓨터에서 둘이 겨룹니다. 판정은 앱이 합니다.',
  hiding: '내 숫자',
  typeNumber: '입력해 두기',
  typeNumberHelp: '판정은 앱이 대신 합니다. 컴퓨터는 내 숫자를 볼 수 없습니다.',
  keepInHead: '머릿속에만 두기',
  keepInHeadHelp: '컴퓨터가 추측할 때마다 직접 판정합니다.',
  yourName: '내 이름',
  rivalsName: '상대 이름',
  hideSecrets: '정답 숨기기',
  secretOf: (name) => `${name} 님의 정답`,
  lookAway: (name) => `${name} 님은 잠시 눈을 돌려 주세요. 정답은 끝날 때까지 가려집니다.`,
  next: '다음',
  back: '뒤로',
  start: '대결 시작',
  pair: (player, rival) => `${player} 대 ${rival}`,
  matchup: '상대 전적',
  duelsSoFar: (played, drawn) =>
    played ? `지금까지 ${played}전${drawn ? ` ${drawn}무` : ''}` : '첫 대결입니다',

  you: '나',
  computer: '컴퓨터',
  chasing: (secret) => `내 숫자 ${secret}`,
  toMove: (name) => `${name} 님 차례`,
  lastChance: (name) => `${name} 님이 이번에 맞히면 비깁니다.`,
  score: (name, won, lost, rival, drawn) => `${name} ${won} : ${lost} ${rival}${drawn ? `, ${drawn}무` : ''}`,
  givesUp: (name) => `${name} 님, 포기할까요?`,
  thinking: '생각하는 중…',
  computerGuessed: (guess) => `컴퓨터의 추측: ${guess}`,
  howClose: '내 숫자와 비교해서 판정해 주세요.',
  earlierAnswers: '앞선 판정 고치기',
  correct: (guess, count) => `${guess} 판정 고치기: ${count}`,
  correcting: (guess) => `${guess}의 올바른 판정은 무엇인가요?`,
  goesBack: '컴퓨터는 그 판정부터 다시 추측합니다. 내 추측은 그대로 남습니다.',
  redrawn: '컴퓨터의 숫자가 이미 공개되었으므로, 내 단서에 맞는 숫자 가운데서 다시 뽑습니다.',
  takeBack: '마지막 판정 무르기',
  askNumber: '내 숫자를 입력하면 틀린 판정을 찾아 드립니다. 컴퓨터는 이 숫자를 볼 수 없습니다.',
  findWrong: '판정 확인하기',
  wrongAnswer: (guess, given, right) => `${guess}: ‘${given}’ → ‘${right}’`,
  putRight: (guess) => `${guess} 판정 고치기`,
  revealNumber: '이제 내 숫자를 알려 주세요. 판정이 모두 맞았는지 확인합니다.',
  allRight: '판정이 모두 맞았습니다. 결과는 그대로입니다.',
  found: '숫자를 맞혔습니다! 이제 컴퓨터의 공격만 남았습니다.',
  noneWrong: '지금까지의 판정은 이 숫자와 모두 맞습니다.',

  result: { won: '대결에서 이겼습니다!', drawn: '비겼습니다', lost: '컴퓨터가 이겼습니다' },
  wins: (name) => `${name} 님 승리!`,
  gaveUp: (name) => `${name} 님이 포기했습니다.`,
  nobodyFound: '둘 다 기회 안에 맞히지 못했습니다.',
  corrected: '판정을 고친 대결입니다.',
  rematch: '재대결',
  begins: (name) => `${name} 님이 먼저 시작합니다.`,
}
