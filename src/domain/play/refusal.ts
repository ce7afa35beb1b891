/** A guess that isn't a number or word of the right shape. */
export type ShapeRefusal =
  | { code: 'empty' | 'notDigits' | 'zeroNotAllowed' | 'notLetters' }
  | { code: 'differentWords'; count: number }
  | { code: 'tooShort' | 'tooLong'; length: number; unit: 'digit' | 'letter' | 'jamo' }
  | { code: 'repeatedDigit'; digit: string }
  | { code: 'outOfRange'; lowest: number; highest: number }

/** A clue that a guess ignores. Places count from 1. The letter's capital depends on its `language`. */
export type BrokenClue = { language?: string } & (
  | { code: 'keepPlace' | 'notInPlace'; letter: string; place: number }
  | { code: 'useLetter' | 'tooManyCopies'; letter: string; count: number }
)

/** Why a move wasn't accepted. It is worded only at the edge, in `messages`. */
export type Refusal =
  | ShapeRefusal
  | BrokenClue
  | { code: 'notInList'; nounsOnly?: boolean }
  | { code: 'mostGuesses'; limit: number }
  | { code: 'alreadyGuessed' | 'playOver' | 'notBegun' | 'notFinished' | 'cannotRaise' }
  | { code: 'notYourTurn' | 'answerFirst' | 'impossibleAnswer' }
