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

status-local = The local rules still apply
status-local-detail = Look for a pair, a gap or a count.
status-run-out = The local rules have run out
status-run-out-detail = Look at whole lines, or take a hint.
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
hint-go-back = Go back
hint-reveal = Reveal the cell
hint-fill-in = Fill in
lesson = Lesson

## Views

transform-board = Transform the board
views = Views
all-views = All 16 views
all-views-detail = Turned, mirrored or with its colours swapped, it is the same puzzle. Your entries come along.
view-number = { $number }/16
view-original = Original
view-tile = View: { $view }

## New puzzle

new-puzzle = New puzzle
type-random-detail = Any solution can come up.
type-random-only-detail = Any solution can come up. Rare puzzles go up to 10×10.
type-rare-detail = The solution is one of the few highly symmetric ones, and joins your collection.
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
share-puzzle-detail = As a link, a code or text
save-clues-too = Save these clues too
save-clues-too-detail = This family is a favorite with other clues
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

result-time = solved in
result-hints = { $count ->
        [one] hint
       *[other] hints
    }
result-members = family members
result-met-before = You have met this family before: best { $result } at { $stars }.
result-collected = A rare family for your collection!
result-first-best = Your first best time at this size and level.
result-new-best = A new best! It was { $time }.
result-best-stands = Your best is { $time }.
result-no-best = Best times are for new puzzles without hints.
next-puzzle = Next puzzle
