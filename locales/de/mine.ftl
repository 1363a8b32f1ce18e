## The daily puzzle

daily-puzzle = Tagesrätsel
daily-intro = Die Rätsel steigern sich von Montag bis Sonntag. Du kannst jeden Tag nachholen, und er zählt für deine Serie. Gold gibt es für ein Rätsel, das du am selben Tag ohne Hilfe löst.
daily-play = Heutiges Rätsel spielen
daily-play-short = Spielen
daily-waiting = Das Tagesrätsel wartet auf dich.
daily-continue = Heutiges Rätsel fortsetzen
daily-begun = Bisher { $time } auf der Uhr.
daily-gold-today = Löse es heute ohne Hilfe und hol dir Gold.
daily-solved = Gelöst in { $result }
daily-next = Das nächste Rätsel kommt um Mitternacht.
daily-streak = { $days ->
        [one] Tag in Folge
       *[other] Tage in Folge
    }
daily-gold = { $days ->
        [one] goldener Tag
       *[other] goldene Tage
    }
streak = { $days ->
        [0] Starte heute eine Serie
        [one] 1 Tag in Folge
       *[other] { $days } Tage in Folge
    }
week = { $solved } von 7 Tagen dieser Woche gelöst, { $gold } mit Gold
daily-day-solved = { $date }, gelöst
daily-day-gold = { $date }, gelöst, Gold
daily-shared =
    Nuleen-Tagesrätsel, { $date }
    { $size } { $stars } in { $time }, { hint-count }
previous-month = Voriger Monat
next-month = Nächster Monat
play-again = Noch mal spielen

## Scores

scores = Ergebnisse
scores-gist = Bestzeiten und alle gelösten Rätsel
scores-none = Noch nichts gelöst
scores-none-detail = Löse ein Rätsel, dann stehen hier deine Zeiten.
total-solved = gelöst
total-played = gespielt
best-times = Deine Zeiten
time-best = Bestzeit
time-usual = üblich
level-solved = { $count } gelöst
chart = Deine letzten { $count } Zeiten, von { $first } bis { $last }
chart-none = Nach zwei gelösten Rätseln dieser Größe, dieser Stufe und dieses Typs erscheint hier ein Diagramm deiner Zeiten.
chart-legend = Hohle Punkte sind Spiele mit Tipps und Wiederholungen. Sie zählen nicht als Bestzeit.
history = Verlauf
replay = Noch mal
save-clues-to-favorite = Diese Vorgaben im Favoriten speichern
family-of = Familie mit { $members } Mitgliedern
family-meaning = Lösungen, die sich nur durch Drehung, Spiegelung oder Farbtausch unterscheiden, bilden eine Familie.
family-results = Deine Ergebnisse in dieser Familie
family-bests = Bestzeit: { $list }

## Favorites

favorites = Favoriten
favorites-gist = Rätsel, denen du ein Herz gegeben hast
favorites-count = { $count } mit Herz
favorites-none = Noch keine Favoriten
favorites-none-detail = Tippe auf das Herz über einem Rätsel, um es hier aufzubewahren.
favorite-family = { $size }-Familie
favorite-solved = Gelöst · { member-count }
favorite-hidden = Verdeckt, bis du es löst
favorite-remove = Aus den Favoriten entfernen
new-clues = Neue Vorgaben
new-clues-detail = Ein neues Rätsel mit der Lösung dieser Familie. Wähle die Stufe.

## The rare collection

collection = Seltene Familien
collection-gist = Symmetrische Lösungen zum Sammeln
collection-summary = Nur { $rare } der { $all } Familien sind so symmetrisch. Du hast { $found } von { $rare } gefunden.
collection-newest = Dein neuester Fund
symmetry-name = { $kind ->
        [full] Kaleidoskope
        [turn] Windräder
        [mirrors] Spiegel
       *[diagonals] Diagonalen
    }
symmetry-detail = { $kind ->
        [full] Ob gedreht oder gespiegelt, das Muster bleibt. Am seltensten.
        [turn] Nach einer Vierteldrehung ist das Muster dasselbe.
        [mirrors] Jede Hälfte spiegelt die andere, mit getauschten Farben.
       *[diagonals] Das Muster ist zu beiden Diagonalen symmetrisch.
    }
collection-progress = { $found } von { $total }
collection-play = Eine fehlende spielen
collection-loading = Seltene Familien werden gesucht …
collection-failed = Die Familien sind nicht verfügbar
what-is-a-family = Was ist eine Familie?
rare-family = Seltene Familie
family-found = Gefundene Familie
