## The screen

print = Drucken
print-gist = Rätsel auf Papier, als PDF
print-game-detail = Dieses Rätsel auf Papier, als PDF
print-what = Rätsel
print-new = Neue
print-game = Aktuelles
print-own = Eigene
print-range = Steigende Stufen
print-range-from = Von
print-range-to = Bis
print-dailies = Eine Woche Tagesrätsel
print-week = Woche ab { $monday }
print-previous-week = Vorige Woche
print-next-week = Nächste Woche
print-title = Titel
print-name-line = Zeile für Name und Datum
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
print-preview = Die erste Seite
print-contents = { $puzzles } Rätsel auf { $pages ->
        [one] { $pages } Seite
       *[other] { $pages } Seiten
    }.
print-how = Wähle im Teilen-Menü „Drucken“ oder öffne die geladene Datei und drucke sie.
print-letters-lost = Einige Zeichen des Titels oder eines Namens lassen sich nicht drucken und erscheinen als Fragezeichen.
print-failed = Das PDF wurde nicht erstellt
print-not-loaded = Was zum Drucken nötig ist, ließ sich nicht laden. Geh online und versuche es noch einmal.

## On the paper, where the symbols are digits, or O and X. The rules come from common.ftl.

sheet-title = Binärrätsel
sheet-answers = Lösungen
sheet-date = Datum
sheet-signs = { $rule }. Mit Zeichen sind gleiche Reihen erlaubt
sheet-footer = Du steckst fest? Scanne den QR-Code für einen Tipp. Oder öffne { $address } und gib den Code unter „Eingabe“, „Einfügen“ ein.
