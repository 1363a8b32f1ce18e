### Broken rules, and the reasoning of hints

## Parts of sentences. A line is given by $axis and $line.

line = { $axis ->
        [row] row { $line }
       *[column] column { $line }
    }
line-first = { $axis ->
        [row] Row { $line }
       *[column] Column { $line }
    }
# The label of a framed line. The short one is for small cells, and for columns side by side.
line-tag = { $axis ->
        [row] Row { $line }
       *[column] Col { $line }
    }
line-tag-short = { $axis ->
        [row] R{ $line }
       *[column] C{ $line }
    }
place = row { $row }, column { $column }
# Small numbers are spelled, so that they are not taken for the digits on the board.
spelled = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $count }
    }
ringed = { $cells ->
        [one] the ringed cell
       *[other] the ringed cells
    }
tactic-name = { $tactic ->
        [pair] Pair
        [gap] Gap
        [count] Count
        [sign] Sign
        [duplicate] Duplicate avoidance
        [linked] Linked cells
        [enumeration] Line enumeration
        [combined] Combined enumeration
       *[lookahead] Lookahead
    }

## Broken rules

three-in-a-row = Three in a row
three-in-a-row-detail = { line-first } has three { symbols } together.
out-of-balance = Out of balance
out-of-balance-detail = { line-first } has too many { symbols }.
equal-lines = Two equal lines
equal-lines-detail = { line-first } is the same as { $other }.
rule-broken = A rule is broken
rule-broken-detail = { line-first } breaks a rule.

## What a line lacks, and the finished lines that fit it

lack-of = { $count ->
        [1] one { symbol }
       *[other] { spelled } { symbols }
    }
lack = { $total ->
        [0] { line-first } is finished
       *[other] { line-first } lacks { $list }
    }
fitting = { $count ->
        [0] No finished line fits it.
       *[other] It could still copy { $others }.
    }

## Hints

hint-look-at-line = Look at { line }.
hint-more = { line-first } has more to give. It is all one hint.
hint-look-at-cell = No single line decides a cell. Look at { place }, and try both in your head.
hint-mistakes = { $count ->
        [one] An entry is wrong
       *[other] Some entries are wrong
    }
hint-mistakes-somewhere = No hint can follow from a wrong entry. Look for it yourself, or see where.
hint-mistake-here = It is in { place }. You can go back to your last position without a mistake.
hint-mistakes-here = The { spelled } marked cells are wrong. You can go back to your last position without a mistake.
hint-without-pencil = Your pencil marks are left out of this hint.
hint-beyond = Beyond lookahead
hint-beyond-detail = No technique gets further here, not even trying one cell and following it through. Nuleen can reveal { place }.

## A reason is followed by its outcome, as a sentence of its own.

reason-pair = { line-first } has two { symbols } side by side, and a third would make three in a row.
reason-pairs = { line-first } has pairs, and a pair allows no third beside it.
reason-gap = { line-first } has a gap between two { symbols }, and a third would make three in a row.
reason-gaps = { line-first } has gaps between equal neighbours, and a third would make three in a row.
reason-count = { line-first } already has all { spelled } of its { symbols }.
reason-duplicate = { line-first } can be finished in two ways, and one would copy { $other }.
outcome-alike = { $count ->
        [one] So the ringed cell is { a-symbol }.
       *[other] So the ringed cells are { symbols }.
    }
outcome-mixed = So the ringed cells are { $list }, in that order.

## Enumeration. In a trial, $symbol is the supposed one, and $end is how the line fails.

trial-failure = { $end ->
        [copy] a copy of { $other }
        [sign] that breaks a sign
       *[three] three in a row
    }
trial-last = { line-first } needs one more { symbol }. Put it in the ringed cell, and the rest are { other-symbols }: { trial-failure }.
# $cells are letters, such as “a and b”, which label those cells on the board.
trial-start = { $count ->
        [0] Try { a-symbol } in the ringed cell of { line }.
        [one] Try { a-symbol } in the ringed cell of { line }: { $rule ->
                [pair] a pair
                [sign] a sign
               *[gap] a gap
            } then forces cell { $cells }.
       *[other] Try { a-symbol } in the ringed cell of { line }: { $rule ->
                [pair] pairs
                [gap] gaps
                [sign] signs
                [easy] signs and neighbours
               *[both] pairs and gaps
            } then force { $cells }.
    }
trial-rest = That uses up the { symbols }, and the rest are { other-symbols }: { trial-failure }.
trial-three = That makes three { symbols } in a row.
trial-sign = That breaks a sign.
trial-copy = That makes a copy of { $other }.
reason-reserve = { line-first } needs { spelled } more { symbols }, and each bracket must get one, or it would hold three { other-symbols }.
reason-ways = { $count ->
        [1] { line-first } can be finished in only one way. That gives { ringed }.
        [2] { line-first } can be finished in only two ways. Both agree on { ringed }.
       *[other] { line-first } can be finished in only { spelled } ways. All agree on { ringed }.
    }
reason-ways-with-copies = { line-first } can be finished in only { spelled } ways, and { $copies ->
        [1] one
        [2] two
        [3] three
        [4] four
       *[other] { $copies }
    } would copy { $others }. { $left ->
        [one] The one left gives { ringed }.
       *[other] The others agree on { ringed }.
    }

## The list of ways

ways-show = Show all ways
ways-title = Ways to finish { $other }
ways-valid = { $count ->
        [1] One way works
       *[other] { $count } ways work
    }
ways-agree = Every way that works has the same in { ringed }.
ways-copy = A copy of { $other }
ways-failing = { $more ->
        [0] Three in a row
       *[other] Three in a row ({ $shown } of { $count } shown)
    }
way = Way { $number }

## Lookahead

lookahead-suppose = Suppose that { place } were { a-symbol }, and see what follows.
lookahead-then = Then: { $reason } { $outcome }
lookahead-no-way = Every way to finish { line } now breaks a rule.
lookahead-end = { $contradiction } That cannot be.
lookahead-so = So { place } is { a-symbol }.
