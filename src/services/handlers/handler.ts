import type { Call, InputOf, OutputOf } from '../../bridge/calls/call'
import type { CallFile } from '../call-file'

/** A handler gives its reply, or throws a `ProblemError`. */
export type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (
    input: InputOf<Calls[Name]>,
    file: CallFile,
  ) => OutputOf<Calls[Name]> | Promise<OutputOf<Calls[Name]>>
}
