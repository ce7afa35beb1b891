import type { Problem } from '../../bridge/problems'
import { worded } from '../wording'
import { backupProblems } from './backup'
import { coachProblems } from './coach'
import { drillProblems } from './drills'
import { friendProblems } from './friends'
import { listProblems } from './lists'
import { playerProblems } from './players'
import { otherResultsProblems } from './other-results'
import { refusals } from './refusals'
import { sharingProblems } from './sharing'

export const problem = worded<Problem>({
  ...{
    ...refusals,
    ...backupProblems,
    ...coachProblems,
    ...drillProblems,
    ...friendProblems,
    ...listProblems,
    ...playerProblems,
    ...sharingProblems,
    ...otherResultsProblems,
  },
  noCode: '도전 코드를 찾지 못했습니다. 코드는 FC로 시작합니다.',
  codeMistyped: '코드가 틀렸거나 일부가 빠졌습니다. 다시 확인해 주세요.',
  codeNewer: '상위 버전에서 만든 코드입니다. 풀카운트를 업데이트해 주세요.',
  jsonTooDeep: ({ limit }) => `JSON이 너무 깊이 중첩되어 있습니다. ${limit}단계까지 읽을 수 있습니다.`,
  noSuchPlay: '기록에 없는 게임입니다.',
  noSuchDay: '그날의 문제는 없습니다.',
  listGone: '이 컴퓨터에 없는 단어장입니다.',
  cancelled: '취소했습니다.',
  needsDesktop: '데스크톱 앱에서만 할 수 있습니다.',
  badCall: '요청이 올바르지 않거나 너무 큽니다.',
  disconnected: '풀카운트가 꺼져 있습니다. 다시 실행한 뒤 새 주소를 열어 주세요.',
  unexpected: ({ detail }) => `문제가 생겼습니다: ${detail}`,
  tooFewWords: '이 단어장은 단어 수가 판 수보다 적습니다.',
  noCodeForRules: '이 규칙은 도전 코드로 만들 수 없습니다.',
  fillIn: '빈칸을 채워 주세요.',
  sameNames: '두 사람의 이름을 서로 다르게 적어 주세요.',
})
