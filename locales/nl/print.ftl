## The screen

print = Afdrukken
print-gist = Puzzels op papier, als pdf
print-game-detail = Deze puzzel op papier, als pdf
print-what = Puzzels
print-new = Nieuwe
print-game = Dit spel
print-own = Eigen
print-range = Oplopende niveaus
print-range-from = Van
print-range-to = Tot en met
print-dailies = Een week dagpuzzels
print-week = Week van { $monday }
print-previous-week = Vorige week
print-next-week = Volgende week
print-title = Titel
print-name-line = Een regel voor naam en datum
print-count = Aantal
print-per-page = Per pagina
print-per-page-detail = De vakjes worden { $millimetres } mm breed.
print-paper = Papier
print-a4 = A4
print-letter = Letter
print-answers = Oplossingen op aparte pagina’s
print-no-game = Er is geen spel open
print-choose-all = Kies alles
print-choose-none = Kies niets
print-limit = In één pdf passen maximaal { $count } puzzels.
print-count-range = Typ een getal van 1 tot en met { $count }.
print-make = Maak pdf
print-making = Bezig met puzzel { $done } van { $total }
print-ready = Je pdf is klaar
print-preview = De eerste pagina
print-contents = { $puzzles ->
        [one] { $puzzles } puzzel
       *[other] { $puzzles } puzzels
    } op { $pages ->
        [one] { $pages } pagina
       *[other] { $pages } pagina’s
    }.
print-how = Kies ‘Druk af’ in het deelmenu, of open het gedownloade bestand om het af te drukken.
print-letters-lost = Sommige letters van de titel of een naam zijn niet af te drukken en worden vraagtekens.
print-failed = De pdf is niet gemaakt
print-not-loaded = Wat nodig is om af te drukken, is niet geladen. Ga online en probeer het opnieuw.

## On the paper, where the symbols are digits, or O and X. The rules come from common.ftl.

sheet-title = Binaire puzzels
sheet-answers = Oplossingen
sheet-date = Datum
sheet-signs = { $rule }. Met tekens mogen lijnen gelijk zijn
sheet-footer = Zit je vast? Scan de QR-code voor een hint. Of open { $address } en typ de code bij Invoer, Plakken.
