import type { BackupProblem, Recovery } from '../../bridge/calls/backup'
import { dayOf } from '../../domain/days'
import type { PlayFault } from '../../domain/play/audit'
import type { FieldFault } from '../../domain/schemas'
import type * as en from '../en'
import { grouped, printable, sentences, worded, type Wording } from '../wording'
import { dates } from './grammar'
import { players } from './players'
import { refusal } from './refusals'

function holdings(plays: number, others: number): string {
  return `${grouped(plays)}판${others ? `과 그 밖의 기록 ${grouped(others)}건` : ''}`
}

export const backup: typeof en.backup = {
  data: '내 기록',
  dataHelp:
    '모든 추측은 입력하는 즉시 이 컴퓨터에 저장됩니다. 백업을 가져오면 지금 기록에 합쳐지고, 아무것도 지워지지 않습니다.',
  exportJson: '백업 내보내기…',
  exportCsv: 'CSV로 내보내기…',
  import: '백업 가져오기…',
  working: '처리하는 중…',
  exported: ({ plays, path, player }) =>
    `${player ? `${printable(players.nameOf(player))}의 기록 ` : ''}${grouped(plays)}판을 내보냈습니다: ${path}`,
  imported: ({ added, updated, unchanged, lists, others, restored, forked }) =>
    sentences(
      `${lists ? `단어장 ${lists}개와 ` : ''}${grouped(added)}판을 추가했습니다. 갱신 ${grouped(updated)}판, 이미 있던 기록 ${grouped(unchanged)}판.`,
      others && `훈련 기록과 다른 게임·친구의 결과 ${grouped(others)}건도 추가했습니다.`,
      restored && `그중 ${grouped(restored)}건은 지웠던 기록을 되살린 것입니다.`,
      forked && `두 갈래로 나뉜 게임이나 단어장 ${grouped(forked)}건은 양쪽을 모두 남겼습니다.`,
    ),
  reset: '기록 초기화…',
  resetQuestion: '기록과 통계를 초기화할까요?',
  resetHelp:
    '게임과 훈련 기록, 다른 게임에서 가져온 결과와 친구들의 결과가 모두 지워집니다. 먼저 백업을 저장하므로 언제든 여기서 되돌릴 수 있습니다. 단어장과 설정은 그대로 남습니다.',
  resetReaches: '초기화와 되돌리기는 기록을 맞추는 다른 컴퓨터에도 적용됩니다.',
  resetConfirm: '백업하고 초기화',
  resetDone: (path) => `기록을 초기화했습니다. 백업 위치: ${path}`,
  resets: '되돌릴 수 있는 초기화',
  pastReset: ({ at, plays, others }) => `${dates.moment(at)}에 초기화 · ${holdings(plays, others)}`,
  undo: '되돌리기',
  undone: ({ added, updated, others = 0 }) =>
    `초기화를 되돌려 ${holdings(added + updated, others)}을 되살렸습니다.`,
  showFolder: '데이터 폴더 보기',
  unprotected: ({ code }) =>
    `게임은 저장되고 있지만, ${code === 'diskFull' ? '디스크가 가득 차서 안전 사본을 만들지 못했습니다. 공간을 비우면' : '폴더가 잠겼거나 디스크 오류로 안전 사본을 만들지 못했습니다. 이를 해결하면'} 알아서 다시 만듭니다.`,
}

const NOT_IMPORTED = '아무것도 가져오지 않았습니다.'

const playFault = worded<PlayFault | FieldFault>({
  badSecret: ({ secret, why }) => `정답(${secret})이 규칙에 어긋납니다. ${refusal(why)}`,
  badGuess: ({ turn, guess, why }) => `${turn}번째 추측(${guess})이 규칙에 어긋납니다. ${refusal(why)}`,
  tooManyGuesses: ({ limit }) => `추측 횟수가 규칙에서 정한 ${limit}번을 넘습니다.`,
  mostGuesses: ({ limit }) => `추측이 한도인 ${grouped(limit)}번을 넘습니다.`,
  guessAfterWin: '정답을 맞힌 뒤에도 추측이 있습니다.',
  gaveUpAfterEnd: '이미 끝난 게임을 포기한 것으로 되어 있습니다.',
  impossibleDuel: '대결에서 상대 쪽 기록의 앞뒤가 맞지 않습니다.',
  missingField: ({ field }) => `${field} 항목이 없습니다.`,
  badField: ({ field, value }) =>
    value ? `${field} 항목의 값(${value})이 올바르지 않습니다.` : `${field} 항목이 없습니다.`,
})

const STOPS = {
  diskFull: '디스크가 가득 차서 멈췄습니다. 공간을 비운 뒤',
  diskError: '디스크 오류로 멈췄습니다. 남은 공간을 확인한 뒤',
  readOnly: '파일이 읽기 전용이거나 다른 프로그램이 쓰고 있어서 멈췄습니다. 이를 해결한 뒤',
}

