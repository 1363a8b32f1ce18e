### Puzzles with = and × signs

## Choosing and meeting them

type-signs = Signs
with-signs = With signs
type-signs-detail = With = and × between some cells.
level-needs-signs = { $level ->
        [1] Follow signs, pairs, gaps and counts
        [2] Use signs between empty cells
        [3] A few stalls: think a whole line through
        [4] More stalls: think whole lines through
       *[5] Seven stalls or more
    }
levels-signs-detail = Following a sign is an easy move, and lines may be equal. So ★★ asks for linked cells instead. From ★★★ on you must try a cell and see its line fail, and the easy moves run out up to 3 times, up to 6 times, or more often.
rule-signs = An = joins two cells that are the same, a × two that differ
offer-signs = New to = and ×?
signs-title = This puzzle has signs
signs-equal = Across an =, the cells are the same
signs-cross = Across a ×, they differ
signs-other-rules = Make each row and column half { symbols }, half { other-symbols }, and never put three alike together, across or down.
signs-equal-lines = Unlike in puzzles without signs, two rows or two columns may be the same.
signs-understood = Got it

## The status bar. $first and $second count the cells of the line.

status-local-signs = Follow a sign, find two alike, or count.
status-run-out-signs = Study the signs between empty cells.
broken-sign = { $sign ->
        [equal] An = is broken
       *[cross] A × is broken
    }
broken-sign-detail = In { line }, cells { $first } and { $second } must { $sign ->
        [equal] be the same
       *[cross] differ
    }.

## Hints. $symbol is the one that the ringed cells cannot be.

reason-sign = { $sign ->
        [equal] In { line }, the cells on both sides of an = are the same.
        [cross] In { line }, the cells on both sides of a × differ.
       *[both] In { line }, the cells across an = are the same, and those across a × differ.
    }
reason-beside = These two are equal, and two { symbols } here would make three.
reason-no-room = These two are equal, and { line } has room for only one more { symbol }.
reason-crosses = { $count ->
        [one] { line-first } needs one more { symbol }. The two cells at the × differ, so it is in one of them.
       *[other] { line-first } needs { spelled } more { symbols }. The two cells at a × differ, so each bracket gets one.
    }

## The editor

key-signs-how = Tap between two cells: once for =, twice for ×.
picture-unsure-signs = { $count ->
        [one] One sign was hard to read. Check the ringed place against Picture.
       *[other] { $count } places were hard to read. Check the ringed ones against Picture.
    }

## For screen readers

cell-sign = { $cell }, { $sign ->
        [equal] same as
       *[cross] differs from
    } the cell { $side ->
        [left] to the left
        [right] to the right
        [above] above
       *[below] below
    }
edge = { line-first }, between cells { $first } and { $second }: { $sign ->
        [equal] same
        [cross] different
       *[none] no sign
    }
