import { expect, test } from 'vitest'
import { placeOn } from './placement'

const area = (x: number, y: number, width: number, height: number) => ({ x, y, width, height })
const [PRIMARY, LEFT, SMALL] = [area(0, 30, 1920, 1050), area(-1280, 0, 1280, 1024), area(0, 0, 1024, 600)]
const CENTRED = area(370, 165, 1180, 780)

test.each([
  ['a first start', [PRIMARY, LEFT], undefined, CENTRED],
  ['a first start on a small screen', [SMALL], undefined, SMALL],
  ['a place on the second screen', [PRIMARY, LEFT], area(-1000, 50, 800, 600), area(-1000, 50, 800, 600)],
  ['a screen that is gone', [PRIMARY], area(-1000, 50, 800, 600), area(0, 50, 800, 600)],
  ['a window across two screens', [PRIMARY, LEFT], area(-700, 50, 800, 600), area(-800, 50, 800, 600)],
  ['a window larger than its screen', [SMALL], area(100, 100, 1500, 900), SMALL],
  ['a garbled place', [PRIMARY], { x: 'left', y: 0, width: 800, height: 600 }, CENTRED],
  ['a place with no size', [PRIMARY], area(10, 40, 0, -5), CENTRED],
])('places the window after %s', (_name, screens, saved, place) =>
  expect(placeOn(screens, saved)).toEqual(place),
)
