export interface Area {
  x: number
  y: number
  width: number
  height: number
}

export const USUAL_SIZE = { width: 1180, height: 780 }

function overlap(a: Area, b: Area): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, across) * Math.max(0, down)
}

function isArea(value: unknown): value is Area {
  const { x, y, width, height } = Object(value)
  return [x, y, width, height].every(Number.isInteger) && width > 0 && height > 0
}

/** Where the window was, moved and shrunk as needed to lie on one screen. The primary screen comes first. */
export function placeOn(screens: readonly Area[], saved: unknown): Area {
  const known = isArea(saved) ? saved : undefined
  const screen = known ? [...screens].sort((a, b) => overlap(b, known) - overlap(a, known))[0] : screens[0]
  const width = Math.min((known ?? USUAL_SIZE).width, screen.width)
  const height = Math.min((known ?? USUAL_SIZE).height, screen.height)
  const within = (wanted: number | undefined, start: number, slack: number): number =>
    Math.min(Math.max(wanted ?? start + Math.floor(slack / 2), start), start + slack)
  const x = within(known?.x, screen.x, screen.width - width)
  return { x, y: within(known?.y, screen.y, screen.height - height), width, height }
}
