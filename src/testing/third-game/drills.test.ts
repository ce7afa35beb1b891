import { expect, test } from 'vitest'
import { App } from '../app'
import { NOON } from '../plays'
import { colours } from './game'

test('it has drills that can be answered, and a lesson', async () => {
  const app = new App()
  await app.travelTo(NOON)
  const drills = await app.ask('extraDrills', { game: 'colours', language: 'en' })
  expect(drills).toHaveLength(3)
  for (const { id } of drills) {
    const { solution, steps, coachs } = await app.ask('answerDrill', { id, answer: null })
    expect([solution !== '', steps.length > 0 || coachs !== undefined]).toEqual([true, true])
  }
  const { guidance } = await app.ask('lesson', { rules: colours.defaults, guesses: [] })
  expect(guidance).toMatchObject({ stage: 'explore', remaining: 6 ** 4 })
})
