## The screen

print = Drucken
print-gist = Rätsel auf Papier, als PDF
print-game-detail = Dieses Rätsel auf Papier, als PDF
print-what = Rätsel
print-new = Neue
print-game = Aktuelles
print-own = Eigene
print-ramp = Steigend von Leicht bis Experte
print-count = Anzahl
print-per-page = Pro Seite
print-per-page-detail = Die Felder werden { $millimetres } mm breit.
print-paper = Papier
print-a4 = A4
print-letter = US-Letter
print-answers = Lösungen auf eigenen Seiten
print-no-game = Kein Spiel geöffnet
print-choose-all = Alle wählen
print-choose-none = Keines wählen
print-limit = In ein PDF passen bis zu { $count } Rätsel.
print-count-range = Gib eine Zahl von 1 bis { $count } ein.
print-make = PDF erstellen
print-making = Rätsel { $done } von { $total } wird erstellt
print-ready = Dein PDF ist fertig
print-contents = { $puzzles } Rätsel auf { $pages ->
        [one] { $pages } Seite
       *[other] { $pages } Seiten
    }.
print-how = Wähle im Teilen-Menü „Drucken“ oder öffne die geladene Datei und drucke sie.
print-letters-lost = Einige Zeichen eines Namens lassen sich nicht drucken und erscheinen als Fragezeichen.
print-failed = Das PDF wurde nicht erstellt

## On the paper, where the symbols are digits, or O and X. The rules come from common.ftl.

sheet-title = Binärrätsel
sheet-answers = Lösungen
sheet-footer = Du steckst fest? Gib den Rätselcode in Nuleen unter „Eingabe“ ein und hol dir einen Tipp.
