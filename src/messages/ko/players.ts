import { UNNAMED, type PlayerProblem } from '../../bridge/calls/players'
import type * as en from '../en'
import type { Wording } from '../wording'

export const players: typeof en.players = {
  title: '플레이어',
  help: '이 컴퓨터를 여럿이 쓰나요? 플레이어마다 기록과 설정, 단어장을 따로 둡니다.',
  nameOf: ({ name, number }) => name ?? `${UNNAMED.ko} ${number}`,
  switcher: '지금 하는 사람',
  playing: '플레이 중',
  play: '전환',
  playAs: (name) => `${name} 님으로 전환`,
  guest: '손님',
  guestHelp: '아무것도 저장하지 않습니다.',
  playAsGuest: '손님으로 전환',
  add: '플레이어 추가…',
  addTitle: '플레이어 추가',
  addAction: '추가',
  name: '이름',
  beginner: '초보자',
  beginnerNow: '초보자로 하기',
  beginnerHelp:
    '숫자는 1~6만, 단어는 네 글자 영어로 나옵니다. 뜻 힌트를 받을 수 있고, 점수는 매기지 않습니다.',
  rename: (name) => `${name} 이름 바꾸기`,
  renameAction: '이름 바꾸기',
  remove: (name) => `${name} 삭제`,
  removeQuestion: (name) => `${name} 님을 삭제할까요?`,
  removeHelp:
    '기록과 설정, 단어장을 먼저 백업합니다. 되돌리려면 플레이어를 추가하고 그 백업을 가져오면 됩니다.',
  removeAction: '백업하고 삭제',
  removed: (name, path) => `${name} 님을 삭제했습니다. 백업 위치: ${path}`,
  created: (name) => `플레이어를 추가했습니다: ${name}`,
}

export const playerProblems: Wording<PlayerProblem> = {
  playerGone: '삭제된 플레이어라서 더는 기록을 저장하지 않습니다. 플레이어를 다시 골라 주세요.',
  lastPlayer: '하나뿐인 플레이어는 삭제할 수 없습니다. 대신 기록을 초기화해 주세요.',
  badPlayerName: ({ longest }) => `플레이어 이름은 1자 이상 ${longest}자 이하여야 합니다.`,
  nameTaken: ({ name }) => `같은 이름의 플레이어가 이미 있습니다: ${name}`,
  noSuchPlayer: ({ name, names }) =>
    `그런 이름의 플레이어가 없습니다: ${name}${names.length > 0 ? ` (이름이 있는 플레이어: ${names.join(', ')})` : ''}`,
}
