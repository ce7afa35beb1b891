import type { FieldFault, Problem } from '../../bridge/problems'
import type { PlayFault } from '../../domain/play/audit'
import { dayOf } from '../../domain/days'
import type * as en from '../en'
import { capitals, grouped, worded } from '../wording'
import { dates } from './dates'
import { nth, tileWith } from './grammar'

const UNITS = {
  digit: (length: number): string => `숫자 ${length}개를`,
  letter: (length: number): string => `${length}글자를`,
  jamo: (length: number): string => `자모 ${length}개를`,
}
const NOT_IMPORTED = '아무것도 가져오지 않았습니다.'

const playFault = worded<PlayFault | FieldFault>({
  badSecret: ({ secret, why }) => `정답(${secret})이 규칙에 어긋납니다. ${problem(why)}`,
  badGuess: ({ turn, guess, why }) => `${turn}번째 추측(${guess})이 규칙에 어긋납니다. ${problem(why)}`,
  tooManyGuesses: ({ limit }) => `추측 횟수가 규칙에서 정한 ${limit}번을 넘습니다.`,
  guessAfterWin: '정답을 맞힌 뒤에도 추측이 있습니다.',
  gaveUpAfterEnd: '이미 끝난 게임을 포기한 것으로 되어 있습니다.',
  impossibleDuel: '대결에서 컴퓨터 쪽 기록의 앞뒤가 맞지 않습니다.',
  missingField: ({ field }) => `${field} 항목이 없습니다.`,
  badField: ({ field, value }) =>
    value ? `${field} 항목의 값(${value})이 올바르지 않습니다.` : `${field} 항목이 없습니다.`,
})

