import type { CoachLine, TableView } from '../../bridge/calls/friends'
import type { Messages } from '../../messages'
import { sharedLines, tableTitle, type SharedLine } from '../../messages/table'

/* The table as a scoreboard, in a size that a phone's chat shows whole. */

const WIDTH = 540
const SHARPNESS = 2
const MARGIN = 24
const ROW = 46
const TOP = 104
const COLUMNS = { rank: 44, name: 76, average: 336, played: 408, daysWon: 480 }
const NAME_WIDTH = 216

type Colour = 'panel' | 'cell' | 'chalk' | 'dim' | 'exist' | 'on-lamp' | 'panel-line'

interface Lettering {
  size: number
  weight?: number
  colour?: Colour
  align?: CanvasTextAlign
  /** A longer text is cut short. */
  width?: number
}

class Scoreboard {
  private readonly style = getComputedStyle(document.body)

  constructor(private readonly pen: OffscreenCanvasRenderingContext2D) {
    pen.scale(SHARPNESS, SHARPNESS)
    pen.textBaseline = 'middle'
  }

  private use(colour: Colour): void {
    this.pen.fillStyle = this.style.getPropertyValue(`--${colour}`)
  }

  fill(colour: Colour, x: number, y: number, width: number, height: number, radius = 0): void {
    this.use(colour)
    this.pen.beginPath()
    this.pen.roundRect(x, y, width, height, radius)
    this.pen.fill()
  }

  write(
    text: string,
    x: number,
    y: number,
    { size, weight = 600, colour = 'chalk', align = 'center', width = Infinity }: Lettering,
  ): void {
    Object.assign(this.pen, { font: `${weight} ${size}px ${this.style.fontFamily}`, textAlign: align })
    this.use(colour)
    let shown = text
    for (const letters = [...text]; this.pen.measureText(shown).width > width && letters.pop();)
      shown = `${letters.join('')}…`
    this.pen.fillText(shown, x, y)
  }

  line({ rank, name, played, average, daysWon }: SharedLine, top: number): void {
    const [y, colour] = [top + ROW / 2, daysWon === undefined ? 'dim' : 'chalk'] as const
    this.fill('panel-line', MARGIN, top, WIDTH - 2 * MARGIN, 1)
    if (daysWon !== undefined) {
      this.fill(rank === 1 ? 'exist' : 'cell', COLUMNS.rank - 16, y - 16, 32, 32, 16)
      this.write(String(rank ?? '–'), COLUMNS.rank, y, {
        size: 17,
        weight: 800,
        colour: rank === 1 ? 'on-lamp' : colour,
      })
      this.write(String(daysWon), COLUMNS.daysWon, y, { size: 18 })
    }
    this.write(name, COLUMNS.name, y, { size: 20, weight: 700, colour, align: 'left', width: NAME_WIDTH })
    this.write(average, COLUMNS.average, y, { size: 22, weight: 800, colour })
    this.write(String(played), COLUMNS.played, y, { size: 18, colour })
  }
}

export async function tablePicture(
  messages: Messages,
  table: TableView,
  coach: CoachLine | null,
): Promise<Blob> {
  const { friends, stats, app } = messages
  const [{ lines, more }, title] = [sharedLines(messages, table, coach), tableTitle(messages, table)]
  const heads = { average: friends.average, played: stats.played, daysWon: friends.daysWon }
  const rest = more > 0 ? friends.andMore(more) : ''
  // The typeface comes in parts, and a canvas doesn't wait for them.
  const words = [title, app.name, rest, '–…', ...Object.values(heads), ...lines.map(({ name }) => name)]
  await document.fonts.load(`1em ${getComputedStyle(document.body).fontFamily}`, words.join(''))

  const height = TOP + (lines.length + 1) * ROW
  const canvas = new OffscreenCanvas(WIDTH * SHARPNESS, height * SHARPNESS)
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('There is no canvas to draw on')
  const board = new Scoreboard(pen)
  board.fill('panel', 0, 0, WIDTH, height)
  board.write(title, MARGIN, 42, { size: 22, weight: 800, align: 'left', width: WIDTH - 2 * MARGIN })
  for (const column of ['average', 'played', 'daysWon'] as const)
    board.write(heads[column], COLUMNS[column], TOP - 16, { size: 13, colour: 'dim' })
  lines.forEach((line, place) => board.line(line, TOP + place * ROW))
  board.write(rest, COLUMNS.name, height - ROW / 2, { size: 14, colour: 'dim', align: 'left' })
  board.write(app.name, WIDTH - MARGIN, height - ROW / 2, { size: 14, colour: 'dim', align: 'right' })
  return canvas.convertToBlob()
}
