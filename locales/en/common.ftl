### Words that several screens share. Each message is whole: the code never glues a sentence together.

app-name = Nuleen
number = { $number }
list-more = { $list }, { $item }
list-last = { $list } and { $item }
seconds = { $seconds } s
hours-and-minutes = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
one-moment = One moment.

## Getting around

tabs = Sections
tab-play = Play
tab-daily = Daily
tab-enter = Enter
tab-learn = Learn
tab-mine = Mine
back = Back
close = Close
cancel = Cancel
next = Next
show-more = Show more
try-again = Try again
not-found = Not found
no-such-page = There is no such page
no-such-page-detail = The address may be mistyped or cut short.
back-to-puzzle = Back to the puzzle
opening-link = Opening a puzzle
cannot-be-shown = This cannot be shown now
play-a-puzzle = Play a puzzle
pager-previous = { $unit ->
        [part] Previous part
       *[step] Previous step
    }
pager-next = { $unit ->
        [part] Next part
       *[step] Next step
    }
pager-place = { $unit ->
        [part] Part { $place } of { $count }
       *[step] Step { $place } of { $count }
    }

## Notices

notices = Notices
dismiss = Dismiss
reload = Reload
details = Details
restore = Restore
waiting = Working on it…
worker-failed = The part of Nuleen that works out puzzles is not answering.
update-ready = A new version of Nuleen is ready.
update = Update
ready-offline-notice = Ready offline.
crash-loop = Nuleen could not start with your last game. It is kept under New puzzle.
link-unreadable = That link cannot be read. { $cause }
opened-in-editor = That grid cannot be played as it is, so it opened in the editor.
kept-both-games = Your digits differ from the game that you began. It is kept under New puzzle.
lower-level = This family gave no { $asked } puzzle, so here is a { $given } one.
favorite-removed = Removed from favorites.
puzzle-deleted = Deleted “{ $name }”.
puzzle-saved = “{ $name }” is under Your puzzles.
game-removed = Game removed.

## Puzzles

puzzle = Puzzle
play = Play
undo = Undo
redo = Redo
review = Review
result = Result
favorite = Favorite
show-solution = Show solution
size = Size
more-sizes = More sizes
size-columns = Columns
size-rows = Rows
level = Level
type = Type
type-random = Random
type-rare = Rare
equal-lines-allowed = Equal lines allowed
stars = { $level ->
        [6] more than 5 stars
        [one] { $level } star
       *[other] { $level } stars
    }
stars-estimated = { stars }, estimated
level-name = { $level ->
        [1] Easy
        [2] Medium
        [3] Tricky
        [4] Hard
        [5] Expert
       *[6] Extreme
    }
level-needs = { $level ->
        [1] Pairs, gaps and counts all the way
        [2] Easy moves run out: compare lines
        [3] A few stalls: think a whole line through
        [4] More stalls: think whole lines through
       *[5] Think a line through and compare it too
    }
clue-count = { $clues ->
        [one] { $clues } clue
       *[other] { $clues } clues
    }
hint-count = { $hints ->
        [0] no hints
        [one] { $hints } hint
       *[other] { $hints } hints
    }
member-count = { $members } members
time-with-hints = { $hints ->
        [0] { $time }
       *[other] { $time } with { hint-count }
    }
origin-daily = Daily, { $date }
origin-replay = Replay
origin-new-clues = New clues
origin-entered = Entered
origin-shared = Shared

## The player's symbols. $symbol is one of the six; the "other" forms name its partner.

symbol = { $symbol ->
       *[digit-0] 0
        [digit-1] 1
        [circle] circle
        [square] square
        [letter-o] O
        [letter-x] X
    }
a-symbol = { $symbol ->
       *[digit-0] a 0
        [digit-1] a 1
        [circle] a circle
        [square] a square
        [letter-o] an O
        [letter-x] an X
    }
symbols = { $symbol ->
       *[digit-0] 0s
        [digit-1] 1s
        [circle] circles
        [square] squares
        [letter-o] Os
        [letter-x] Xs
    }
other-symbol = { $symbol ->
       *[digit-0] 1
        [digit-1] 0
        [circle] square
        [square] circle
        [letter-o] X
        [letter-x] O
    }
an-other-symbol = { $symbol ->
       *[digit-0] a 1
        [digit-1] a 0
        [circle] a square
        [square] a circle
        [letter-o] an X
        [letter-x] an O
    }
other-symbols = { $symbol ->
       *[digit-0] 1s
        [digit-1] 0s
        [circle] squares
        [square] circles
        [letter-o] Xs
        [letter-x] Os
    }

## The rules. $symbol stands for 0.

