### Enter puzzle

enter-puzzle = Enter puzzle
clear = Clear
paste = Paste
add-clue = Add a clue
use-equal-lines = Allow equal lines
removable-clues-gave-up = The search reached its limit before it had tried every clue.
mark-removable = Mark removable clues
removable-clues = { $count ->
        [0] Every clue is needed: without any one of them there are several solutions.
        [one] 1 clue can go. The number on it is how many stars the puzzle would have without it.
       *[other] { $count } clues can go, one at a time. The number on each is how many stars the puzzle would have without it.
    }

editor-empty = Bring a puzzle from anywhere
editor-empty-detail = Take a photo, or type it in. Text and printed codes go under Paste.
editing = Editing “{ $name }”
next-step = Next step
a-tap-writes = A tap writes
keypad = Keypad
key-skip = Skip
key-back = Backspace
layers = Layers
layer-printed = Printed
layer-mine = My digits
layer-add = Add my own digits
layer-picture = Picture

## Pictures

photo = Photo
your-picture = Your picture
straightened-picture = The grid in your picture, straightened
picture-reading = Reading the picture
picture-stays-here = It stays on this device, and is not kept.
picture-unsure = { $count ->
        [one] One cell was hard to read. Check the ringed one against Picture.
       *[other] { $count } cells were hard to read. Check the ringed ones against Picture.
    }
picture-check = Compare it with Picture, and tap what is wrong.
picture-none = That file is not a picture that this browser can open.
picture-too-large = That picture has more than { $megapixels } megapixels. Crop it, or take a smaller one.
picture-failed = The part of Nuleen that reads pictures could not be started. Check your connection.
picture-no-grid = No grid was found in this picture
picture-no-puzzle = There is no binary puzzle between these corners
picture-cut-off = The grid is cut off
picture-cut-off-detail = Take a picture that shows all of it. If this one does, drag the rings to its corners.
picture-grid-is = This grid is { $size }
picture-sudoku = This grid is 9×9, like a Sudoku
picture-sizes = Nuleen plays squares, and oblongs with even sides, from 4×4 to 20×20.
picture-not-binary = It does not hold two kinds of mark, as a binary puzzle does.
picture-size-chosen = That size is chosen now. Check the corners, and read it again.
grids-title = Which grid?
grids-found = This picture has { $count } grids
grids-how = Tap the number of the one that you want.
grid-numbered = Grid { $number }, { $size }
corners-title = Where is the grid?
corners-adjust = Move the corners
corners-how = Drag the rings to the puzzle’s corners, and choose its size.
corners-read = Read it
corner = { $corner ->
        [0] Top left corner
        [1] Top right corner
        [2] Bottom right corner
       *[3] Bottom left corner
    }

## The verdict

verdict-pending = Working it out
verdict-failed = No verdict
verdict-none = No solution: check your copy
verdict-suspects = { $count ->
        [0] No one clue is to blame, so look for more than one slip.
        [one] Changing the ringed clue would bring a solution back.
       *[other] Changing any one ringed clue would bring a solution back.
    }
verdict-suspects-or-equal-lines = { $count ->
        [0] If it is right, its publisher allows two equal rows or columns.
       *[other] A ringed clue may be a slip. If not, its publisher allows equal lines.
    }
verdict-gave-up = Too hard to decide
verdict-gave-up-detail = The search reached its limit before it could count the solutions. A few more clues will settle it.
verdict-uncounted = Several solutions: counting them reached its limit
verdict-several-gave-up = The search reached its limit, so more cells may be open than the dotted ones. Add more clues.
verdict-several = { $count } solutions
verdict-more-than = More than { $count } solutions
verdict-several-detail = { $count ->
        [0] A clue may be wrong or missing. The dotted cells are still open.
        [one] A clue may be wrong or missing. Changing the ringed one gives one solution.
       *[other] A clue may be wrong or missing. Changing any ringed one gives one solution.
    }
