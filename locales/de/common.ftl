### Glossary: cell Feld, row Zeile, column Spalte, line Reihe, grid Gitter, clue Vorgabe, entry Eintrag,
### hint Tipp, pencil mark Notiz, drill Übung, family Familie, level Stufe, kind Sorte, way Variante,
### ringed umrandet, three in a row drei am Stück, local rules Grundtechniken, stall Hürde.
### Techniques: Paar, Lücke, Abzählen, Reihenvergleich, Reihenprobe, Kombiprobe, Vorausschau.
### Levels: Leicht, Mittel, Knifflig, Schwer, Experte, Extrem.

app-name = Nuleen
number = { $number }
list-more = { $list }, { $item }
list-last = { $list } und { $item }
seconds = { $seconds } s
hours-and-minutes = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
one-moment = Einen Moment.

## Getting around

tabs = Bereiche
tab-play = Spielen
tab-daily = Täglich
tab-enter = Eingabe
tab-learn = Lernen
tab-mine = Meins
back = Zurück
close = Schließen
cancel = Abbrechen
next = Weiter
show-more = Mehr zeigen
try-again = Erneut versuchen
not-found = Nicht gefunden
no-such-page = Diese Seite gibt es nicht
no-such-page-detail = Vielleicht ist die Adresse falsch oder unvollständig.
back-to-puzzle = Zurück zum Rätsel
opening-link = Rätsel wird geöffnet
cannot-be-shown = Das lässt sich gerade nicht anzeigen
play-a-puzzle = Ein Rätsel spielen
pager-previous = { $unit ->
        [part] Voriger Teil
       *[step] Voriger Schritt
    }
pager-next = { $unit ->
        [part] Nächster Teil
       *[step] Nächster Schritt
    }
pager-place = { $unit ->
        [part] Teil { $place } von { $count }
       *[step] Schritt { $place } von { $count }
    }

## Notices

notices = Meldungen
dismiss = Ausblenden
reload = Neu laden
details = Details
restore = Zurückholen
waiting = In Arbeit …
worker-failed = Der Teil von Nuleen, der Rätsel berechnet, antwortet nicht.
update-ready = Eine neue Version von Nuleen ist da.
update = Aktualisieren
ready-offline-notice = Offline bereit.
crash-loop = Nuleen konnte mit deinem letzten Spiel nicht starten. Du findest es unter „Neues Rätsel“.
link-unreadable = Der Link ist nicht lesbar. { $cause }
opened-in-editor = Dieses Gitter ist so nicht spielbar und wurde deshalb unter „Eingabe“ geöffnet.
kept-both-games = Deine Einträge weichen vom begonnenen Spiel ab. Es bleibt unter „Neues Rätsel“.
lower-level = Diese Familie ergab kein Rätsel mit { $asked }. Hier ist eines mit { $given }.
favorite-removed = Aus den Favoriten entfernt.
puzzle-deleted = „{ $name }“ gelöscht.
puzzle-saved = „{ $name }“ steht unter „Deine Rätsel“.
game-removed = Spiel entfernt.

## Puzzles

puzzle = Rätsel
play = Spielen
undo = Zurück
redo = Vor
review = Analyse
result = Ergebnis
favorite = Favorit
show-solution = Lösung zeigen
size = Größe
more-sizes = Weitere Größen
size-columns = Spalten
size-rows = Zeilen
level = Stufe
type = Typ
type-random = Zufällig
type-rare = Selten
equal-lines-allowed = Gleiche Reihen erlaubt
stars = { $level ->
        [6] mehr als 5 Sterne
        [one] { $level } Stern
       *[other] { $level } Sterne
    }
stars-estimated = { stars }, geschätzt
level-name = { $level ->
        [1] Leicht
        [2] Mittel
        [3] Knifflig
        [4] Schwer
        [5] Experte
       *[6] Extrem
    }
level-needs = { $level ->
        [1] Nur Paare, Lücken und Abzählen
        [2] Es stockt: Reihen vergleichen
        [3] Ab und zu eine Reihe durchdenken
        [4] Öfter eine Reihe durchdenken
       *[5] Reihen durchdenken und vergleichen
    }
