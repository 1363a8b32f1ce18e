pause = Pauze
paused = Gepauzeerd
paused-detail = De klok staat stil.
continue = Verder
no-puzzle-yet = Nog geen puzzel
pencil = Potlood
keep-pencil = Notities behouden
keep-pencil-short = Behoud
drop-pencil = Notities wissen
drop-pencil-short = Wis
pick-write = Schrijf { symbol }
pick-erase = Wissen

## The status bar

status-local = Er is een makkelijke zet
status-local-detail = Zoek twee dezelfde, of tel een rij.
status-run-out = De basiszetten zijn op
status-run-out-detail = Geen makkelijke zet meer. Bekijk hele lijnen.
status-solved = Opgelost
status-solved-detail = Elke lijn voldoet aan de regels.
status-making = Puzzel in de maak
status-revealed = Oplossing getoond
status-revealed-detail = Dit spel krijgt geen score.

## The hint's buttons

hint = Hint
hint-details = Uitleg bij de hint
hint-leave = Ik zie het
hint-show-where = Waar?
hint-show-why = Waarom?
hint-show-more = Toon de rest
hint-go-back = Ga terug
hint-reveal = Verklap het
hint-fill-in = Vul in
lesson = Les

## Views

board-tools = Hulpmiddelen
views = Beeld
counts = Tellers
all-views = Alle { $count } beelden
all-views-detail = Gedraaid, gespiegeld of met gewisselde kleuren: het blijft dezelfde puzzel. Je zetten gaan mee.
all-views-odd = Gedraaid of gespiegeld: het blijft dezelfde puzzel. Je zetten gaan mee.
view-original = Origineel
view-tile = Beeld: { $view }

## New puzzle

new-puzzle = Nieuwe puzzel
type-rare-detail = Een symmetrische oplossing voor je collectie.
type-rare-sizes = Zeldzaam en Tekens: 6×6, 8×8 of 10×10.
zoom-tip = Zoom met twee vingers of een muiswiel.
start = Start
unfinished-games = Lopende spellen
resume = Hervatten
remove-game = Spel verwijderen
cells-filled = { $filled } van { $cells } vakjes

## The game menu

game-menu = Spelmenu
check = Controleren
check-detail = Is er al iets fout? Telt als hint
checked = { $count ->
        [0] Tot nu toe is alles goed.
        [one] Eén zet is fout. Een hint laat zien waar.
       *[other] { $count } zetten zijn fout. Een hint laat zien waar.
    }
checked-with-pencil = Geen zet is fout. Notities zijn niet gecontroleerd.
restart = Opnieuw beginnen
restart-detail = De klok loopt door, en je kunt terug
restart-nothing = Er is nog niets te wissen
restarted = Opnieuw begonnen. ‘Terug’ herstelt je zetten.
share-puzzle-detail = Als link, afbeelding, code of tekst
ask-a-friend-detail = Deel de puzzel met jouw cijfers erin
save-clues-too = Ook deze startcijfers bewaren
save-clues-too-detail = Een favoriet heeft deze oplossing met andere startcijfers
show-solution-detail = Het spel stopt zonder score
reveal-question = Oplossing tonen?
reveal-consequence = Het spel stopt dan en krijgt geen score.

## Offers

offer-tutorial = Nieuw hier? Leer de regels in een minuut.
offer-install = Zet Nuleen op je beginscherm.
offer-install-how = Hoe?
offer-code = Staat Nuleen op je beginscherm? Neem deze puzzel mee.
offer-code-copied = Gekopieerd. Plak de code in de app bij ‘Invoer’.

## The result

win-daily = Opgelost: { $weekday }
win-rare = Een zeldzame vondst
win-rare-count = { $found } van de { $total } verzameld
win-best = Een nieuw record
win-best-before = Je record op dit formaat en niveau was { $time }.
win-solved-again = Een oude bekende
win-met-before = Dezelfde oplossing, op draaiing, spiegeling of kleurwissel na, vond je op { $stars } in { $result }.
win-first = Een tijd om te verslaan
win-first-detail = { $signs ->
        [with] Je eerste { $size } { $name } met tekens.
       *[without] Je eerste { $size } { $name }.
    }
win-faster = { $time } sneller dan anders
win-slower = { $time } trager dan anders
win-as-usual = even snel als anders
story = { $stalls ->
        [0] Geen knelpunten: steeds een makkelijke zet.
        [one] De makkelijke zetten raakten één keer op.
       *[other] De makkelijke zetten raakten { $stalls } keer op.
    }
stall-count = { $stalls ->
        [one] knelpunt
       *[other] knelpunten
    }
stall = Knelpunt { $number }: { $time }, { $escape }
stall-escape = { $escape ->
       *[unaided] zelf
        [slip] na een fout
        [help] met hulp
    }
see-family = Bekijk de familie
this-family = De familie van deze puzzel
next-level = Probeer { $stars } { $name }
next-puzzle = Nog een
