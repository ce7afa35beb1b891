;; The solver's two hottest loops, mostly on sixteen scores at once. `npx tsx build/coach/make.ts` assembles this into
;; kernels.json. Each loop has a plain twin in TypeScript that gives the same result.
(module
  (import "coach" "memory" (memory 1))

  ;; Writes the sum of five rows to the one at $to, which may be among them. No score overflows into its neighbour.
  ;; The table begins at byte 200000.
  (func (export "sumRows")
    (param $to i32) (param $a i32) (param $b i32) (param $c i32) (param $d i32) (param $e i32)
    (param $cells i32) (param $cellBytes i32)
    (local $at i32) (local $end i32)
    (local.set $to (i32.mul (local.get $to) (local.get $cellBytes)))
    (local.set $a (i32.mul (local.get $a) (local.get $cellBytes)))
    (local.set $b (i32.mul (local.get $b) (local.get $cellBytes)))
    (local.set $c (i32.mul (local.get $c) (local.get $cellBytes)))
    (local.set $d (i32.mul (local.get $d) (local.get $cellBytes)))
    (local.set $e (i32.mul (local.get $e) (local.get $cellBytes)))
    (local.set $end (i32.mul (local.get $cells) (local.get $cellBytes)))
    (loop $block
      (i32.add (local.get $to) (local.get $at))
      (v128.load offset=200000 (i32.add (local.get $a) (local.get $at)))
      (i32x4.add (v128.load offset=200000 (i32.add (local.get $b) (local.get $at))))
      (i32x4.add (v128.load offset=200000 (i32.add (local.get $c) (local.get $at))))
      (i32x4.add (v128.load offset=200000 (i32.add (local.get $d) (local.get $at))))
      (i32x4.add (v128.load offset=200000 (i32.add (local.get $e) (local.get $at))))
      (v128.store offset=200000)
      (br_if $block (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end)))))

  ;; The rest is the twin of Ranker's inner loop. The memory begins with these, as kernels.ts lays them out:
  ;;      0  floor steps by part size, a byte each      48  out: the rows that the plain loop would have read
  ;;     16  likely steps, their low bytes              64  out: the least floor in each lane
  ;;     32  likely steps, their high bytes             80  out: the least floor of the guesses taken singly
  ;;   1024  the block's scores so far                4096  part sizes by score
  ;;   8192  where each candidate's row starts       40960  floor steps, and from 106496 likely steps, in full

  ;; Passes over the guesses from column $at on that the plain loop would leave, and gives the first that it wouldn't.
  ;; Blocks are judged by the first $blockRows candidates, and a block that is in doubt one guess at a time.
  (func (export "skipGuesses")
    (param $at i32) (param $end i32) (param $rows i32) (param $blockRows i32)
    (param $slack f64) (param $lead f64) (param $rise f64)
    (result i32)
    (local $blockEnd i32) (local $row i32) (local $slot i32) (local $size i32) (local $zero i32)
    (local $floor f64) (local $ahead f64)
    (v128.store (i32.const 48) (v128.const i32x4 0 0 0 0))
    (v128.store (i32.const 64) (v128.const i32x4 -1 -1 -1 -1))
    (f64.store (i32.const 80) (f64.const inf))
    (memory.fill (i32.const 4096) (i32.const 0) (i32.const 1024))
    (block $stop
      (loop $block
        (local.set $at (call $skipBlocks (local.get $at) (local.get $end) (local.get $blockRows)
          (i32.trunc_f64_s (f64.min (local.get $slack) (f64.const 255)))
          (f64.mul (f64.min (local.get $lead) (f64.const 1000)) (f64.const 16384))
          (f64.mul (f64.min (local.get $rise) (f64.const 4)) (f64.const 16384))))
        (local.set $blockEnd (i32.add (local.get $at) (i32.const 16)))
        (loop $guess
          (br_if $stop (i32.eq (local.get $at) (local.get $end)))
          (local.set $floor (local.tee $ahead (f64.const 0)))
          (local.set $row (i32.const 0))
          (local.set $zero (i32.add (local.get $zero) (local.get $rows)))
          (loop $candidate
            (local.set $slot (i32.shl
              (i32.load8_u offset=200000
                (i32.add (local.get $at) (i32.load offset=8192 (i32.shl (local.get $row) (i32.const 2)))))
              (i32.const 2)))
            (local.set $size (i32.sub (i32.load offset=4096 (local.get $slot)) (local.get $zero)))
            (local.set $size (i32.and (local.get $size) (i32.xor (i32.shr_s (local.get $size) (i32.const 31)) (i32.const -1))))
            (i32.store offset=4096 (local.get $slot) (i32.add (i32.add (local.get $zero) (local.get $size)) (i32.const 1)))
            (local.set $size (i32.shl (local.get $size) (i32.const 3)))
            (local.set $floor (f64.add (local.get $floor) (f64.load offset=40960 (local.get $size))))
            (local.set $ahead
              (f64.add (local.get $ahead) (f64.sub (f64.load offset=106496 (local.get $size)) (local.get $rise))))
            (local.set $row (i32.add (local.get $row) (i32.const 1)))
            (if (f64.lt (local.get $floor) (local.get $slack)) (then
              (if (f64.lt (local.get $ahead) (local.get $lead)) (then
                (br_if $candidate (i32.lt_u (local.get $row) (local.get $rows)))
                (br $stop)))
              (f64.store (i32.const 80) (f64.min (f64.load (i32.const 80)) (local.get $floor))))))
          (i32.store (i32.const 48) (i32.add (i32.load (i32.const 48)) (local.get $row)))
          (br_if $guess (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 1))) (local.get $blockEnd))))
        (br $block)))
    (local.get $at))

  ;; Passes over blocks of sixteen guesses, for as long as the plain loop would surely leave all sixteen.
  ;; Floors add up in bytes, and likely costs in units of 1/16384.
  (func $skipBlocks
    (param $at i32) (param $end i32) (param $rows i32) (param $slack i32) (param $lead f64) (param $rise f64)
    (result i32)
    (local $row i32) (local $seen i32) (local $other i32) (local $limit f64)
    (local $scores v128) (local $size v128) (local $low v128) (local $high v128) (local $half v128)
    (local $open v128) (local $floor v128) (local $read v128) (local $over v128) (local $near v128)
    (local $likely0 v128) (local $likely1 v128) (local $likely2 v128) (local $likely3 v128)
    (local $allRead v128) (local $leastFloor v128)
    (local.set $allRead (v128.load (i32.const 48)))
    (local.set $leastFloor (v128.load (i32.const 64)))
    (block $stop
      (loop $block
        (br_if $stop (i32.gt_u (i32.add (local.get $at) (i32.const 16)) (local.get $end)))
        (local.set $open (v128.const i32x4 -1 -1 -1 -1))
        (local.set $floor (local.tee $read (local.tee $likely0 (local.tee $likely1
          (local.tee $likely2 (local.tee $likely3 (v128.const i32x4 0 0 0 0)))))))
        (local.set $row (local.tee $seen (i32.const 0)))
        (local.set $limit (local.get $lead))
        (loop $candidate
          (br_if $stop (i32.eq (local.get $row) (local.get $rows)))
          (local.set $scores
            (v128.load offset=200000 (i32.add (local.get $at) (i32.load offset=8192 (i32.shl (local.get $row) (i32.const 2))))))
          (v128.store offset=1024 (local.get $seen) (local.get $scores))
          (local.set $seen (i32.add (local.get $seen) (i32.const 16)))
          (local.set $row (i32.add (local.get $row) (i32.const 1)))

          ;; The size of the part that the candidate joins. A match is -1, and it matches itself.
          (local.set $size (v128.const i32x4 -1 -1 -1 -1))
          (local.set $other (i32.const 0))
          (loop $earlier
            (local.set $size
              (i8x16.sub (local.get $size) (i8x16.eq (local.get $scores) (v128.load offset=1024 (local.get $other)))))
            (br_if $earlier (i32.lt_u (local.tee $other (i32.add (local.get $other) (i32.const 16))) (local.get $seen))))
          (local.set $size (v128.and (local.get $size) (local.get $open)))
          (br_if $stop (v128.any_true (i8x16.shr_u (local.get $size) (i32.const 4))))

          (local.set $read (i8x16.sub (local.get $read) (local.get $open)))
          (local.set $floor (i8x16.add (local.get $floor) (i8x16.swizzle (v128.load (i32.const 0)) (local.get $size))))
          (local.set $low (i8x16.swizzle (v128.load (i32.const 16)) (local.get $size)))
          (local.set $high (i8x16.swizzle (v128.load (i32.const 32)) (local.get $size)))
          (local.set $half (i8x16.shuffle 0 16 1 17 2 18 3 19 4 20 5 21 6 22 7 23 (local.get $low) (local.get $high)))
          (local.set $likely0 (i32x4.add (local.get $likely0) (i32x4.extend_low_i16x8_u (local.get $half))))
          (local.set $likely1 (i32x4.add (local.get $likely1) (i32x4.extend_high_i16x8_u (local.get $half))))
          (local.set $half
            (i8x16.shuffle 8 24 9 25 10 26 11 27 12 28 13 29 14 30 15 31 (local.get $low) (local.get $high)))
          (local.set $likely2 (i32x4.add (local.get $likely2) (i32x4.extend_low_i16x8_u (local.get $half))))
          (local.set $likely3 (i32x4.add (local.get $likely3) (i32x4.extend_high_i16x8_u (local.get $half))))
          (local.set $open (v128.and (local.get $open) (i8x16.lt_u (local.get $floor) (i8x16.splat (local.get $slack)))))

          ;; Each step was rounded down by less than 1. A likely cost that close to the limit is for the plain loop.
          (local.set $limit (f64.add (local.get $limit) (local.get $rise)))
          (local.set $half (i32x4.splat (i32.add (i32.trunc_f64_s (local.get $limit)) (i32.const 1))))
          (local.set $over (i8x16.narrow_i16x8_s
            (i16x8.narrow_i32x4_s
              (i32x4.gt_s (local.get $likely0) (local.get $half)) (i32x4.gt_s (local.get $likely1) (local.get $half)))
            (i16x8.narrow_i32x4_s
              (i32x4.gt_s (local.get $likely2) (local.get $half)) (i32x4.gt_s (local.get $likely3) (local.get $half)))))
          (local.set $half (i32x4.sub (local.get $half) (i32x4.splat (i32.add (local.get $row) (i32.const 3)))))
          (local.set $near (i8x16.narrow_i16x8_s
            (i16x8.narrow_i32x4_s
              (i32x4.gt_s (local.get $likely0) (local.get $half)) (i32x4.gt_s (local.get $likely1) (local.get $half)))
            (i16x8.narrow_i32x4_s
              (i32x4.gt_s (local.get $likely2) (local.get $half)) (i32x4.gt_s (local.get $likely3) (local.get $half)))))
          (local.set $open (v128.andnot (local.get $open) (local.get $over)))
          (br_if $stop (v128.any_true (v128.and (local.get $open) (local.get $near))))
          (br_if $candidate (v128.any_true (local.get $open))))

        (local.set $allRead (i32x4.add (local.get $allRead)
          (i32x4.extadd_pairwise_i16x8_u (i16x8.extadd_pairwise_i8x16_u (local.get $read)))))
        (local.set $leastFloor (i8x16.min_u (local.get $leastFloor) (local.get $floor)))
        (local.set $at (i32.add (local.get $at) (i32.const 16)))
        (br $block)))
    (v128.store (i32.const 48) (local.get $allRead))
    (v128.store (i32.const 64) (local.get $leastFloor))
    (local.get $at)))
