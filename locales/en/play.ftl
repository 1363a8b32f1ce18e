### The play screen

pause = Pause
paused = Paused
paused-detail = The clock is stopped.
continue = Continue
no-puzzle-yet = No puzzle yet
pencil = Pencil
keep-pencil = Keep pencil marks
keep-pencil-short = Keep
drop-pencil = Drop pencil marks
drop-pencil-short = Drop
pick-write = Write { symbol }
pick-erase = Erase

## The status bar

status-local = There is an easy move
status-local-detail = Look for two alike, or count a row.
status-run-out = The local rules have run out
status-run-out-detail = No easy move is left. Study whole lines.
status-solved = Solved
status-solved-detail = Every line keeps the rules.
status-making = Making a puzzle
status-revealed = Solution shown
status-revealed-detail = This game has no score.

## The hint's buttons

hint = Hint
hint-details = Hint details
hint-leave = I see it
hint-show-where = Show where
hint-show-why = Show why
hint-show-more = Show the rest
hint-go-back = Go back
hint-reveal = Reveal the cell
hint-fill-in = Fill in
lesson = Lesson

## Views

board-tools = Board tools
views = Views
counts = Counts
all-views = All { $count } views
all-views-detail = Turned, mirrored or with its colours swapped, it is the same puzzle. Your entries come along.
all-views-odd = Turned or mirrored, it is the same puzzle. Your entries come along.
view-original = Original
view-tile = View: { $view }

## New puzzle

new-puzzle = New puzzle
type-rare-detail = A symmetric solution to collect, and easier for it.
type-rare-sizes = Rare and Signs come in 6×6, 8×8 and 10×10.
zoom-tip = Zoom with two fingers or a wheel.
start = Start
unfinished-games = Unfinished games
resume = Resume
remove-game = Remove game
cells-filled = { $filled } of { $cells } cells

## The game menu

game-menu = Game menu
check = Check
check-detail = Is anything wrong so far? Counts as a hint
checked = { $count ->
        [0] Nothing is wrong so far.
        [one] One entry is wrong. A hint shows where.
       *[other] { $count } entries are wrong. A hint shows where.
    }
checked-with-pencil = No entry is wrong. Pencil marks are not checked.
restart = Restart
restart-detail = Keeps the clock, and can be undone
restart-nothing = There is nothing to clear yet
restarted = Restarted. Undo brings your entries back.
share-puzzle-detail = As a link, a picture, a code or text
ask-a-friend-detail = Share the puzzle with your digits in it
save-clues-too = Save these clues too
save-clues-too-detail = A favorite has this solution with other clues
show-solution-detail = Ends the game without a score
reveal-question = Show the solution?
reveal-consequence = This ends the game, and it gets no score.

## Offers

offer-tutorial = New here? Learn the rules in a minute.
offer-install = Add Nuleen to your Home Screen.
offer-install-how = How
offer-code = Have Nuleen on your Home Screen? Take this puzzle there.
offer-code-copied = Copied. In the app, paste it under Enter.

## The result

win-daily = { $weekday } solved
win-rare = A rare find
win-rare-count = { $found } of { $total } collected
win-best = A new best
win-best-before = Your best at this size and level was { $time }.
win-solved-again = You have met this one before
win-met-before = The same solution, give or take a turn, mirror or swap of colours, took you { $result } at { $stars }.
win-first = A time to beat
win-first-detail = { $signs ->
        [with] Your first { $name } { $size } with signs.
       *[without] Your first { $name } { $size }.
    }
win-faster = { $time } faster than usual
win-slower = { $time } slower than usual
win-as-usual = your usual time
story = { $stalls ->
        [0] No stalls: there was always an easy move.
        [one] The easy moves ran out once.
       *[other] The easy moves ran out { $stalls } times.
    }
stall-count = { $stalls ->
        [one] stall
       *[other] stalls
    }
stall = Stall { $number }: { $time }, { $escape }
stall-escape = { $escape ->
       *[unaided] unaided
        [slip] after a slip
        [help] with help
    }
see-family = See its family
this-family = This puzzle’s family
next-level = Try { $stars } { $name }
next-puzzle = Next puzzle