clue-count = { $clues ->
        [one] { $clues } Vorgabe
       *[other] { $clues } Vorgaben
    }
hint-count = { $hints ->
        [0] ohne Tipps
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
member-count = { $members } Mitglieder
time-with-hints = { $hints ->
        [0] { $time }
       *[other] { $time } mit { hint-count }
    }
origin-daily = Tagesrätsel, { $date }
origin-replay = Wiederholung
origin-new-clues = Neue Vorgaben
origin-entered = Eingegeben
origin-shared = Geteilt

## The player's symbols. $symbol is one of the six; the "other" forms name its partner.

symbol = { $symbol ->
       *[digit-0] 0
        [digit-1] 1
        [circle] Kreis
        [square] Quadrat
        [letter-o] O
        [letter-x] X
    }
a-symbol = { $symbol ->
       *[digit-0] eine 0
        [digit-1] eine 1
        [circle] ein Kreis
        [square] ein Quadrat
        [letter-o] ein O
        [letter-x] ein X
    }
a-symbol-accusative = { $symbol ->
        [circle] einen Kreis
       *[other] { a-symbol }
    }
no-symbol = k{ a-symbol }
symbol-pronoun = { $symbol ->
        [digit-0] sie
        [digit-1] sie
        [circle] er
       *[other] es
    }
symbols = { $symbol ->
       *[digit-0] Nullen
        [digit-1] Einsen
        [circle] Kreise
        [square] Quadrate
        [letter-o] O
        [letter-x] X
    }
other-symbol = { $symbol ->
       *[digit-0] 1
        [digit-1] 0
        [circle] Quadrat
        [square] Kreis
        [letter-o] X
        [letter-x] O
    }
an-other-symbol = { $symbol ->
       *[digit-0] eine 1
        [digit-1] eine 0
        [circle] ein Quadrat
        [square] ein Kreis
        [letter-o] ein X
        [letter-x] ein O
    }
other-symbols = { $symbol ->
       *[digit-0] Einsen
        [digit-1] Nullen
        [circle] Quadrate
        [square] Kreise
        [letter-o] X
        [letter-x] O
    }

## The rules. $symbol stands for 0.

rules = Regeln
goal = Trage { symbols } und { other-symbols } ins Gitter ein. Raten musst du nie.
rule-no-three = Nie drei Gleiche am Stück, weder waagerecht noch senkrecht
rule-balance = Jede Zeile und Spalte hat gleich viele { symbols } wie { other-symbols }
quotas = Jede Reihe hat { $list }.
rule-balance-odd = Jede Zeile und Spalte hat { a-symbol } mehr als { other-symbols }
rule-odd-grids = In einem Gitter mit ungerader Seite: { $rule }
rule-unique-lines = Keine Zeile und keine Spalte kommt doppelt vor
rule-equal-lines = In diesem Rätsel dürfen sich Zeilen oder Spalten gleichen
easy-moves = Drei einfache Züge: die Grundtechniken
move-pair = Paar: An beide Enden kommt die andere Sorte
move-gap = Lücke: Dazwischen kommt die andere Sorte
move-count = Abzählen: Sind alle { other-symbols } da, bleiben nur { symbols }
board-notes = Felder mit Punkt sind vorgegeben. Die Tasten unter dem Gitter drehen oder spiegeln es für einen frischen Blick; deine Züge bleiben erhalten. Mit „Notiz“ merkst du etwas vor, ohne dass es zählt.
example = Beispiel
know-the-rules = Kenne ich schon
show-me = Zeig es mir
try-the-tutorial = In der Einführung ausprobieren

## The board, for screen readers

cell = Zeile { $row }, Spalte { $column }: { $contents }
cell-pencil = Zeile { $row }, Spalte { $column }: { $contents }, Notiz
cell-empty = leer
cell-clue = { $cell }, Vorgabe
cell-supposed = { $cell }, angenommen: { symbol }
cell-broken = { $cell }, verletzt eine Regel
cell-removable = { $cell }, entbehrlich, dann { stars-estimated }
cells-changed = { $count } Felder geändert
strip = { $name }: { $cells }

## Transformations

turn = Drehen
mirror-left-right = Links und rechts spiegeln
mirror-top-bottom = Oben und unten spiegeln
mirror-diagonal = An der Diagonale spiegeln
swap = { symbols } und { other-symbols } tauschen
transform = { $movement ->
       *[0] Original
        [1] Links-rechts-Spiegelung
        [2] Oben-unten-Spiegelung
        [3] Halbe Drehung
        [4] Diagonalspiegelung
        [5] Vierteldrehung nach rechts
        [6] Vierteldrehung nach links
        [7] Andere Diagonalspiegelung
    }
transform-swapped = { transform } mit Farbtausch
view-changed = Ansicht: { $view }
symmetries-none = Jede Drehung, jede Spiegelung und jeder Farbtausch verändert das Gitter.
symmetries = Das erste bleibt hierbei unverändert:{ $list }

## Sharing

share = Teilen
share-puzzle = Rätsel teilen
ask-a-friend = Jemanden fragen
share-what = Was geteilt wird
share-clues = Nur Vorgaben
share-position = Mit meinen Ziffern
share-qr = Der Link als QR-Code
share-qr-detail = Die Kamera eines anderen Handys öffnet den Link.
share-picture = Das Rätsel als Bild
share-on-iphone = Auf dem iPhone öffnen sich Links in Safari. Um in der App auf dem Home-Bildschirm zu spielen, füge dort den Code unter „Eingabe“ ein.
copy-form = { $form ->
        [link] Link kopieren
        [code] Code kopieren
        [text] Text kopieren
       *[score] Ergebnis kopieren
    }
share-form = { $form ->
        [link] Link teilen
        [code] Code teilen
        [text] Text teilen
       *[score] Ergebnis teilen
    }
copied = Kopiert.
copy-failed = Das hat nicht geklappt. Markiere den Text und kopiere ihn.
file-unopenable = Die Datei lässt sich nicht öffnen.

## Installing on an iPhone

install = Zum Home-Bildschirm
install-step-share = 1. Tippe in Safari auf „Teilen“. Ab iOS 26 kann das im Menü ⋯ neben der Adresse stehen.
install-step-add = 2. Tippe auf „Zum Home-Bildschirm“, eventuell unter „Mehr anzeigen“. Falls du „Als Web-App öffnen“ siehst, lass es eingeschaltet.
install-step-open = 3. Öffne Nuleen einmal über das Symbol, während du online bist. Warte auf die Meldung „Offline bereit“.
install-early = Mach das am besten gleich: App und Safari speichern getrennt, und dein Fortschritt lässt sich nur per Backup übertragen (unter „Einstellungen“).
install-eviction = Safari löscht die Spiele einer Website nach 7 Nutzungstagen ohne Besuch. Apps auf dem Home-Bildschirm bleiben verschont.

## Keyboard shortcuts

shortcuts = Tastenkürzel
shortcuts-key = Taste
shortcuts-effect = Wirkung
shortcut-keys = { $key ->
        [arrows] Pfeiltasten
        [write] 0 oder O, 1 oder X
        [empty] Rücktaste
        [sign] =, *, Umschalt+Pfeil
        [tap] Leertaste, Enter
        [back] Rechtsklick
        [undo] Z, Strg+Z, ⌘Z
        [redo] Y, Strg+Y, ⇧⌘Z
        [hint] H
        [leave] Esc
        [pencil] P
        [compare] R, C
        [turn] T
        [new] N
       *[list] ?
    }
shortcut-effect = { $key ->
        [arrows] Zu einem anderen Feld
        [write] Ins Feld eintragen
        [empty] Feld leeren
        [sign] Unter Eingabe ein Zeichen setzen
        [tap] Wie Antippen
        [back] Rückwärts wechseln
        [undo] Zug zurück
        [redo] Zug vor
        [hint] Tipp öffnen oder fortsetzen
        [leave] Tipp schließen
        [pencil] Notiz ein oder aus
        [compare] Zeile oder Spalte des Felds vergleichen
        [turn] Gitter drehen
        [new] Neues Rätsel
       *[list] Diese Liste
    }
