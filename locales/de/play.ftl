pause = Pause
paused = Pause
paused-detail = Die Uhr steht.
continue = Weiterspielen
no-puzzle-yet = Noch kein Rätsel
pencil = Notiz
keep-pencil = Notizen behalten
keep-pencil-short = Behalten
drop-pencil = Notizen verwerfen
drop-pencil-short = Verwerfen
pick-write = { symbol } eintragen
pick-erase = Radieren

## The status bar

status-local = Es gibt einen einfachen Zug
status-local-detail = Suche zwei Gleiche oder zähle ab.
status-run-out = Grundtechniken ausgereizt
status-run-out-detail = Kein einfacher Zug mehr. Prüfe ganze Reihen.
status-solved = Gelöst
status-solved-detail = Jede Reihe erfüllt die Regeln.
status-making = Rätsel wird erstellt
status-revealed = Lösung aufgedeckt
status-revealed-detail = Dieses Spiel wird nicht gewertet.

## The hint's buttons

hint = Tipp
hint-details = Details zum Tipp
hint-leave = Alles klar
hint-show-where = Wo denn?
hint-show-why = Warum?
hint-show-more = Rest zeigen
hint-go-back = Zurückgehen
hint-reveal = Feld aufdecken
hint-fill-in = Eintragen
lesson = Lektion

## Views

board-tools = Werkzeuge
views = Ansicht
counts = Zähler
all-views = Alle { $count } Ansichten
all-views-detail = Ob gedreht, gespiegelt oder mit getauschten Farben: Es bleibt dasselbe Rätsel. Deine Einträge wandern mit.
all-views-odd = Ob gedreht oder gespiegelt: Es bleibt dasselbe Rätsel. Deine Einträge wandern mit.
view-original = Original
view-tile = Ansicht: { $view }

## New puzzle

new-puzzle = Neues Rätsel
type-rare-detail = Eine symmetrische Lösung zum Sammeln.
type-rare-sizes = Selten und Zeichen: 6×6, 8×8 und 10×10.
zoom-tip = Zoome mit zwei Fingern oder dem Mausrad.
start = Starten
unfinished-games = Offene Spiele
resume = Fortsetzen
remove-game = Spiel entfernen
cells-filled = { $filled } von { $cells } Feldern

## The game menu

game-menu = Spielmenü
check = Prüfen
check-detail = Stimmt bisher alles? Zählt als Tipp
checked = { $count ->
        [0] Bisher stimmt alles.
        [one] Ein Eintrag ist falsch. Ein Tipp zeigt, wo.
       *[other] { $count } Einträge sind falsch. Ein Tipp zeigt, wo.
    }
checked-with-pencil = Kein Eintrag ist falsch. Notizen werden nicht geprüft.
restart = Neu beginnen
restart-detail = Die Uhr läuft weiter. Lässt sich zurücknehmen
restart-nothing = Noch gibt es nichts zu löschen
restarted = Neu begonnen. „Zurück“ holt deine Einträge wieder.
share-puzzle-detail = Als Link, Bild, Code oder Text
ask-a-friend-detail = Teile das Rätsel mit deinen Einträgen
save-clues-too = Auch diese Vorgaben speichern
save-clues-too-detail = Ein Favorit hat diese Lösung mit anderen Vorgaben
show-solution-detail = Beendet das Spiel ohne Wertung
reveal-question = Lösung zeigen?
reveal-consequence = Damit endet das Spiel und wird nicht gewertet.

## Offers

offer-tutorial = Neu hier? Lerne die Regeln in einer Minute.
offer-install = Hol dir Nuleen auf den Home-Bildschirm.
offer-install-how = Wie?
offer-code = Nuleen schon auf dem Home-Bildschirm? Nimm das Rätsel mit.
offer-code-copied = Kopiert. Füge den Code in der App unter „Eingabe“ ein.

## The result

win-daily = { $weekday } gelöst
win-rare = Ein seltener Fund
win-rare-count = { $found } von { $total } gesammelt
win-best = Neue Bestzeit
win-best-before = Deine Bestzeit in dieser Größe und Stufe war { $time }.
win-solved-again = Ein alter Bekannter
win-met-before = Dieselbe Lösung, bis auf Drehung, Spiegelung oder Farbtausch, hast du bei { $stars } in { $result } geschafft.
win-first = Zeit zum Unterbieten
win-first-detail = { $signs ->
        [with] Dein erstes { $size } auf { $name } mit Zeichen.
       *[without] Dein erstes { $size } auf { $name }.
    }
win-faster = { $time } schneller als sonst
win-slower = { $time } langsamer als sonst
win-as-usual = so schnell wie sonst
story = { $stalls ->
        [0] Keine Hürden: immer ein einfacher Zug.
        [one] Die einfachen Züge gingen einmal aus.
       *[other] Die einfachen Züge gingen { $stalls }-mal aus.
    }
stall-count = { $stalls ->
        [one] Hürde
       *[other] Hürden
    }
stall = Hürde { $number }: { $time }, { $escape }
stall-escape = { $escape ->
       *[unaided] allein
        [slip] nach Fehler
        [help] mit Hilfe
    }
see-family = Familie ansehen
this-family = Familie dieses Rätsels
next-level = Auf zu { $stars } { $name }
next-puzzle = Noch eins
