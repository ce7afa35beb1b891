/* One line for each game. */

export { baseball } from './baseball/screens'
export { word } from './word/screens'