verdict-solved = You have solved it
verdict-solved-detail = Every one of your own digits is right.
verdict-full = Already solved
verdict-full-detail = The grid is full and keeps every rule. Remove clues to make a puzzle of it.
verdict-unique = One solution: { $stars } { $name }
verdict-unique-detail = { clue-count }. It takes { $technique ->
        [local] { $signs ->
                [with] signs, pairs, gaps and counts
               *[without] pairs, gaps and counts
            }
        [duplicate] duplicate avoidance
        [linked] linked cells
        [enumeration] line enumeration
        [combined] combined enumeration
       *[lookahead] lookahead
    }.

what-stars-mean = What do the stars mean?

## Own puzzles

save = Save
save-puzzle = Save puzzle
save-as-new = Save as new
save-changes = Save changes
name = Name
default-name = Puzzle { $number }
copy-name = { $name } ({ $number })
own-puzzles = Your puzzles
own-puzzles-none = Clues with exactly one solution can be saved here under a name.
play-named = Play { $name }
edit-named = Edit { $name }
delete-named = Delete { $name }

## Pasting

paste-title = Paste a puzzle
paste-field = Puzzle text, code or link
paste-placeholder = A grid in rows, a Nuleen code or a link
paste-open-file = Open a text file
paste-read-as = { $signs ->
        [0] Read as { $size } with { clue-count }.
        [one] Read as { $size } with { clue-count } and 1 sign.
       *[other] Read as { $size } with { clue-count } and { $signs } signs.
    }
paste-has-more = The text holds more puzzles. This is the first.
may-be-swapped = In an odd grid it matters which mark is the 1, and the clues do not tell. Swap them if they are the wrong way round.
paste-use = Use this grid
paste-unreadable = That cannot be read

## Why a text gives no grid

read-too-long = The text is longer than 64 KB, far too long for one puzzle.
read-not-text = This file is not text that Nuleen can read. If it is text, save it as UTF-8.
read-no-puzzle = No puzzle was found: expected rows of 0, 1 and dots, a Nuleen code or a link.
read-several-puzzles = The text holds more than one grid.
read-two-readings = The text can be read as two different grids; write each empty cell as a dot.
read-margins = The empty { $axis ->
        [row] rows
       *[column] columns
    } at the edges can be read in more than one way; remove the spare ones, or write each empty cell as a dot.
read-size = { $width }×{ $height } is not a size that Nuleen plays.
read-too-large = { $width }×{ $height } is larger than 20×20.
read-stated-size = The text gives the size as { $width }×{ $height }, but the grid is { $size }.
read-cell-count = The puzzle has { $cells } cells, which make no square. For an oblong, write its size first, as in 6x10.
read-row-length = { $cells ->
        [one] Row { $row } has { $cells } cell, the others { $usual }.
       *[other] Row { $row } has { $cells } cells, the others { $usual }.
    }
read-not-square = { $rows } rows of { $cells } cells make neither a square nor an oblong with even sides.
read-empty-mark = an empty space
read-stray = { $mark } in { place } is neither digit nor blank.
read-second-blank = { $mark } in { place } is a second kind of blank, beside { $usual }.
read-text-among-rows = “{ $text }” after row { $row } is neither a row nor a comment.
read-character = Character { $position } of the { $form ->
        [unruly-id] Unruly ID
        [letter-runs] letter runs
        [signs] signs
       *[code] code
    } does not belong there.
read-unruly-length = The Unruly ID describes { $found } cells, but its size has { $expected }.
read-signs = The puzzle has signs, in a form that is not read; write them between its cells and rows.
read-sign-place = A sign at row { $row } does not stand clearly between two cells; line it up with them.
read-sign-count = “{ $label }” needs { $expected } marks, each =, x or a dot, but has { $found }.
read-damaged-code = The code is mistyped or incomplete.
read-newer-code = The code is from a newer version of Nuleen, or mistyped; update Nuleen and try again.
read-empty-link = The link ends before its puzzle.
