;; The solver's two hottest loops, on sixteen scores at once. `npx tsx build/coach/make.ts` assembles this into
;; kernels.json. Each loop has a plain twin in TypeScript that gives the same result.
(module
  (import "coach" "memory" (memory 1))

  ;; Adds the row at $from to the one at $to. No score overflows into its neighbour.
  (func (export "addRow") (param $to i32) (param $from i32) (param $bytes i32)
    (local $end i32)
    (local.set $end (i32.add (local.get $to) (local.get $bytes)))
    (loop $block
      (v128.store (local.get $to) (i32x4.add (v128.load (local.get $to)) (v128.load (local.get $from))))
      (local.set $from (i32.add (local.get $from) (i32.const 16)))
      (br_if $block (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 16))) (local.get $end)))))

  ;; The twin of Ranker's inner loop. It passes over blocks of sixteen guesses from column $at on, for as long as
  ;; the plain loop would surely leave all sixteen, and gives the column at which it stopped.
  ;;
  ;; The memory begins with these, as kernels.ts lays them out:
  ;;      0  floor steps by part size, a byte each      48  out: the rows that the plain loop would have read
  ;;     16  weight steps, their low bytes              64  out: the least floor in each lane
  ;;     32  weight steps, their high bytes            128  where each candidate's row starts
  ;;   1024  the block's scores so far
  (func (export "skipBlocks")
    (param $at i32) (param $end i32) (param $rows i32) (param $slack i32) (param $lead f64) (param $rise f64)
    (result i32)
    (local $row i32) (local $seen i32) (local $other i32) (local $limit f64)
    (local $scores v128) (local $size v128) (local $low v128) (local $high v128) (local $half v128)
    (local $open v128) (local $floor v128) (local $read v128) (local $over v128) (local $near v128)
    (local $weight0 v128) (local $weight1 v128) (local $weight2 v128) (local $weight3 v128)
    (local $allRead v128) (local $leastFloor v128)
    (local.set $leastFloor (v128.const i32x4 -1 -1 -1 -1))
    (block $stop
      (loop $block
        (br_if $stop (i32.gt_u (i32.add (local.get $at) (i32.const 16)) (local.get $end)))
        (local.set $open (v128.const i32x4 -1 -1 -1 -1))
        (local.set $floor (local.tee $read (local.tee $weight0 (local.tee $weight1
          (local.tee $weight2 (local.tee $weight3 (v128.const i32x4 0 0 0 0)))))))
        (local.set $row (local.tee $seen (i32.const 0)))
        (local.set $limit (local.get $lead))
        (loop $candidate
          (br_if $stop (i32.eq (local.get $row) (local.get $rows)))
          (local.set $scores
            (v128.load (i32.add (local.get $at) (i32.load offset=128 (i32.shl (local.get $row) (i32.const 2))))))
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
          (local.set $weight0 (i32x4.add (local.get $weight0) (i32x4.extend_low_i16x8_u (local.get $half))))
          (local.set $weight1 (i32x4.add (local.get $weight1) (i32x4.extend_high_i16x8_u (local.get $half))))
          (local.set $half
            (i8x16.shuffle 8 24 9 25 10 26 11 27 12 28 13 29 14 30 15 31 (local.get $low) (local.get $high)))
          (local.set $weight2 (i32x4.add (local.get $weight2) (i32x4.extend_low_i16x8_u (local.get $half))))
          (local.set $weight3 (i32x4.add (local.get $weight3) (i32x4.extend_high_i16x8_u (local.get $half))))
          (local.set $open (v128.and (local.get $open) (i8x16.lt_u (local.get $floor) (i8x16.splat (local.get $slack)))))

          ;; Each step was rounded down by less than 1. A weight that close to the limit is for the plain loop.
          (local.set $limit (f64.add (local.get $limit) (local.get $rise)))
          (local.set $half (i32x4.splat (i32.add (i32.trunc_f64_s (local.get $limit)) (i32.const 1))))
          (local.set $over (i8x16.narrow_i16x8_s
            (i16x8.narrow_i32x4_s
              (i32x4.gt_s (local.get $weight0) (local.get $half)) (i32x4.gt_s (local.get $weight1) (local.get $half)))
            (i16x8.narrow_i32x4_s
              (i32x4.gt_s (local.get $weight2) (local.get $half)) (i32x4.gt_s (local.get $weight3) (local.get $half)))))
          (local.set $half (i32x4.sub (local.get $half) (i32x4.splat (i32.add (local.get $row) (i32.const 3)))))
          (local.set $near (i8x16.narrow_i16x8_s
            (i16x8.narrow_i32x4_s
              (i32x4.gt_s (local.get $weight0) (local.get $half)) (i32x4.gt_s (local.get $weight1) (local.get $half)))
            (i16x8.narrow_i32x4_s
              (i32x4.gt_s (local.get $weight2) (local.get $half)) (i32x4.gt_s (local.get $weight3) (local.get $half)))))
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
