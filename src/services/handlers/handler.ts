import type { Call, InputOf, OutputOf } from '../../bridge/calls/call'

/** A handler gives its reply, or throws a `ProblemError`. `path` is the file of a call that opens or saves one. */
export type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (
    input: InputOf<Calls[Name]>,
    path: string,
  ) => OutputOf<Calls[Name]> | Promise<OutputOf<Calls[Name]>>
}