rules = Rules
goal = Fill the grid with { symbols } and { other-symbols }. You never need to guess.
rule-no-three = Never three alike together, across or down
rule-balance = Each row and column is half { symbols }, half { other-symbols }
quotas = Each line has { $list }.
rule-balance-odd = Each row and column has one { symbol } more than it has { other-symbols }
rule-odd-grids = In a grid with an odd side: { $rule }
rule-unique-lines = No two rows the same, nor any two columns
rule-equal-lines = In this puzzle, rows or columns may be the same
easy-moves = Three easy moves, called the local rules
move-pair = Pair: the other kind goes at both ends
move-gap = Gap: the other kind goes between
move-count = Count: with all { other-symbols } in, the rest are { symbols }
board-notes = Cells with a dot are given. The buttons under the board turn or mirror it for a fresh look, and keep your moves. Pencil makes notes that do not count.
example = Example
know-the-rules = I know the rules
show-me = Show me
try-the-tutorial = Try them in the tutorial

## The board, for screen readers

cell = Row { $row }, column { $column }: { $contents }
cell-pencil = Row { $row }, column { $column }: { $contents }, pencil
cell-empty = empty
cell-clue = { $cell }, clue
cell-supposed = { $cell }, supposed { symbol }
cell-broken = { $cell }, breaks a rule
cell-removable = { $cell }, removable for { stars-estimated }
cells-changed = { $count } cells changed
strip = { $name }: { $cells }

## Transformations

turn = Turn
mirror-left-right = Mirror left and right
mirror-top-bottom = Mirror top and bottom
mirror-diagonal = Mirror in the diagonal
swap = Swap { symbols } and { other-symbols }
transform = { $movement ->
       *[0] original
        [1] left-right mirror
        [2] top-bottom mirror
        [3] half turn
        [4] diagonal mirror
        [5] quarter turn right
        [6] quarter turn left
        [7] other diagonal mirror
    }
transform-swapped = { transform } with colours swapped
view-changed = View: { $view }
symmetries-none = Every turn, mirror and swap of colours changes the grid.
symmetries = These leave the first one unchanged:{ $list }

## Sharing

share = Share
share-puzzle = Share puzzle
ask-a-friend = Ask a friend
share-what = What to share
share-clues = Clues only
share-position = With my digits
share-qr = The link as a QR code
share-qr-detail = Another phone’s camera opens the link.
share-picture = The puzzle as a picture
share-on-iphone = On an iPhone a link opens in Safari. To play in the Home Screen app, paste the code under Enter.
copy-form = { $form ->
        [link] Copy link
        [code] Copy code
        [text] Copy text
       *[score] Copy result
    }
share-form = { $form ->
        [link] Share link
        [code] Share code
        [text] Share text
       *[score] Share result
    }
copied = Copied.
copy-failed = That did not work. Select the text and copy it.
file-unopenable = The file cannot be opened.

## Installing on an iPhone

install = Add to Home Screen
install-step-share = 1. In Safari, tap Share. From iOS 26 it can be in the ⋯ menu beside the address.
install-step-add = 2. Tap Add to Home Screen, which can be under View More. If you see “Open as Web App”, leave it on.
install-step-open = 3. Open Nuleen from its icon once while you are online. It says “Ready offline” when it is.
install-early = Do it early: the app and Safari keep separate data, and progress moves between them only by a backup, under Settings.
install-eviction = Safari erases a site’s games after 7 days of use without a visit. It leaves Home Screen apps alone.

## Keyboard shortcuts

shortcuts = Keyboard shortcuts
shortcuts-key = Key
shortcuts-effect = What it does
shortcut-keys = { $key ->
        [arrows] Arrows
        [write] 0 or O, 1 or X
        [empty] Backspace
        [sign] =, *, Shift+arrow
        [tap] Space, Enter
        [back] Right click
        [undo] Z, Ctrl+Z, ⌘Z
        [redo] Y, Ctrl+Y, ⇧⌘Z
        [hint] H
        [leave] Escape
        [pencil] P
        [compare] R, C
        [turn] T
        [new] N
       *[list] ?
    }
shortcut-effect = { $key ->
        [arrows] Move to another cell
        [write] Write in the cell
        [empty] Empty the cell
        [sign] Under Enter, set a sign
        [tap] Same as a tap
        [back] Cycle backwards
        [undo] Undo
        [redo] Redo
        [hint] Open a hint, or move it on
        [leave] Leave the hint
        [pencil] Pencil on or off
        [compare] Compare the cell’s row, or its column
        [turn] Turn the board
        [new] New puzzle
       *[list] This list
    }
