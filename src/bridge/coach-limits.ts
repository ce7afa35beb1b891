/** Only this many of a play's guesses are judged, so that a play of thousands costs no more than a long one. */
export const MOST_JUDGED = 30

/** The most candidates that are named in one list. The rest are counted. */
export const MOST_NAMED = 1000
