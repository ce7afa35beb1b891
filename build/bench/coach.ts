import { benchPeer, type PeerOptions } from './coach-peer'
import { benchSpeed } from './coach-speed'
import { benchStrength } from './coach-strength'

/** `answers` and `guesses` are the paths of the benchmark lists; `peer` and `standIn` are commands. */
export async function benchCoach(options: PeerOptions): Promise<void> {
  benchPeer(options)
  await benchSpeed()
  benchStrength(options)
}
