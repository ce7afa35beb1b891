import { grouped } from '../wording'

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`
}

export function guesses(count: number): string {
  return counted(count, 'guess', 'guesses')
}

export function times(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${count} times`
}
