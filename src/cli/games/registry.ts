/* One line for each game. */

export { baseball } from './baseball/command'
export { word } from './word/command'
