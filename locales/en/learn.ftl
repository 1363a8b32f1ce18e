### Learn. In a lesson or the tutorial, $symbol stands for 0.

techniques = Techniques
techniques-intro = A technique is a way to be sure of a cell without guessing. Read its lesson, then practise it in a drill. The stars show the level that first needs it.
background = Background
right = Right
wrong = Wrong

## The tutorial

tutorial = Tutorial
tutorial-gist = The rules, and a first puzzle
tutorial-rule-title = { $rule ->
        [1] Rule 1 of 3: No three together
        [2] Rule 2 of 3: Balance
       *[3] Rule 3 of 3: Unique lines
    }
tutorial-rule = { $rule ->
        [1] Every cell gets { a-symbol } or { an-other-symbol }. Those with a dot are given. Three alike may never stand together, across or down.
        [2] Every row and every column has as many { symbols } as { other-symbols }.
       *[3] Rows and columns are called lines. No two rows may be the same, nor any two columns.
    }
tutorial-reason = { $rule ->
        [1] A third { symbol } would make three together.
        [2] The row had its three { symbols } already.
       *[3] The other way round, it would have copied the row above.
    }
tutorial-your-turn = Your turn: fill the marked cell
tutorial-how = Tap it once for { a-symbol }, twice for { an-other-symbol }. A third tap clears it.
tutorial-again = Tap the cell again to change it.
tutorial-start-playing = Start playing

coach-title = Your first puzzle
coach-find = { $tactic ->
        [pair] First, find a pair
        [gap] Good. Now find a gap
       *[count] Good. Now count
    }
coach-find-detail = { $tactic ->
        [pair] In the frame, two alike stand side by side. A third would break rule 1, so put the other kind at both ends. Tap once for { a-symbol }, twice for { an-other-symbol }.
        [gap] In the frame, one empty cell lies between two alike. Put the other kind in it.
       *[count] A line of six holds three of each kind. In the frame one kind is complete, so what is left is the other.
    }
coach-go-on = { $tactic ->
        [pair] Good. Now its other end
       *[other] Good. There is more
    }
coach-go-on-detail = The same move fills another cell in the frame.
coach-later = True, but keep it for later
coach-later-detail = First fill a cell in the frame, by { $tactic ->
        [pair] its pair
        [gap] its gap
       *[count] its count
    }.
coach-wrong = That cell is not { a-symbol }
coach-show = Show me a cell
coach-finish = That is all it takes. Now finish it
coach-finish-detail = Look along each row and down each column for a pair, a gap or a count. Each move opens up more.
coach-solved = You solved it
coach-solved-detail = Those three moves solve every ★ Easy puzzle. If you are stuck, Hint shows the next one.

## Lessons

lesson-gist = { $tactic ->
        [pair] Two alike, side by side
        [gap] One cell between two alike
        [count] One kind is used up
        [sign] Across an = or a ×
        [duplicate] Don’t copy a finished line
        [linked] A sign between two empty cells
        [enumeration] Try a cell, and see its line fail
        [combined] Try a cell, and see a copy
       *[lookahead] Try a cell and follow it through
    }