export const backupProblems: Wording<BackupProblem> = {
  notBackup: `풀카운트 백업 파일이 아닙니다. ${NOT_IMPORTED}`,
  backupIsCsv: 'CSV 파일은 스프레드시트용이라 가져올 수 없습니다. JSON 백업을 골라 주세요.',
  backupNotUnicode: `백업이 옛 인코딩으로 저장되어 있어 글자가 깨질 수 있습니다. UTF-8로 다시 저장해 주세요. ${NOT_IMPORTED}`,
  backupCutOff: `백업 파일이 중간에 잘려 있습니다. ${NOT_IMPORTED}`,
  backupSyntax: ({ detail }) => `백업 파일의 JSON 형식이 깨져 있습니다(${detail}). ${NOT_IMPORTED}`,
  backupNewer: ({ version }) =>
    `상위 버전에서 만든 백업입니다(형식 ${version}). 풀카운트를 업데이트해 주세요.`,
  badPlay: ({ number, id, fault }) =>
    `${number}번째 기록${id ? `(${printable(id)})` : ''}이 올바르지 않습니다. ${printable(playFault(fault))} ${NOT_IMPORTED}`,
  badList: ({ number, fault }) =>
    `백업의 ${number}번째 단어장이 손상되었습니다. ${printable(playFault(fault))} ${NOT_IMPORTED}`,
  badBackup: ({ fault }) => `백업 파일이 손상되었습니다. ${printable(playFault(fault))} ${NOT_IMPORTED}`,

  diskFull: ({ path }) => `디스크가 가득 차서 저장하지 못했습니다. 공간을 비우고 다시 해 보세요. (${path})`,
  readOnly: ({ path }) => `읽기 전용이거나 잠겨 있어서 저장하지 못했습니다. (${path})`,
  noFolder: ({ path }) => `폴더가 없거나 파일과 폴더의 이름이 겹쳐서 저장하지 못했습니다. (${path})`,
  diskError: ({ path }) => `디스크 오류로 저장하지 못했습니다. 남은 공간을 확인해 주세요. (${path})`,
  storeBusy: ({ path }) =>
    `다른 프로그램이 기록 파일을 사용하고 있습니다. 잠시 뒤에 다시 해 보세요. (${path})`,
  storeNewer: ({ path }) =>
    `상위 버전에서 저장한 기록입니다. 풀카운트를 업데이트해 주세요. 파일은 그대로 두었습니다. (${path})`,
  storeDamaged: ({ path }) => `기록 파일이 손상되었습니다. 다시 시작하면 복구합니다. (${path})`,
  recoveryStopped: ({ cause, path }) =>
    `기록을 복구하다가 ${STOPS[cause]} 다시 하면 이어서 복구합니다. 파일은 모두 그대로 있습니다. (${path})`,
  historyTooLarge: ({ limitMb }) =>
    `기록이 한도인 ${limitMb}MB를 넘게 되어 저장하지 않았습니다. 너무 큰 백업은 다시 가져올 수 없기 때문입니다. 큰 단어장을 지우고 다시 해 보세요.`,
  ownDatabase: '기록이 저장된 곳입니다. 다른 이름을 골라 주세요.',
  noDataFolder: ({ folder }) => `데이터 폴더가 없어서 아무것도 내보내지 않았습니다. (${folder})`,
  emptyOverFile: ({ file }) =>
    `기록이 비어 있어서 기존 파일을 덮어쓰지 않았습니다. 플레이어를 확인하거나 다른 이름을 골라 주세요. (${file})`,
}

function mending({ mendedFrom, snapshotAt, plays }: Recovery): string {
  const restored = `${plays === undefined ? '' : `${grouped(plays)}판을 `}복구했습니다.`
  if (mendedFrom === 'journal') return `안전 사본으로 ${restored}`
  if (snapshotAt) return `${dates.day(dayOf(snapshotAt))}의 스냅숏으로 ${restored}`
  return `안전 사본이 없어서, 읽을 수 있는 부분으로 ${restored}`
}

export const recovery: typeof en.recovery = (told) =>
  sentences(
    told.mendedFrom === 'database'
      ? '기록의 안전 사본 일부가 손상되어 다시 만들었습니다. 잃어버린 기록은 없습니다.'
      : `기록 파일이 ${told.damagedFile ? '손상되어' : '사라져'} 있었습니다. ${mending(told)}`,
    told.mayLack && '일부 기록은 빠졌을 수 있습니다.',
    told.damagedFile && `손상된 파일은 다음 위치에 보관했습니다: ${told.damagedFile}`,
  )
