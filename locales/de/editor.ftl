enter-puzzle = Eingabe
clear = Leeren
paste = Einfügen
add-clue = Vorgabe ergänzen
use-equal-lines = Gleiche Reihen erlauben
removable-clues-gave-up = Die Suche stieß an ihre Grenze, bevor alle Vorgaben geprüft waren.
mark-removable = Entbehrliche Vorgaben zeigen
removable-clues = { $count ->
        [0] Jede Vorgabe ist nötig: Fehlt auch nur eine, gibt es mehrere Lösungen.
        [one] 1 Vorgabe ist entbehrlich. Die Zahl darauf zeigt, wie viele Sterne das Rätsel ohne sie hätte.
       *[other] { $count } Vorgaben sind einzeln entbehrlich. Die Zahl auf jeder zeigt, wie viele Sterne das Rätsel ohne sie hätte.
    }

editor-empty = Bring dein eigenes Rätsel mit
editor-empty-detail = Fotografiere es oder tippe es ab. Text und Codes gehören unter „Einfügen“.
editing = Du bearbeitest „{ $name }“
next-step = Nächster Schritt
a-tap-writes = Tippen setzt
keypad = Tastenfeld
key-skip = Weiter
key-back = Rücktaste
layers = Ebenen
layer-printed = Gedruckt
layer-mine = Meine Ziffern
layer-add = Eigene Ziffern ergänzen
layer-picture = Bild

## Pictures

photo = Foto
your-picture = Dein Bild
straightened-picture = Das Gitter aus deinem Bild, begradigt
picture-reading = Bild wird gelesen
picture-stays-here = Es bleibt auf diesem Gerät und wird nicht gespeichert.
picture-unsure = { $count ->
        [one] Ein Feld war schwer lesbar und ist umrandet. Vergleiche mit „Bild“.
       *[other] { $count } Felder waren schwer lesbar und sind umrandet. Vergleiche mit „Bild“.
    }
picture-check = Vergleiche mit „Bild“ und tippe Fehler an.
picture-none = Diese Datei ist kein Bild, das der Browser öffnen kann.
picture-too-large = Das Bild hat mehr als { $megapixels } Megapixel. Schneide es zu oder nimm ein kleineres.
picture-failed = Der Teil von Nuleen, der Bilder liest, ließ sich nicht starten. Prüfe deine Verbindung.
picture-no-grid = Kein Gitter im Bild gefunden
picture-no-puzzle = Zwischen diesen Ecken liegt kein Binärrätsel
picture-cut-off = Das Gitter ist abgeschnitten
picture-cut-off-detail = Nimm ein Bild, das es ganz zeigt. Tut dieses das schon, ziehe die Ringe auf seine Ecken.
picture-grid-is = Das Gitter ist { $size } groß
picture-sudoku = Das Gitter ist 9×9 groß, wie ein Sudoku
picture-sizes = Nuleen spielt Quadrate und Rechtecke mit geraden Seiten, von 4×4 bis 20×20.
picture-not-binary = Es enthält nicht zwei Arten von Zeichen wie ein Binärrätsel.
picture-size-chosen = Diese Größe ist jetzt gewählt. Prüfe die Ecken und lies es noch einmal ein.
grids-title = Welches Gitter?
grids-found = Dieses Bild zeigt { $count } Gitter
grids-how = Tippe auf die Nummer des Gitters, das du möchtest.
grid-numbered = Gitter { $number }, { $size }
corners-title = Wo ist das Gitter?
corners-adjust = Ecken verschieben
corners-how = Ziehe die Ringe auf die Ecken des Rätsels und wähle seine Größe.
corners-read = Einlesen
corner = { $corner ->
        [0] Ecke oben links
        [1] Ecke oben rechts
        [2] Ecke unten rechts
       *[3] Ecke unten links
    }

## The verdict

verdict-pending = Wird berechnet
verdict-failed = Kein Ergebnis
verdict-none = Unlösbar: Prüfe die Eingabe
verdict-suspects = { $count ->
        [0] An einer Vorgabe allein liegt es nicht. Suche nach mehreren Fehlern.
        [one] Ändere die umrandete Vorgabe, dann gibt es wieder eine Lösung.
       *[other] Ändere eine der umrandeten Vorgaben, dann gibt es wieder eine Lösung.
    }
verdict-suspects-or-equal-lines = { $count ->
        [0] Stimmt sie, erlaubt der Verlag gleiche Zeilen oder Spalten.
       *[other] Entweder ist eine umrandete Vorgabe falsch, oder der Verlag erlaubt gleiche Reihen.
    }
verdict-gave-up = Nicht zu entscheiden
verdict-gave-up-detail = Die Suche stieß beim Zählen der Lösungen an ihre Grenze. Ein paar Vorgaben mehr schaffen Klarheit.
verdict-uncounted = Mehrere Lösungen, Zählung abgebrochen
verdict-several-gave-up = Die Suche stieß an ihre Grenze. Vielleicht sind mehr Felder offen als die gepunkteten. Ergänze Vorgaben.
verdict-several = { $count } Lösungen
verdict-more-than = Mehr als { $count } Lösungen
verdict-several-detail = { $count ->
        [0] Eine Vorgabe ist falsch oder fehlt. Die gepunkteten Felder sind noch offen.
        [one] Eine Vorgabe ist falsch oder fehlt. Die umrandete zu ändern, ergibt eine Lösung.
       *[other] Eine Vorgabe ist falsch oder fehlt. Eine umrandete zu ändern, ergibt eine Lösung.
    }
