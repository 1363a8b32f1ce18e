## The screen

print = Afdrukken
print-gist = Puzzels op papier, als pdf
print-game-detail = Deze puzzel op papier, als pdf
print-what = Puzzels
print-new = Nieuwe
print-game = Dit spel
print-own = Eigen
print-ramp = Oplopend van Simpel tot Expert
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
print-contents = { $puzzles ->
        [one] { $puzzles } puzzel
       *[other] { $puzzles } puzzels
    } op { $pages ->
        [one] { $pages } pagina
       *[other] { $pages } pagina’s
    }.
print-how = Kies ‘Druk af’ in het deelmenu, of open het gedownloade bestand om het af te drukken.
print-letters-lost = Sommige letters van een naam zijn niet af te drukken en worden vraagtekens.
print-failed = De pdf is niet gemaakt

## On the paper, where the symbols are digits, or O and X. The rules come from common.ftl.

sheet-title = Binaire puzzels
sheet-answers = Oplossingen
sheet-footer = Zit je vast? Typ de code van de puzzel in Nuleen, bij Invoer, en vraag een hint.
