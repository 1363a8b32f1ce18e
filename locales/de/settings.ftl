settings = Einstellungen
settings-gist = Sprache, Design, Bedienung, Backup
language = Sprache
language-device = Automatisch
language-not-loaded = Diese Sprache ist noch nicht auf deinem Gerät. Prüfe deine Verbindung.
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
symbols-setting = Symbole
symbols-digits = Ziffern
symbols-shapes = Formen
symbols-letters = X und O
input = Bedienung
input-cycle = Tippen wechselt
input-pick = Erst wählen
errors = Regelverstöße markieren
errors-as-i-play = Sofort
errors-when-full = Bei vollem Gitter
show-counts = Zähler neben jeder Reihe
show-clock = Uhr anzeigen

## This app

this-app = Diese App
ready-offline = Offline bereit
ready-offline-detail = Nuleen ist auf diesem Gerät gespeichert und läuft auch ohne Netz.
not-offline = Noch nicht offline bereit
not-offline-detail = Dafür musst du kurz online sein, und die Adresse muss mit https beginnen.
update-now = Auf die neue Version aktualisieren
version = Nuleen { $version }, Build { $build }. Die App braucht kein Konto und sendet keine Daten.

## Storage

storage-problem-title = Speicherproblem
storage-problem = { $fault ->
        [full] Der Speicher ist voll: { $subjects } werden nicht gespeichert.
        [blocked] Der Speicher ist gesperrt: { $subjects } werden nicht gespeichert.
        [timed-out] Der Speicher antwortet nicht: { $subjects } werden nicht gespeichert.
        [damaged] Einige gespeicherte { $subjects } sind nicht lesbar. Sie werden aufbewahrt und kommen mit ins Backup.
        [newer] Einige gespeicherte { $subjects } stammen aus einer neueren Version. Sie bleiben unverändert, bis du Nuleen aktualisierst.
       *[disconnected] Der Speicher ist getrennt: { $subjects } werden nicht gespeichert.
    }
storage-cause = { $fault ->
        [full] der Speicher voll ist
        [blocked] der Speicher gesperrt ist
        [timed-out] der Speicher nicht antwortet
       *[other] der Speicher nicht erreichbar ist
    }
subject-games = Spiele
subject-settings = Einstellungen
subject-draft = Entwürfe
subject-learning = Übungsergebnisse
subject-results = Ergebnisse
subject-favorites = Favoriten
subject-own-puzzles = Rätsel von dir

## Backups

your-data = Deine Daten
your-data-detail = Alles bleibt auf diesem Gerät. Mit der App löschst du auch ihre Daten, erstelle also vorher ein Backup. Ein geladenes Backup ergänzt, was schon da ist.
tally = { $results ->
        [one] { $results } Ergebnis
       *[other] { $results } Ergebnisse
    }, { $favorites ->
        [one] { $favorites } Favorit
       *[other] { $favorites } Favoriten
    }, { $puzzles ->
        [one] { $puzzles } eigenes Rätsel
       *[other] { $puzzles } eigene Rätsel
    } und { $games ->
        [one] { $games } offenes Spiel
       *[other] { $games } offene Spiele
    }
export-backup = Backup erstellen
export-contents = In der Datei sind { $contents }, dazu Einstellungen, Entwurf und Übungsstand.
export-contents-several = In den { $count } Dateien sind { $contents }, dazu Einstellungen, Entwurf und Übungsstand. Bewahre alle auf und lade jede einzeln.
export-file = Datei { $number } von { $count }
export-incomplete = Vielleicht unvollständig
export-incomplete-detail = Was der Speicher nicht herausgibt, fehlt im Backup, bleibt aber auf diesem Gerät.
export-failed = Die Datei wurde nicht übergeben
export-failed-detail = Der Browser hat abgelehnt. Versuche es erneut.
share-file = Datei teilen
download = Herunterladen
import-backup = Backup laden
import-reading = Datei wird gelesen …
import-checking = Prüfen: { $done } von { $total }
import-adding = Hinzufügen: { $done } von { $total }
import-done = Backup geladen
import-added = Hinzugefügt: { $contents }.
import-nothing-new = Alle Ergebnisse, Favoriten, Rätsel und Spiele daraus waren schon da.
import-preferences = Einstellungen, Entwurf oder Übungsstand wurden daraus ergänzt.
import-no-memory = Dieses Gerät hat zu wenig Arbeitsspeicher für die Datei. Nichts wurde geändert.
import-bounded-dates = { $count ->
        [one] Ein Datum lag nach 2199 und wurde auf 2199 zurückgesetzt.
       *[other] { $count } Datumsangaben lagen nach 2199 und wurden auf 2199 zurückgesetzt.
    }
import-bounded-names = { $count ->
        [one] Ein Name hatte über 80 Zeichen und wurde gekürzt.
       *[other] { $count } Namen hatten über 80 Zeichen und wurden gekürzt.
    }
import-waiting = Ein Teil ist noch nicht gespeichert. Lass Nuleen geöffnet, dann geschieht das, sobald der Speicher funktioniert.
import-failed = Nicht geladen
import-stopped = Das Laden wurde abgebrochen, weil { storage-cause }. Nichts ist verloren: Lade die Datei erneut, um den Rest hinzuzufügen.
refusal-too-large = Die Datei hat über { $megabytes } MB, zu viel für ein Backup. Nichts wurde geändert.
refusal-not-a-backup = Die Datei ist kein Nuleen-Backup. Nichts wurde geändert.
refusal-newer = Das Backup stammt aus einer neueren Version. Aktualisiere Nuleen zuerst. Nichts wurde geändert.
refusal-cut-short = Das Backup endet zu früh, als wäre es abgeschnitten. Nichts wurde geändert.
refusal-not-unicode = Das Backup wurde in einer Kodierung neu gespeichert, die seine Buchstaben verändert. Speichere es als UTF-8 oder nimm das Original. Nichts wurde geändert.
refusal-missing-field = Das Backup ist beschädigt: In Zeile { $line } fehlt die Angabe „{ $name }“. Nichts wurde geändert.
refusal-malformed = Das Backup ist in Zeile { $line } beschädigt. Dort steht: …{ $near }. Nichts wurde geändert.
refusal-bad-game = Das Backup ist beschädigt: In Spiel { $number } ist ein Zug oder die Lösung unmöglich. Nichts wurde geändert.
refusal-bad-result = Das Backup ist beschädigt: Die Vorgaben von Ergebnis { $number } passen nicht zu seiner Familie. Nichts wurde geändert.
refusal-bad-favorite = Das Backup ist beschädigt: Die Vorgaben von Favorit { $number } passen nicht zu seiner Familie. Nichts wurde geändert.

## Erasing

erase-everything = Alles löschen
erase-question = Alles löschen?
erase-consequence = Das löscht alle Spiele, Ergebnisse, Favoriten, eigenen Rätsel und Einstellungen endgültig von diesem Gerät. Erstelle vorher ein Backup, falls du sie noch brauchst.
erase = Löschen
erase-failed = Nicht alles ließ sich löschen, weil { storage-cause }.
