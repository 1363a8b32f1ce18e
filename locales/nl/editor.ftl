enter-puzzle = Invoer
clear = Leegmaken
paste = Plakken
add-clue = Startcijfer erbij
use-equal-lines = Gelijke lijnen toestaan
removable-clues-gave-up = Het zoeken bereikte de limiet voordat alle startcijfers waren geprobeerd.
mark-removable = Toon overbodige startcijfers
removable-clues = { $count ->
        [0] Elk startcijfer is nodig: laat er één weg en er zijn meerdere oplossingen.
        [one] Er kan 1 startcijfer weg. Het getal erbij is het aantal sterren dat de puzzel dan krijgt.
       *[other] Er kunnen { $count } startcijfers weg, maar niet zomaar tegelijk. Het getal erbij is het aantal sterren zonder dat ene cijfer.
    }

editor-empty = Voer een puzzel van elders in
editor-empty-detail = Maak een foto of typ hem over. Tekst en codes gaan bij ‘Plakken’.
editing = Je bewerkt ‘{ $name }’
next-step = Volgende stap
a-tap-writes = Een tik schrijft
keypad = Toetsen
key-skip = Sla over
key-back = Backspace
layers = Lagen
layer-printed = Gedrukt
layer-mine = Mijn cijfers
layer-add = Eigen cijfers toevoegen
layer-picture = Foto

## Pictures

photo = Foto
your-picture = Je foto
straightened-picture = Het rooster op je foto, rechtgezet
picture-reading = De foto wordt gelezen
picture-stays-here = Hij blijft op dit apparaat en wordt niet bewaard.
picture-unsure = { $count ->
        [one] Eén vakje was slecht leesbaar en is omrand. Vergelijk het met ‘Foto’.
       *[other] { $count } vakjes waren slecht leesbaar en zijn omrand. Vergelijk ze met ‘Foto’.
    }
picture-check = Vergelijk met ‘Foto’ en tik op wat fout is.
picture-none = Dat bestand is geen foto die deze browser kan openen.
picture-too-large = Die foto heeft meer dan { $megapixels } megapixels. Snijd hem bij of maak een kleinere.
picture-failed = Het deel van Nuleen dat foto’s leest, kon niet starten. Controleer je verbinding.
picture-no-grid = Geen rooster gevonden op deze foto
picture-no-puzzle = Tussen deze hoeken staat geen binaire puzzel
picture-cut-off = Het rooster is afgesneden
picture-cut-off-detail = Maak een foto waar het helemaal op staat. Is dat al zo, sleep dan de ringen naar de hoeken.
picture-grid-is = Dit rooster is { $size }
picture-sudoku = Dit rooster is 9×9, zoals een sudoku
picture-sizes = Nuleen speelt vierkanten, en rechthoeken met even zijden, van 4×4 tot 20×20.
picture-not-binary = Er staan geen twee soorten tekens in, zoals in een binaire puzzel.
picture-size-chosen = Dat formaat is nu gekozen. Controleer de hoeken en lees het opnieuw in.
grids-title = Welk rooster?
grids-found = Op deze foto staan { $count } roosters
grids-how = Tik op het nummer van het rooster dat je wilt.
grid-numbered = Rooster { $number }, { $size }
corners-title = Waar is het rooster?
corners-adjust = Hoeken verplaatsen
corners-how = Sleep de ringen naar de hoeken van de puzzel en kies het formaat.
corners-read = Inlezen
corner = Hoek { $corner ->
        [0] linksboven
        [1] rechtsboven
        [2] rechtsonder
       *[3] linksonder
    }

## The verdict

verdict-pending = Even rekenen
verdict-failed = Geen uitslag
verdict-none = Geen oplossing: kijk je invoer na
verdict-suspects = { $count ->
        [0] Het ligt niet aan één startcijfer, dus zoek meer dan één foutje.
        [one] Wijzig het omrande startcijfer en er is weer een oplossing.
       *[other] Wijzig een van de omrande startcijfers en er is weer een oplossing.
    }
verdict-suspects-or-equal-lines = { $count ->
        [0] Klopt alles, dan staat de uitgever gelijke rijen of kolommen toe.
       *[other] Een omrand startcijfer is fout, of de uitgever staat gelijke lijnen toe.
    }
verdict-gave-up = Te lastig om te bepalen
verdict-gave-up-detail = Het zoeken bereikte de limiet voordat de oplossingen waren geteld. Een paar startcijfers erbij is genoeg.
verdict-uncounted = Meerdere oplossingen: het tellen bereikte de limiet
verdict-several-gave-up = Het zoeken bereikte de limiet: ook vakjes zonder stippels kunnen open zijn. Voeg startcijfers toe.
verdict-several = { $count } oplossingen
verdict-more-than = Meer dan { $count } oplossingen
verdict-several-detail = { $count ->
        [0] Een startcijfer is fout of ontbreekt. De gestippelde vakjes zijn nog open.
        [one] Een startcijfer is fout of ontbreekt. Het omrande wijzigen geeft één oplossing.
       *[other] Een startcijfer is fout of ontbreekt. Eén omrand wijzigen geeft één oplossing.
    }
