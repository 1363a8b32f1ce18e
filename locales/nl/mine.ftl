## The daily puzzle

daily-puzzle = Dagpuzzel
daily-intro = De puzzels groeien van maandag tot zondag. Je kunt elke eerdere dag inhalen; die telt mee voor je reeks. Goud is voor een puzzel die je op de dag zelf zonder hulp oplost.
daily-play = Speel de dagpuzzel
daily-play-short = Spelen
daily-waiting = De dagpuzzel staat klaar.
daily-continue = Verder met de dagpuzzel
daily-begun = Tot nu toe { $time } op de klok.
daily-gold-today = Los hem vandaag zonder hulp op voor goud.
daily-solved = Opgelost in { $result }
daily-next = Om middernacht komt de volgende.
daily-streak = { $days ->
        [one] dag op rij
       *[other] dagen op rij
    }
daily-gold = { $days ->
        [one] gouden dag
       *[other] gouden dagen
    }
streak = { $days ->
        [0] Los de dagpuzzel op en begin een reeks
        [one] 1 dag op rij
       *[other] { $days } dagen op rij
    }
week = Deze week { $solved } van de 7 dagen opgelost, { $gold } met goud
daily-day-solved = { $date }, opgelost
daily-day-gold = { $date }, opgelost, goud
daily-shared =
    Nuleen-dagpuzzel, { $date }
    { $size } { $stars } in { $time }, { hint-count }
previous-month = Vorige maand
next-month = Volgende maand
play-again = Speel opnieuw

## Scores

scores = Scores
scores-gist = Je records en alles wat je oploste
scores-none = Nog niets opgelost
scores-none-detail = Los een puzzel op en je tijden komen hier te staan.
total-solved = opgelost
total-played = gespeeld
best-times = Je tijden
time-best = record
time-usual = meestal
level-solved = { $count } opgelost
chart = Je laatste { $count } tijden, van { $first } tot { $last }
chart-none = Los twee puzzels van dit formaat, niveau en type op, dan zie je hier een grafiek van je tijden.
chart-legend = Open stippen zijn spellen met hints en herhalingen. Die tellen niet voor een record.
history = Geschiedenis
replay = Herhalen
save-clues-to-favorite = Bewaar deze startcijfers bij de favoriet
family-of = Een familie van { member-count }
family-meaning = Oplossingen die alleen een draaiing, spiegeling of kleurwissel van elkaar verschillen, vormen één familie.
family-results = Je resultaten in deze familie
family-bests = Record: { $list }

## Favorites

favorites = Favorieten
favorites-gist = Puzzels die je een hartje gaf
favorites-count = { $count } met een hartje
favorites-none = Nog geen favorieten
favorites-none-detail = Tik op het hartje boven een puzzel om die hier te bewaren.
favorite-family = { $size }-familie
favorite-solved = Opgelost · { member-count }
favorite-hidden = Verborgen tot je de puzzel oplost
favorite-remove = Verwijder uit favorieten
new-clues = Nieuwe startcijfers
new-clues-detail = Een nieuwe puzzel met de oplossing van deze familie. Kies het niveau.

## The rare collection

collection = Zeldzame families
collection-gist = Verzamel symmetrische oplossingen
collection-summary = Maar { $rare } van de { $all } families zijn zo symmetrisch. Je hebt er { $found } van de { $rare } gevonden.
collection-newest = Je nieuwste vondst
symmetry-name = { $kind ->
        [full] Caleidoscopen
        [turn] Molentjes
        [mirrors] Spiegels
       *[diagonals] Diagonalen
    }
symmetry-detail = { $kind ->
        [full] Gedraaid of gespiegeld: het patroon blijft. De zeldzaamste.
        [turn] Na een kwartslag blijft het patroon gelijk.
        [mirrors] De helften spiegelen elkaar, met gewisselde kleuren.
       *[diagonals] Blijft gelijk bij spiegelen in elk van de diagonalen.
    }
collection-progress = { $found } van { $total }
collection-play = Speel er een die ik nog mis
collection-loading = Zeldzame families zoeken…
collection-failed = De families zijn niet klaar
what-is-a-family = Wat is een familie?
rare-family = Zeldzame familie
family-found = Gevonden familie