lesson-idea = { $tactic ->
        [pair] Three of a kind may never stand together. So when two { symbols } are side by side, in a row or a column, the cells at both ends of the pair must be { other-symbols }. The same goes for two { other-symbols }.
        [gap] When one empty cell lies between two { symbols }, another { symbol } there would make three together. So it must be { an-other-symbol }. The same goes for a gap between two { other-symbols }.
        [count] Every line, which means every row and every column, is half { symbols } and half { other-symbols }. Once a line has all of its { symbols }, its empty cells must be { other-symbols }, and the other way round. Pair, gap and count together are called the local rules.
        [sign] Some puzzles have signs between their cells. An = says that its two cells are the same, and a × that they differ. So across an = from { a-symbol } comes another, and across a × comes { an-other-symbol }. It is an easy move, like a pair.
        [duplicate] No two rows may be the same, nor any two columns. A row that lacks just one { symbol } and one { other-symbol } can be finished in two ways. If one way would copy a finished row, it must be the other. Columns work in the same way.
        [linked] A sign helps even while both its cells are empty. An = stands for two alike, so they cannot be { symbols } next to { a-symbol }, or where the line needs only one more. A × stands for one of each, so you can count it already.
        [enumeration] Try { a-symbol } in a cell, and finish just that row or column in your head. If you end with three alike together, the cell must be { an-other-symbol }. It is easiest in a line that needs only one more of a kind. Listing, or enumerating, every way to finish the line finds the same cells.
        [combined] Try { a-symbol } in a cell and finish its line in your head, as in line enumeration. If you end with a copy of a finished row or column, the cell must be { an-other-symbol }. So this combines the last two techniques.
       *[lookahead] Sometimes no single row or column decides anything. Then suppose that a cell is { a-symbol }, and follow what the other techniques make of that. If you end at a broken rule, the cell must be { an-other-symbol }. Nuleen’s own puzzles never need this; those from elsewhere may.
    }
lesson-spotting-title = How to spot it
lesson-spotting = { $tactic ->
        [pair] Look for two touching cells of one colour with an empty cell at an end. Each cell that you fill can make a new pair, so look across it as well.
        [gap] Look for a single empty cell with the same colour on both sides: left and right, or above and below.
        [count] Count in the lines that are nearly full, or where one colour stands out. The game menu can show, beside each line, what it still lacks.
        [sign] Each time that you fill a cell, look at its four sides. One sign often leads on to the next.
        [duplicate] Find a row or column with exactly two empty cells. Compare it with the finished ones that run the same way: does one match it everywhere else?
        [linked] Go to each sign between two empty cells. At an =, look at the cells at both ends, and count the line. At a ×, count the line with one of each added: is one kind used up?
        [enumeration] Look for a line that needs only one more of one kind. Try that last one in each empty cell: often it leaves three of the other kind together, so it cannot go there. In a longer line, look for stretches of three cells without that kind: each needs one, and together they may use up all that are left.
        [combined] Look for a line with three or four empty cells whose filled cells all match a finished line that runs the same way.
       *[lookahead] Try a cell in a line that can be finished in only two ways, since much follows from it. Use the pencil, so that you can drop the whole trial at once.
    }
lesson-compare = Let the board compare
lesson-compare-detail = The count beside a line says what it lacks. Touch one: only the finished lines that still fit stay bright. In a game, switch on Counts under the board. That is no hint.
lesson-next-example = Next example
lesson-another = Another example
lesson-practise = Practise
lesson-next = Next lesson
back-to-game = Back to my game

## Drills

drill = Drill
drill-title = Drill: { $technique }
drill-task = { $tactic ->
        [pair] Find an empty cell at the end of a pair.
        [gap] Find an empty cell between two that are alike.
        [count] Find a row or column that already has all of one kind, and fill a cell in it.
        [sign] Find an empty cell across a sign from a filled one.
        [duplicate] Find a row or column with two empty cells that could copy a finished one.
        [linked] Find a sign between two empty cells that decides a cell of its line.
        [enumeration] Find a cell where one choice would spoil its row or column, and give it the other.
        [combined] Find a cell where one choice would make its line a copy of a finished one, and give it the other.
       *[lookahead] Find a cell where one choice leads to a broken rule, and give it the other.
    }
drill-how = Fill it in as you would in a game.
drill-place = { $done } of { $count } positions done
drill-shown = Here is one
drill-shown-detail = This position counts as missed.
drill-right-detail = On to the next.
drill-true = True, but not by this technique
drill-true-detail = The solution does have { a-symbol } there, but this technique does not show that yet. Try another cell.
drill-wrong-explained = That cell cannot be { a-symbol }. Here is why.
drill-wrong-far = That cell cannot be { a-symbol }, though no one step shows it. Here is a cell that is certain.
drill-score = { $right } of { $count } right in { $time }
drill-first-round = Your first round at this size.
drill-new-best = A new best. It was { $score }.
drill-best-stands = Your best is { $score }.
drill-again = Another round
drill-read-lesson = Read the lesson