verdict-solved = Du hast es gelöst
verdict-solved-detail = Alle deine Einträge stimmen.
verdict-full = Schon gelöst
verdict-full-detail = Das Gitter ist voll und erfüllt alle Regeln. Entferne Vorgaben, damit ein Rätsel entsteht.
verdict-unique = Eine Lösung: { $stars } { $name }
verdict-unique-detail = { clue-count }. Du brauchst { $technique ->
        [local] { $signs ->
                [with] Zeichen, Paare, Lücken und Abzählen
               *[without] Paare, Lücken und Abzählen
            }
        [duplicate] den Reihenvergleich
        [linked] verbundene Felder
        [enumeration] die Reihenprobe
        [combined] die Kombiprobe
       *[lookahead] die Vorausschau
    }.

what-stars-mean = Was bedeuten die Sterne?

## Own puzzles

save = Speichern
save-puzzle = Rätsel speichern
save-as-new = Als Kopie speichern
save-changes = Änderungen speichern
name = Name
default-name = Rätsel { $number }
copy-name = { $name } ({ $number })
own-puzzles = Deine Rätsel
own-puzzles-none = Vorgaben mit genau einer Lösung kannst du hier unter einem Namen speichern.
play-named = { $name } spielen
edit-named = { $name } bearbeiten
delete-named = { $name } löschen

## Pasting

paste-title = Rätsel einfügen
paste-field = Rätsel als Text, Code oder Link
paste-placeholder = Ein Gitter in Zeilen, ein Nuleen-Code oder ein Link
paste-open-file = Textdatei öffnen
paste-read-as = { $signs ->
        [0] Erkannt: { $size } mit { clue-count }.
        [one] Erkannt: { $size } mit { clue-count } und 1 Zeichen.
       *[other] Erkannt: { $size } mit { clue-count } und { $signs } Zeichen.
    }
paste-has-more = Der Text enthält weitere Rätsel. Dies ist das erste.
may-be-swapped = In einem ungeraden Gitter kommt es darauf an, welches Zeichen die 1 ist, und die Vorgaben verraten es nicht. Tausche sie, wenn nötig.
paste-use = Gitter übernehmen
paste-unreadable = Das ist nicht lesbar

## Why a text gives no grid

read-too-long = Der Text hat über 64 KB, viel zu viel für ein Rätsel.
read-not-text = Diese Datei ist kein Text, den Nuleen lesen kann. Falls doch Text darin steht, speichere sie als UTF-8.
read-no-puzzle = Kein Rätsel gefunden. Erwartet werden Zeilen aus 0, 1 und Punkten, ein Nuleen-Code oder ein Link.
read-several-puzzles = Der Text enthält mehr als ein Gitter.
read-two-readings = Der Text lässt sich als zwei verschiedene Gitter lesen. Schreibe jedes leere Feld als Punkt.
read-margins = Die leeren { $axis ->
        [row] Zeilen
       *[column] Spalten
    } am Rand sind mehrdeutig. Entferne die überzähligen oder schreibe jedes leere Feld als Punkt.
read-size = Die Größe { $width }×{ $height } gibt es in Nuleen nicht.
read-too-large = { $width }×{ $height } ist größer als 20×20.
read-stated-size = Der Text nennt die Größe { $width }×{ $height }, das Gitter ist aber { $size } groß.
read-cell-count = Das Rätsel hat { $cells } Felder, und das ergibt kein Quadrat. Schreibe bei einem Rechteck zuerst die Größe, etwa 6x10.
read-row-length = { $cells ->
        [one] Zeile { $row } hat { $cells } Feld, die anderen haben { $usual }.
       *[other] Zeile { $row } hat { $cells } Felder, die anderen haben { $usual }.
    }
read-not-square = { $rows } Zeilen mit { $cells } Feldern ergeben weder ein Quadrat noch ein Rechteck mit geraden Seiten.
read-empty-mark = eine Leerstelle
read-stray = In { place } steht { $mark }. Das ist weder eine Ziffer noch ein leeres Feld.
read-second-blank = In { place } steht { $mark } für ein leeres Feld, anderswo aber { $usual }.
read-text-among-rows = „{ $text }“ nach Zeile { $row } ist weder Zeile noch Kommentar.
read-character = Zeichen { $position } { $form ->
        [unruly-id] der Unruly-ID
        [letter-runs] der Buchstabenfolge
        [signs] der Zeichenfolge
       *[code] des Codes
    } gehört dort nicht hin.
read-unruly-length = Die Unruly-ID beschreibt { $found } Felder, ihre Größe verlangt aber { $expected }.
read-signs = Das Rätsel hat Zeichen in einer Form, die nicht gelesen wird; schreibe sie zwischen die Felder und Zeilen.
read-sign-place = Ein Zeichen bei Zeile { $row } steht nicht eindeutig zwischen zwei Feldern; richte es an ihnen aus.
read-sign-count = Nach „{ $label }“ gehören { $expected } Zeichen (=, x oder Punkt), es sind aber { $found }.
read-damaged-code = Der Code ist falsch oder unvollständig.
read-newer-code = Der Code ist falsch oder stammt aus einer neueren Version. Aktualisiere Nuleen und versuche es erneut.
read-empty-link = Der Link bricht vor dem Rätsel ab.