export const problem: typeof en.problem = worded<Problem>({
  empty: '입력한 내용이 없습니다.',
  notDigits: '숫자만 입력해 주세요.',
  zeroNotAllowed: '0은 쓸 수 없습니다. 1부터 9까지만 입력해 주세요.',
  notLetters: '이 게임의 자판에 있는 글자만 입력해 주세요.',
  tooShort: ({ length, unit }) => `너무 짧습니다. ${UNITS[unit](length)} 입력해 주세요.`,
  tooLong: ({ length, unit }) => `너무 깁니다. ${UNITS[unit](length)} 입력해 주세요.`,
  repeatedDigit: ({ digit }) => `${tileWith(digit, '이')} 중복됩니다. 서로 다른 숫자를 입력해 주세요.`,
  keepPlace: ({ letter, place }) => `${nth(place)} 칸은 ${capitals(letter)} 그대로 두어야 합니다.`,
  notInPlace: ({ letter, place }) => `${tileWith(letter, '은')} ${nth(place)} 칸에 올 수 없습니다.`,
  useLetter: ({ letter, count }) =>
    `${tileWith(letter, '을')} ${count > 1 ? `${count}번` : '꼭'} 넣어야 합니다.`,
  tooManyCopies: ({ letter, count }) =>
    `${tileWith(letter, '은')} 정답에 ${count ? `${count}번만 들어갑니다` : '없습니다'}.`,
  notInList: '단어장에 없는 단어입니다.',
  alreadyGuessed: '이미 입력한 답입니다.',
  playOver: '이미 끝난 게임입니다.',
  notBegun: '먼저 한 번 추측해 보세요.',
  cannotRaise: '시작한 게임의 난이도는 올릴 수 없습니다.',
  notYourTurn: '먼저 컴퓨터의 추측을 판정해 주세요.',
  impossibleAnswer: '지금까지의 판정을 모두 만족하는 숫자가 없습니다. 이번 판정과 앞선 판정을 확인해 주세요.',

  noCode: '도전 코드를 찾지 못했습니다. 코드는 FC로 시작합니다.',
  codeMistyped: '코드가 틀렸거나 일부가 빠졌습니다. 다시 확인해 주세요.',
  codeNewer: '상위 버전에서 만든 코드입니다. 풀카운트를 업데이트해 주세요.',

  fileMissing: '파일을 찾을 수 없습니다.',
  fileUnreadable: '파일을 읽을 수 없습니다. 폴더가 아닌지, 읽기 권한이 있는지 확인해 주세요.',
  fileEmpty: '파일이 비어 있습니다.',
  fileTooLarge: ({ limitMb }) => `파일이 너무 큽니다. ${limitMb} MB까지 읽을 수 있습니다.`,
  fileBinary: '텍스트 파일이 아닙니다. 텍스트나 CSV 형식으로 저장해 주세요.',
  noUsableWord:
    '파일에 쓸 수 있는 단어가 없습니다. 단어는 4~8글자여야 하고, 길이를 골랐다면 그 길이여야 합니다.',
  tooManyEntries: ({ limit }) => `항목이 너무 많습니다. ${grouped(limit)}개까지 읽을 수 있습니다.`,

  notBackup: `풀카운트 백업 파일이 아닙니다. ${NOT_IMPORTED}`,
  backupIsCsv: 'CSV 파일은 스프레드시트용이라 가져올 수 없습니다. JSON 백업을 골라 주세요.',
  backupCutOff: `백업 파일이 중간에 잘려 있습니다. ${NOT_IMPORTED}`,
  backupSyntax: ({ detail }) => `백업 파일의 JSON 형식이 깨져 있습니다(${detail}). ${NOT_IMPORTED}`,
  backupNewer: ({ version }) =>
    `상위 버전에서 만든 백업입니다(형식 ${version}). 풀카운트를 업데이트해 주세요.`,
  badPlay: ({ number, id, fault }) =>
    `${number}번째 기록${id ? `(${id})` : ''}이 올바르지 않습니다. ${playFault(fault)} ${NOT_IMPORTED}`,
  badList: ({ number, fault }) =>
    `백업의 ${number}번째 단어장이 손상되었습니다. ${playFault(fault)} ${NOT_IMPORTED}`,
  badBackup: ({ fault }) => `백업 파일이 손상되었습니다. ${playFault(fault)} ${NOT_IMPORTED}`,

  diskFull: ({ path }) => `디스크가 가득 차서 저장하지 못했습니다. 공간을 비우고 다시 해 보세요. (${path})`,
  readOnly: ({ path }) => `읽기 전용이거나 잠겨 있어서 저장하지 못했습니다. (${path})`,
  noFolder: ({ path }) => `폴더가 없거나 파일과 폴더의 이름이 겹쳐서 저장하지 못했습니다. (${path})`,
  diskError: ({ path }) => `디스크 오류로 저장하지 못했습니다. 남은 공간을 확인해 주세요. (${path})`,
  storeBusy: ({ path }) =>
    `다른 프로그램이 기록 파일을 사용하고 있습니다. 잠시 뒤에 다시 해 보세요. (${path})`,
  storeNewer: ({ path }) =>
    `상위 버전에서 저장한 기록입니다. 풀카운트를 업데이트해 주세요. 파일은 그대로 두었습니다. (${path})`,
  storeDamaged: ({ path }) =>
    `기록 파일이 손상되었습니다. 다시 시작하면 최근 스냅숏으로 복구합니다. (${path})`,
  ownDatabase: '기록이 저장된 파일입니다. 다른 이름을 골라 주세요.',

  noSuchPlay: '기록에 없는 게임입니다.',
  noSuchDay: '그날의 문제는 없습니다.',
  notFinished: '복기는 게임이 끝난 뒤에 볼 수 있습니다.',
  listGone: '이 컴퓨터에 없는 단어장입니다.',
  noSecretFits: '이 단서에 모두 맞는 정답은 없습니다.',
  cancelled: '취소했습니다.',
  needsDesktop:
    '브라우저에서는 파일 창을 열 수 없습니다. 데스크톱 앱을 이용해 주세요. 내보내기와 가져오기는 full-count 명령으로도 할 수 있습니다.',
  badCall: '요청이 올바르지 않거나 너무 큽니다.',
  disconnected: '풀카운트가 꺼져 있습니다. 다시 실행한 뒤 새 주소를 열어 주세요.',
  unexpected: ({ detail }) => `문제가 생겼습니다: ${detail}`,
})

export const recovery: typeof en.recovery = ({ damagedFile, snapshotAt, salvaged }) =>
  [
    damagedFile ? '기록 파일이 손상되어 있었습니다.' : '기록 파일이 사라져 있었습니다.',
    snapshotAt ? `${dates.day(dayOf(snapshotAt))}의 스냅숏으로 복구했습니다.` : '복구할 스냅숏이 없었습니다.',
    salvaged ? `손상된 파일에서 ${grouped(salvaged)}판을 더 되살렸습니다.` : '',
    damagedFile ? `손상된 파일은 다음 위치에 보관했습니다: ${damagedFile}` : '',
  ]
    .filter(Boolean)
    .join(' ')