## Progress

done = Done
progress-lesson = Lesson done
progress-best = Best: { drill-score }, { $size }
progress-answers = { $right } of { $tried } right

pace = Your pace
pace-technique = Technique
pace-usual = Usual time
pace-trend = Trend
pace-faster = Faster, from { $time }
pace-slower = Slower, from { $time }
pace-steady = Steady
pace-no-trend = Too soon to say
pace-advice = { $technique } is where you have most time to win: it takes you about { $time } to find.
pace-practise = Practise: { $technique }
pace-method = From your latest solves, of all sizes: the time to find a cell when that technique was the one needed.

## The review

review-nothing = Nothing to review
review-nothing-detail = These clues are not a puzzle with exactly one solution.
review-timeline = Timeline
review-legend = { $stalls ->
        [0] Easy moves solve this puzzle all the way.
        [one] Diamonds mark where the easy moves run out: once on this path.
       *[other] Diamonds mark where the easy moves run out: { $stalls } times on this path.
    }
review-next-stall = Next diamond
review-your-solve = Your solve
review-solution = Solution
review-summary = { $time } · { $mistakes ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    } · { hint-count }
moment-pause = Longest pause: { $time }
moment-mistake = Went wrong in { place }
moment-hint = { $mistakes ->
        [0] Took a hint
        [one] A hint found a wrong entry
       *[other] A hint found { $mistakes } wrong entries
    }
moment-further = The hint went on
moment-check = Checked the board
frame-start = The clues
frame-move = Your move
frame-state = { $mistakes ->
        [0] At { $time }, with nothing wrong.
        [one] At { $time }, with one wrong entry.
       *[other] At { $time }, with { $mistakes } wrong entries.
    }
frame-mistake = { $others ->
        [0] At { $time } you put { a-symbol } there.
       *[other] At { $time } you put { a-symbol } there. Other wrong entries are left out.
    }
frame-guess = At { $time } you put { a-symbol } there. No technique decided that cell yet, and the solution has { an-other-symbol }.
frame-hint = At { $time }. This is what it showed.
frame-hint-unknown = At { $time }. An earlier version of Nuleen did not record what it showed.
frame-pause = From { $time }. This was the easiest step.

## Levels

levels = Levels
levels-gist = What the stars mean, and which to try next
levels-intro = Stars say what reasoning a puzzle needs, at any size: always that much, and never more.
level-asks = { $level ->
        [1] Pairs, gaps and counts are enough. Together they are called the local rules.
        [2] At some point the local rules run out, and you must avoid copying a finished row or column.
        [3] You must try a cell and see its row or column fail. The local rules run out up to 3 times.
        [4] The same, but the local rules run out up to 4 times.
       *[5] You must try a cell and see its row or column become a copy of a finished one.
    }
levels-outline = Outline stars
levels-outline-detail = A puzzle that you enter, or that someone shares, gets an estimate in outline stars, such as ☆☆☆. It is worked out in the same way. ☆☆☆☆☆+ means that you have to try a cell and follow it through, which Nuleen’s own puzzles never ask.
levels-try-next = Try next: { $stars } { $name }
levels-progress = You have solved { $solves } at this level without hints. After { $needed }, you are ready for more.
levels-mastered = You have mastered the top level. Try it on a larger grid.
levels-play = Play this level

## Families

families = Families
families-gist = Why some solutions are rare
families-intro = Turn a solved grid, mirror it or swap its colours, and it is still solved. The grids that you can reach in this way are the members of one family.
families-found = { $found } of { $total } members found
families-find-others = Use the buttons to find the others.
families-all-found = All { $total } members
families-smaller = Most families have 16 members. A symmetric grid turns into itself, so its family has fewer. Try a family of:
families-members = Members
families-rare = What Rare means
families-rare-detail = Families of 2 or 4 members are rare. Choose the type Rare for a new puzzle to get one; solve it and it joins your collection. Every rare grid looks the same after a half turn, which you can use while solving.
families-all = All families
families-count-as-one = For scores and favorites, all members of a family count as one puzzle.
families-see-collection = See the collection