verdict-solved = Je hebt de puzzel opgelost
verdict-solved-detail = Al je eigen cijfers zijn goed.
verdict-full = Al opgelost
verdict-full-detail = Het rooster is vol en klopt. Haal startcijfers weg om er een puzzel van te maken.
verdict-unique = Eén oplossing: { $stars } { $name }
verdict-unique-detail = { clue-count }. Nodig: { $technique ->
        [local] { $signs ->
                [with] tekens, duo’s, gaten en tellen
               *[without] duo’s, gaten en tellen
            }
        [duplicate] kopie vermijden
        [linked] gekoppelde vakjes
        [enumeration] de lijnproef
        [combined] de combiproef
       *[lookahead] vooruitdenken
    }.

what-stars-mean = Wat betekenen de sterren?

## Own puzzles

save = Bewaren
save-puzzle = Puzzel bewaren
save-as-new = Bewaar als nieuw
save-changes = Bewaar wijziging
name = Naam
default-name = Puzzel { $number }
copy-name = { $name } ({ $number })
own-puzzles = Eigen puzzels
own-puzzles-none = Een puzzel met precies één oplossing kun je hier onder een naam bewaren.
play-named = Speel { $name }
edit-named = Bewerk { $name }
delete-named = Verwijder { $name }

## Pasting

paste-title = Puzzel plakken
paste-field = Tekst, code of link van de puzzel
paste-placeholder = Een rooster in rijen, een Nuleen-code of een link
paste-open-file = Open een tekstbestand
paste-read-as = { $signs ->
        [0] Gelezen als { $size } met { clue-count }.
        [one] Gelezen als { $size } met { clue-count } en 1 teken.
       *[other] Gelezen als { $size } met { clue-count } en { $signs } tekens.
    }
paste-has-more = De tekst bevat meer puzzels. Dit is de eerste.
may-be-swapped = In een oneven rooster maakt het uit welk teken de 1 is, en de startcijfers zeggen het niet. Wissel ze als ze andersom horen.
paste-use = Gebruik dit rooster
paste-unreadable = Dit is niet te lezen

## Why a text gives no grid

read-too-long = De tekst is langer dan 64 kB, veel te lang voor één puzzel.
read-not-text = Dit bestand is geen tekst die Nuleen kan lezen. Staat er wel tekst in, sla het dan op als UTF-8.
read-no-puzzle = Geen puzzel gevonden. Nuleen verwacht rijen met 0, 1 en punten, een Nuleen-code of een link.
read-several-puzzles = De tekst bevat meer dan één rooster.
read-two-readings = De tekst is als twee verschillende roosters te lezen. Schrijf elk leeg vakje als een punt.
read-margins = De lege { $axis ->
        [row] rijen
       *[column] kolommen
    } aan de rand zijn op meer dan één manier te lezen. Haal de overtollige weg, of schrijf elk leeg vakje als een punt.
read-size = Nuleen kent het formaat { $width }×{ $height } niet.
read-too-large = { $width }×{ $height } is groter dan 20×20.
read-stated-size = Volgens de tekst is het formaat { $width }×{ $height }, maar het rooster is { $size }.
read-cell-count = De puzzel heeft { $cells } vakjes, en dat is geen vierkant. Zet bij een rechthoek eerst het formaat, zoals 6x10.
read-row-length = Rij { $row } heeft { $cells } { $cells ->
        [one] vakje
       *[other] vakjes
    }, de andere hebben er { $usual }.
read-not-square = { $rows } rijen van { $cells } vakjes zijn geen vierkant en geen rechthoek met even zijden.
read-empty-mark = een lege plek
read-stray = In { place } staat { $mark }: geen cijfer en geen teken voor ‘leeg’.
read-second-blank = In { place } staat { $mark }: een tweede teken voor ‘leeg’, naast { $usual }.
read-text-among-rows = ‘{ $text }’ na rij { $row } is geen rij en geen opmerking.
read-character = Teken { $position } van de { $form ->
        [unruly-id] Unruly-ID
        [letter-runs] letterreeks
        [signs] tekenreeks
       *[code] code
    } hoort daar niet.
read-unruly-length = De Unruly-ID beschrijft { $found } vakjes, maar het formaat heeft er { $expected }.
read-signs = De puzzel heeft tekens in een vorm die niet gelezen wordt; zet ze tussen de vakjes en de rijen.
read-sign-place = Een teken bij rij { $row } staat niet duidelijk tussen twee vakjes; zet het recht.
read-sign-count = Na ‘{ $label }’ horen { $expected } tekens (=, x of een punt), maar er staan er { $found }.
read-damaged-code = De code is verkeerd getypt of onvolledig.
read-newer-code = De code komt uit een nieuwere versie van Nuleen of is verkeerd getypt. Werk Nuleen bij en probeer het opnieuw.
read-empty-link = De link houdt op voordat de puzzel begint.
