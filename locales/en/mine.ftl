### The daily puzzle, scores, favorites and the rare collection

## The daily puzzle

daily-puzzle = Daily puzzle
daily-intro = Puzzles grow from Monday to Sunday. You can play any past day, and it counts for your streak. Gold is for a puzzle solved on its own day, without help.
daily-play = Play today’s puzzle
daily-play-short = Play it
daily-waiting = Today’s daily puzzle is waiting.
daily-continue = Continue today’s puzzle
daily-begun = { $time } on the clock so far.
daily-gold-today = Solve it today without help for a gold mark.
daily-solved = Solved in { $result }
daily-next = The next puzzle comes at midnight.
daily-streak = { $days ->
        [one] day in a row
       *[other] days in a row
    }
daily-gold = { $days ->
        [one] gold day
       *[other] gold days
    }
streak = { $days ->
        [0] Solve today’s to start a streak
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
week = { $solved } of this week’s 7 days solved, { $gold } gold
daily-day-solved = { $date }, solved
daily-day-gold = { $date }, solved, gold
daily-shared =
    Nuleen daily, { $date }
    { $size } { $stars } in { $time }, { hint-count }
previous-month = Previous month
next-month = Next month
play-again = Play again

## Scores

scores = Scores
scores-gist = Best times, and every solve
scores-none = No solves yet
scores-none-detail = Solve a puzzle and your times will be here.
total-solved = solved
total-played = played
best-times = Your times
time-best = best
time-usual = usual
level-solved = { $count } solved
chart = Your last { $count } times, from { $first } to { $last }
chart-none = After two solves of this size, level and type, a chart of your times appears here.
chart-legend = Hollow dots are hinted solves and replays, which set no best.
history = History
replay = Replay
save-clues-to-favorite = Save these clues to the favorite
family-of = A family of { member-count }
family-meaning = Solutions that differ only by a turn, a mirror or a swap of colours are one family.
family-results = Your results in this family
family-bests = Best: { $list }

## Favorites

favorites = Favorites
favorites-gist = Puzzles that you gave a heart
favorites-count = { $count } with a heart
favorites-none = No favorites yet
favorites-none-detail = Tap the heart above a puzzle to keep it here.
favorite-family = { $size } family
favorite-solved = Solved · { member-count }
favorite-hidden = Hidden until you solve it
favorite-remove = Remove from favorites
new-clues = New clues
new-clues-detail = A new puzzle with this family’s solution. Choose its level.

## The rare collection

collection = Rare families
collection-gist = Symmetric solutions to collect
collection-summary = Only { $rare } of the { $all } families are this symmetric. You have found { $found } of { $rare }.
collection-newest = Your newest find
symmetry-name = { $kind ->
        [full] Kaleidoscopes
        [turn] Pinwheels
        [mirrors] Mirrors
       *[diagonals] Diagonals
    }
symmetry-detail = { $kind ->
        [full] Turned or mirrored, the pattern stays. The rarest.
        [turn] A quarter turn keeps the pattern.
        [mirrors] Each half mirrors the other, in swapped colours.
       *[diagonals] Mirrored in either diagonal, it stays the same.
    }
collection-progress = { $found } of { $total }
collection-play = Play one I haven’t found
collection-loading = Finding the rare families…
collection-failed = The families are not ready
what-is-a-family = What is a family?
rare-family = Rare family
family-found = Found family
