/* One line for each game. A first start shows the one whose name sorts first. */

export { baseball } from './baseball/game'
export { word } from './word/game'
