### cell vakje, line lijn, grid rooster, clue startcijfer, entry zet, pencil potlood, drill oefening,
### ringed omrand, local rules basiszetten, view beeld, review analyse, tutorial introductie, stall knelpunt.
### Techniques: duo, gat, tellen, kopie vermijden, lijnproef, combiproef, vooruitdenken.

app-name = Nuleen
number = { $number }
list-more = { $list }, { $item }
list-last = { $list } en { $item }
seconds = { $seconds } s
hours-and-minutes = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } u { $minutes } min
    }
one-moment = Even geduld.

## Getting around

tabs = Onderdelen
tab-play = Spelen
tab-daily = Vandaag
tab-enter = Invoer
tab-learn = Leren
tab-mine = Van mij
back = Terug
close = Sluiten
cancel = Annuleren
next = Volgende
show-more = Toon meer
try-again = Probeer opnieuw
not-found = Niet gevonden
no-such-page = Deze pagina bestaat niet
no-such-page-detail = Misschien is het adres verkeerd getypt of onvolledig.
back-to-puzzle = Terug naar de puzzel
opening-link = Puzzel openen
cannot-be-shown = Dit is nu niet te zien
play-a-puzzle = Speel een puzzel
pager-previous = { $unit ->
        [part] Vorig deel
       *[step] Vorige stap
    }
pager-next = { $unit ->
        [part] Volgend deel
       *[step] Volgende stap
    }
pager-place = { $unit ->
        [part] Deel { $place } van { $count }
       *[step] Stap { $place } van { $count }
    }

## Notices

notices = Meldingen
dismiss = Sluiten
reload = Herladen
details = Details
restore = Terugzetten
waiting = Bezig…
worker-failed = Het deel van Nuleen dat puzzels doorrekent, reageert niet.
update-ready = Er is een nieuwe versie van Nuleen.
update = Bijwerken
ready-offline-notice = Werkt offline.
crash-loop = Nuleen kon niet starten met je laatste spel. Je vindt het bij ‘Nieuwe puzzel’.
link-unreadable = Die link is niet te lezen. { $cause }
opened-in-editor = Dit rooster is zo niet speelbaar en is daarom geopend bij ‘Invoer’.
kept-both-games = Je cijfers wijken af van het spel dat je begon. Dat staat bij ‘Nieuwe puzzel’.
lower-level = Deze familie gaf geen puzzel van { $asked }, dus je krijgt er een van { $given }.
favorite-removed = Verwijderd uit favorieten.
puzzle-deleted = ‘{ $name }’ is verwijderd.
puzzle-saved = ‘{ $name }’ staat bij ‘Eigen puzzels’.
game-removed = Spel verwijderd.

## Puzzles

puzzle = Puzzel
play = Spelen
undo = Terug
redo = Vooruit
review = Analyse
result = Resultaat
favorite = Favoriet
show-solution = Toon oplossing
size = Formaat
more-sizes = Meer formaten
size-columns = Kolommen
size-rows = Rijen
level = Niveau
type = Type
type-random = Willekeurig
type-rare = Zeldzaam
equal-lines-allowed = Gelijke lijnen mogen
stars = { $level ->
        [6] meer dan 5 sterren
        [one] { $level } ster
       *[other] { $level } sterren
    }
stars-estimated = { stars }, geschat
level-name = { $level ->
        [1] Simpel
        [2] Normaal
        [3] Pittig
        [4] Moeilijk
        [5] Expert
       *[6] Extreem
    }
level-needs = { $level ->
        [1] Alleen duo’s, gaten en tellen
        [2] Je loopt vast: vergelijk lijnen
        [3] Soms een hele lijn doordenken
        [4] Vaker een hele lijn doordenken
       *[5] Een lijn doordenken én vergelijken
    }
clue-count = { $clues ->
        [one] { $clues } startcijfer
       *[other] { $clues } startcijfers
    }
hint-count = { $hints ->
        [0] geen hints
        [one] { $hints } hint
       *[other] { $hints } hints
    }
member-count = { $members } leden
time-with-hints = { $hints ->
        [0] { $time }
       *[other] { $time } met { hint-count }
    }
origin-daily = Dagpuzzel, { $date }
origin-replay = Herhaling
origin-new-clues = Nieuwe startcijfers
origin-entered = Ingevoerd
origin-shared = Gedeeld

## The player's symbols. $symbol is one of the six; the "other" forms name its partner.

symbol = { $symbol ->
       *[digit-0] 0
        [digit-1] 1
        [circle] cirkel
        [square] vierkant
        [letter-o] O
        [letter-x] X
    }
symbols = { $symbol ->
       *[digit-0] nullen
        [digit-1] enen
        [circle] cirkels
        [square] vierkanten
        [letter-o] O’s
        [letter-x] X’en
    }
other-symbol = { $symbol ->
       *[digit-0] 1
        [digit-1] 0
        [circle] vierkant
        [square] cirkel
        [letter-o] X
        [letter-x] O
    }
other-symbols = { $symbol ->
       *[digit-0] enen
        [digit-1] nullen
        [circle] vierkanten
        [square] cirkels
        [letter-o] X’en
        [letter-x] O’s
    }

## The rules. $symbol stands for 0.

