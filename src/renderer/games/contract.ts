import type { Component } from 'svelte'
import type { PlayView } from '../../bridge/calls/play'
import type { Rules } from '../../domain/games'
import type { Language } from '../../messages/language'
import type { Board, RuleChoices } from '../play/board.svelte'
import type { HalfProps } from '../play/sides'

type Lazy<Props extends object> = () => Promise<{ default: Component<Props> }>

export interface PlayProps {
  board: Board
  view: PlayView
}

export interface ListFieldProps {
  board: Board
  rules: Rules
  onchange(rules: Rules): void
}

export interface RuleFieldsProps {
  rules: Rules
  /** What they are chosen for, since not every variant suits every mode. */
  purpose: NonNullable<Board['choosing']> | 'play' | 'elsewhere'
  onchange(rules: Rules): void
}

/** All that differs between the games' screens. */
export interface GameScreens extends RuleChoices {
  icon: Component
  Rows: Component<PlayProps>
  /** The card beside the board where one side works things out. */
  Notes: Component<HalfProps>
  /** What stands beside the board until the first win, where the rows don't explain themselves. */
  Picture?: Component
  /** Chooses its list, in the picker of rules. */
  listField?: Lazy<ListFieldProps>
  /** The fields of its other rules. */
  ruleFields: Lazy<RuleFieldsProps>
  /** What follows the rules in How to play. */
  help: Lazy<{ view: PlayView }>
  /** Every series that has a daily. */
  dailies(): Rules[]
  /** Where a newcomer who reads `language` begins, if that differs from the game's defaults. */
  firstRules?(language: Language): Rules
  /** Its easiest rules, which the beginner's setting chooses. */
  beginnersRules: Rules
  /** Whether its secrets have meanings to hint at. */
  hasMeanings: boolean
  /** Opens the player's own lists, with a file that was dropped on the window. */
  openLists?(board: Board, file?: File): void
  /** How many guesses a fair player needs, which praise goes by. */
  usualGuesses(view: PlayView): number
  duelsComputer: boolean
  /** Whether the result of a practice offers to quit, as the terminal's game does. */
  offersQuit: boolean
}

/** What a mode's page of choices gets. */
export interface ChoiceProps {
  board: Board
  game: GameScreens
  /** Opens a play, which may be another game's. */
  showPlay(view: PlayView): void
}
