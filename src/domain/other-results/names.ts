/* Apart from the reading of chats, whose patterns take too long to set up at every start. */

export const LONGEST_SENDER = 300

export function withoutControls(text: string): string {
  return text.replace(/[\p{Cc}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu, '')
}

/** A name as it is compared and shown. WhatsApp puts ~ before those who aren't among the contacts. */
export function senderName(written: string): string {
  const plain = withoutControls(written.slice(0, LONGEST_SENDER)).replace(/\s+/g, ' ')
  const name = plain.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC')).normalize('NFC')
  return name.trim().replace(/^~ ?(?=.)/, '')
}

/** The sender of that name. Its case needn't match, unless two differ only in that. */
export function findSender<Named extends { name: string }>(
  senders: readonly Named[],
  name: string,
): Named | undefined {
  const alike = senders.filter((sender) => sender.name.toLowerCase() === name.toLowerCase())
  return alike.length === 1 ? alike[0] : alike.find((sender) => sender.name === name)
}
