import { UNNAMED, type PlayerProblem, type PlayerView } from '../../bridge/calls/players'
import type { Wording } from '../wording'

export const players = {
  title: 'Players',
  help: 'Sharing this computer? Each player has their own history, settings and word lists.',
  nameOf: ({ name, number }: PlayerView): string => name ?? `${UNNAMED.en} ${number}`,
  switcher: 'Who is playing',
  playing: 'Playing',
  play: 'Play',
  playAs: (name: string): string => `Play as ${name}`,
  guest: 'Guest',
  guestHelp: 'Nothing is kept.',
  playAsGuest: 'Play as a guest',
  add: 'Add a player…',
  addTitle: 'Add a player',
  addAction: 'Add',
  name: 'Name',
  beginner: 'Beginner',
  beginnerNow: 'Play as a beginner',
  beginnerHelp: 'Three digits from 1 to 6, four-letter words with a hint of their meaning, and no grades.',
  rename: (name: string): string => `Rename ${name}`,
  renameAction: 'Rename',
  remove: (name: string): string => `Remove ${name}`,
  removeQuestion: (name: string): string => `Remove ${name}?`,
  removeHelp:
    'Their history, settings and word lists are saved to a backup first. To bring them back, add a player and import it.',
  removeAction: 'Back up and remove',
  removed: (name: string, path: string): string => `${name} was removed. The backup is at ${path}`,
  created: (name: string): string => `Added the player ${name}.`,
}

export const playerProblems: Wording<PlayerProblem> = {
  playerGone: 'This player has been removed, so nothing more is saved for them. Choose who is playing.',
  lastPlayer: 'The only player can’t be removed. Reset the history instead.',
  badPlayerName: ({ longest }) => `A player’s name needs 1 to ${longest} characters.`,
  nameTaken: ({ name }) => `There is already a player called ${name}.`,
  noSuchPlayer: ({ name, names }) =>
    `There is no player called “${name}”.${names.length > 0 ? ` The named players are: ${names.join(', ')}` : ''}`,
}
