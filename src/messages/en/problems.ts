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
  noCode: 'There is no challenge code in this text. A code begins with FC.',
  codeMistyped: 'This code is mistyped or incomplete. Check it, or ask for it again.',
  codeNewer: 'This code was made by a newer version of Full Count. Update to play it.',
  jsonTooDeep: ({ limit }) => `The JSON is nested too deeply: the limit is ${limit} levels.`,
  noSuchPlay: 'This play is no longer in the history.',
  noSuchDay: 'There is no daily puzzle for that day.',
  listGone: 'This word list isn’t on this computer.',
  cancelled: 'Cancelled.',
  needsDesktop: 'Only the desktop app can do this.',
  badCall: 'The request was malformed or too large.',
  disconnected: 'Full Count is no longer running. Start it again and open its new address.',
  unexpected: ({ detail }) => `Something went wrong: ${detail}`,
  tooFewWords: 'This list has fewer words than there are boards.',
  noCodeForRules: 'These rules can’t be put into a challenge code.',
  fillIn: 'Fill in this field first.',
  sameNames: 'Give the two players different names.',
})