rules = Regels
goal = Vul het rooster met { symbols } en { other-symbols }. Gokken hoeft nooit.
rule-no-three = Nooit drie dezelfde naast of onder elkaar
rule-balance = In elke rij en kolom evenveel { symbols } als { other-symbols }
quotas = Elke lijn heeft { $list }.
rule-balance-odd = In elke rij en kolom één { symbol } meer dan { other-symbols }
rule-odd-grids = In een rooster met een oneven zijde: { $rule }
rule-unique-lines = Geen twee rijen gelijk, en geen twee kolommen
rule-equal-lines = In deze puzzel mogen rijen of kolommen gelijk zijn
easy-moves = Drie makkelijke zetten: de basiszetten
move-pair = Duo: aan beide kanten komt de andere soort
move-gap = Gat: ertussen komt de andere soort
move-count = Tellen: zijn de { other-symbols } op, vul dan aan met { symbols }
board-notes = Vakjes met een stip zijn gegeven. Met de knoppen onder het rooster draai of spiegel je het voor een frisse blik; je zetten gaan mee. Met Potlood maak je notities die niet meetellen.
example = Voorbeeld
know-the-rules = Ik ken de regels
show-me = Laat zien
try-the-tutorial = Probeer ze in de introductie

## The board, for screen readers

cell = Rij { $row }, kolom { $column }: { $contents }
cell-pencil = Rij { $row }, kolom { $column }: { $contents }, potlood
cell-empty = leeg
cell-clue = { $cell }, startcijfer
cell-supposed = { $cell }, aanname: { symbol }
cell-broken = { $cell }, overtreedt een regel
cell-removable = { $cell }, kan weg, dan { stars-estimated }
cells-changed = { $count } vakjes gewijzigd
strip = { $name }: { $cells }

## Transformations

turn = Draaien
mirror-left-right = Links en rechts spiegelen
mirror-top-bottom = Boven en onder spiegelen
mirror-diagonal = Spiegelen in de diagonaal
swap = Wissel { symbols } en { other-symbols } om
transform = { $movement ->
       *[0] origineel
        [1] spiegeling links-rechts
        [2] spiegeling boven-onder
        [3] halve slag
        [4] spiegeling in de diagonaal
        [5] kwartslag rechtsom
        [6] kwartslag linksom
        [7] spiegeling in de andere diagonaal
    }
transform-swapped = { transform } met kleurwissel
view-changed = Beeld: { $view }
symmetries-none = Elke draaiing, spiegeling en kleurwissel verandert het rooster.
symmetries = Het eerste rooster blijft gelijk bij:{ $list }

## Sharing

share = Delen
share-puzzle = Puzzel delen
ask-a-friend = Vraag een vriend
share-what = Wat je deelt
share-clues = Alleen de puzzel
share-position = Met mijn cijfers
share-qr = De link als QR-code
share-qr-detail = De camera van een andere telefoon opent de link.
share-picture = De puzzel als afbeelding
share-on-iphone = Op een iPhone opent een link in Safari. Speel je in de app op je beginscherm, plak de code dan bij ‘Invoer’.
copy-form = { $form ->
        [link] Kopieer link
        [code] Kopieer code
        [text] Kopieer tekst
       *[score] Kopieer resultaat
    }
share-form = { $form ->
        [link] Deel link
        [code] Deel code
        [text] Deel tekst
       *[score] Deel resultaat
    }
copied = Gekopieerd.
copy-failed = Dat lukte niet. Selecteer de tekst en kopieer die zelf.
file-unopenable = Het bestand is niet te openen.

## Installing on an iPhone

install = Zet op beginscherm
install-step-share = 1. Tik in Safari op ‘Deel’. Vanaf iOS 26 kan dat in het menu ⋯ naast het adres staan.
install-step-add = 2. Tik op ‘Zet op beginscherm’, eventueel onder ‘Toon meer’. Zie je ‘Open als webapp’, laat dat dan aanstaan.
install-step-open = 3. Open Nuleen één keer via het icoon terwijl je online bent. Wacht op de melding ‘Werkt offline’.
install-early = Doe dit meteen: de app en Safari bewaren hun gegevens apart. Je voortgang overzetten kan alleen met een back-up, bij ‘Instellingen’.
install-eviction = Gebruik je Safari 7 dagen zonder een site te bezoeken, dan wist het de spellen van die site. Bij apps op het beginscherm gebeurt dat niet.

## Keyboard shortcuts

shortcuts = Sneltoetsen
shortcuts-key = Toets
shortcuts-effect = Functie
shortcut-keys = { $key ->
        [arrows] Pijltjes
        [write] 0 of O, 1 of X
        [empty] Backspace
        [sign] =, *, Shift+pijl
        [tap] Spatie, Enter
        [back] Rechtsklik
        [undo] Z, Ctrl+Z, ⌘Z
        [redo] Y, Ctrl+Y, ⇧⌘Z
        [hint] H
        [leave] Escape
        [pencil] P
        [compare] R, C
        [turn] T
        [new] N
       *[list] ?
    }
shortcut-effect = { $key ->
        [arrows] Naar een ander vakje
        [write] Vakje invullen
        [empty] Vakje leegmaken
        [sign] Bij Invoer een teken zetten
        [tap] Hetzelfde als tikken
        [back] Andersom wisselen
        [undo] Een zet terug
        [redo] Een zet vooruit
        [hint] Hint openen of vervolgen
        [leave] Hint sluiten
        [pencil] Potlood aan of uit
        [compare] Vergelijk de rij of de kolom van het vakje
        [turn] Rooster draaien
        [new] Nieuwe puzzel
       *[list] Deze lijst
    }
