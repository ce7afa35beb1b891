export { baseball } from './baseball'
export { word } from './word'
