### Printing

## The screen

print = Print
print-gist = Puzzles on paper, as a PDF
print-game-detail = This puzzle on paper, as a PDF
print-what = Puzzles
print-new = New
print-game = Current
print-own = Your own
print-range = A range of levels
print-range-from = From
print-range-to = Up to
print-dailies = A week of daily puzzles
print-week = Week of { $monday }
print-previous-week = Previous week
print-next-week = Next week
print-title = Title
print-name-line = A line for name and date
print-count = How many
print-per-page = On each page
print-per-page-detail = The cells will be { $millimetres } mm wide.
print-paper = Paper
print-a4 = A4
print-letter = Letter
print-answers = Answers on pages of their own
print-no-game = No game is open
print-choose-all = Choose all
print-choose-none = Choose none
print-limit = One PDF holds up to { $count } puzzles.
print-count-range = Type a number from 1 to { $count }.
print-make = Make PDF
print-making = Making puzzle { $done } of { $total }
print-ready = Your PDF is ready
print-preview = The first page
print-contents = { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    } on { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }.
print-how = To print it, choose Print in the share sheet, or open the downloaded file.
print-letters-lost = Some letters of the title or a name cannot be printed, and show as question marks.
print-failed = The PDF was not made
print-not-loaded = What printing needs could not be loaded. Go online, and try again.

## On the paper, where the symbols are digits, or O and X. The rules come from common.ftl.

sheet-title = Binary puzzles
sheet-answers = Answers
sheet-date = Date
sheet-signs = { $rule }. With signs, equal lines are allowed
sheet-footer = Stuck? Scan the QR code for a hint. Or open { $address } and type the code under Enter, Paste.
