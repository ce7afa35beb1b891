import {
  headingsIn,
  leadingRemark,
  leadingScore,
  type Heading,
  type WrittenDaily,
} from '../friends/daily-text'
import { MOST_GUESSES } from '../play/play'
import {
  hasTime,
  isHarmless,
  isHarmlessTail,
  isNameAlone,
  isPastedFrame,
  mayChangeSender,
} from './message-frames'
import { headersIn, leadingSquares, rowsOf, type Header, type SharedResult } from './share-text'
import { UNNAMED, GUESS_LIMIT, SOURCE_FACTS } from './sources'

/** A line of a text, with plain spaces and nothing invisible. */
export interface MessageLine {
  text: string
  /** Its number in the file. */
  line: number
  /** Set on the first line of a chat's message. Null if the chat's app wrote it. */
  sender?: string | null
}

/** A result as it was written, which may contradict itself. */
export interface Share {
  result: SharedResult
  sender: string
  line: number
  /** The text before an unnamed one, by which a player may know it for their own. */
  lead: string
}

/** A result of one of our own games. `line` is that of its heading, which a whole day's results share. */
export type DailyShare = WrittenDaily & Pick<Share, 'sender' | 'line'>

export interface ShareListener {
  addShare(share: Share): void
  addDaily(share: DailyShare): void
  /** Hears of a line that may tell of a sender or a time. */
  addSign(sign: MessageLine): void
}

/** A square or two at the start of a line are chatter. */
const SHORTEST_ROW = 3
/** A frame or a name lies within this much of a line. */
const LONGEST_ASIDE = 400
/** A score, or the rows that are on one line. */
const LONGEST_PART = 2000
const LEAD = { lines: 3, length: 80 }

/**
 * Finds the share texts in lines that come one at a time. All other text is an aside, and is only asked whether it
 * says something of whose they are.
 */
export class ShareFinder {
  private sender: string | null = UNNAMED
  /** The latest share, while rows may still follow. */
  private open?: Share
  private openDaily?: DailyShare
  /** The heading of one of our own texts, while scores may still follow. */
  private under?: { heading: Heading; line: number }
  /** An aside that could be a name. It is a sign once a share text follows it. */
  private possibleName?: MessageLine
  private lead: string[] = []
  /** A name after a message's own share text may head somebody else's. */
  private hasShared = false

  constructor(private readonly listener: ShareListener) {}

  read(line: MessageLine): void {
    const { text, sender } = line
    if (sender !== undefined) this.beginMessage(line, sender)
    if (text.trim() === '') return
    let at = this.takeRows(text, SHORTEST_ROW) || this.takeDailies(text)
    if (at === 0) this.close()
    for (const header of openingsIn(text)) {
      this.readLeadIn(line, asideOf(text.slice(at, header.start)))
      at = header.end + ('result' in header ? this.beginShare(header, line) : this.beginDailies(header, line))
    }
    if (at > 0) this.readTail(line, asideOf(text.slice(at)))
    else if (sender === undefined) this.readAside(line, asideOf(text))
  }

  /** Ends the share whose rows were being read. Call it after the last line too. */
  close(): void {
    if (this.open) this.listener.addShare(this.open)
    if (this.openDaily) this.listener.addDaily(this.openDaily)
    this.open = this.openDaily = undefined
  }

  private beginMessage(line: MessageLine, sender: string | null): void {
    this.close()
    this.sender = sender
    this.under = undefined
    this.hasShared = false
    this.lead = []
    this.listener.addSign(line)
  }

  /** Gives the text that led up to the result that begins here. */
  private beginResult(): string {
    const lead = this.lead.join(' ')
    this.close()
    if (this.possibleName) this.listener.addSign(this.possibleName)
    this.lead = []
    this.hasShared = true
    return lead
  }

  /** Gives the length of the rows that follow on the header's own line. */
  private beginShare({ result, end }: Header, { text, line }: MessageLine): number {
    const lead = this.beginResult()
    if (this.sender !== null) this.open = { result, sender: this.sender, line, lead }
    return this.takeRows(text.slice(end), SOURCE_FACTS[result.source].width)
  }

  /** Gives the length of what it took. */
  private takeRows(text: string, fewestSquares: number): number {
    if (!this.open) return 0
    const { marks, length } = leadingSquares(text)
    if (marks.length < fewestSquares) return 0
    const { rows, source } = this.open.result
    if (rows.length <= GUESS_LIMIT) rows.push(...rowsOf(marks, SOURCE_FACTS[source].width))
    return length
  }

  private beginDailies(
    { heading, end }: { heading: Heading; end: number },
    { text, line }: MessageLine,
  ): number {
    this.close()
    this.under = { heading, line }
    return this.takeDailies(text.slice(end))
  }

  /** Takes the scores, remarks and rows of our own text that a line begins with, and gives their length. */
  private takeDailies(text: string): number {
    for (let at = 0; ;) {
      const rest = text.slice(at, at + LONGEST_PART)
      const length = this.takeScore(rest) || this.takeDailyRows(rest)
      if (length === 0) return at
      at += length
    }
  }

  private takeScore(text: string): number {
    const { under, sender } = this
    const found = under && leadingScore(under.heading, text)
    if (!found) return 0
    this.beginResult()
    if (sender !== null) this.openDaily = { ...found.written, sender, line: under.line }
    if ('title' in under.heading) this.under = undefined
    return found.length
  }

  private takeDailyRows(text: string): number {
    if (!this.openDaily) return 0
    const [{ marks, length }, { daily, result }] = [leadingSquares(text), this.openDaily]
    if (marks.length < SHORTEST_ROW) return leadingRemark(text)
    if (daily && result.rows.length <= MOST_GUESSES) result.rows.push(...rowsOf(marks, daily.width))
    return length
  }

  /** The first line of a message is its sender's, whatever it says, unless another message was pasted there. */
  private readLeadIn(line: MessageLine, aside: string): void {
    if (line.sender === undefined || isPastedFrame(aside)) this.readAside(line, aside)
  }

  private readTail(line: MessageLine, aside: string): void {
    if (isHarmlessTail(aside)) return
    this.listener.addSign(this.possibleName ?? line)
    if (hasTime(aside)) this.sender = UNNAMED
  }

  private readAside(line: MessageLine, aside: string): void {
    if (aside === '') return
    const headsAnother = this.sender && this.hasShared && isNameAlone(aside)
    if (headsAnother || mayChangeSender(aside)) this.loseSender(line)
    if (this.sender !== UNNAMED) return
    if (!this.possibleName && !isHarmless(aside)) this.possibleName = line
    this.lead = [...this.lead, aside.slice(0, LEAD.length)].slice(-LEAD.lines)
  }

  private loseSender(line: MessageLine): void {
    this.sender = UNNAMED
    this.listener.addSign(this.possibleName ?? line)
  }
}

/** Where share texts begin in a line, other games' and our own. */
function openingsIn(text: string): (Header | ReturnType<typeof headingsIn>[number])[] {
  const headers = text.includes('/6') ? headersIn(text) : []
  return [...headers, ...headingsIn(text)].sort((one, other) => one.start - other.start)
}

function asideOf(text: string): string {
  return text.slice(0, LONGEST_ASIDE).trim()
}
