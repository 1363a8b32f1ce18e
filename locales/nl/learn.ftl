techniques = Technieken
techniques-intro = Met een techniek weet je een vakje zeker, zonder te gokken. Lees de les en doe dan de oefening. De sterren tonen vanaf welk niveau je de techniek nodig hebt.
background = Achtergrond
right = Goed
wrong = Fout

## The tutorial

tutorial = Introductie
tutorial-gist = De regels en een eerste puzzel
tutorial-rule-title = Regel { $rule ->
        [1] 1 van 3: geen drie op een rij
        [2] 2 van 3: evenwicht
       *[3] 3 van 3: unieke lijnen
    }
tutorial-rule = { $rule ->
        [1] In elk vakje komt een { symbol } of een { other-symbol }. Vakjes met een stip zijn gegeven. Er mogen nooit drie dezelfde naast of onder elkaar staan.
        [2] In elke rij en elke kolom staan evenveel { symbols } als { other-symbols }.
       *[3] Rijen en kolommen heten lijnen. Geen twee rijen mogen gelijk zijn, en ook geen twee kolommen.
    }
tutorial-reason = { $rule ->
        [1] Nog een { symbol } zou drie op een rij geven.
        [2] De rij had al drie { symbols }.
       *[3] Andersom was het een kopie van de rij erboven.
    }
tutorial-your-turn = Nu jij: vul het omrande vakje in
tutorial-how = Tik één keer voor een { symbol }, twee keer voor een { other-symbol }. Nog een tik wist het.
tutorial-again = Tik nog eens om het vakje te wijzigen.
tutorial-start-playing = Aan de slag

coach-title = Je eerste puzzel
coach-find = { $tactic ->
        [pair] Zoek eerst een duo
        [gap] Goed. Zoek nu een gat
       *[count] Goed. Nu tellen
    }
coach-find-detail = { $tactic ->
        [pair] In het kader staan twee dezelfde achter elkaar. Een derde mag niet (regel 1), dus zet de andere soort erbij. Tik één keer voor een { symbol }, twee keer voor een { other-symbol }.
        [gap] In het kader ligt één leeg vakje tussen twee dezelfde. Zet daar de andere soort.
       *[count] Een lijn van zes heeft er drie van elke soort. In het kader is één soort compleet, dus de rest is de andere.
    }
coach-go-on = { $tactic ->
        [pair] Goed. Nu de andere kant
       *[other] Goed. Er is nog meer
    }
coach-go-on-detail = Dezelfde zet vult nog een vakje in het kader.
coach-later = Klopt, maar dat komt later
coach-later-detail = Begin in het kader, { $tactic ->
        [pair] bij het duo
        [gap] bij het gat
       *[count] met tellen
    }.
coach-wrong = Dat vakje is geen { symbol }
coach-show = Wijs een vakje aan
coach-finish = Dat is alles. Maak de puzzel af
coach-finish-detail = Loop elke rij en kolom na: zoek een duo of een gat, of tel. Elke zet levert nieuwe op.
coach-solved = Het is je gelukt
coach-solved-detail = Met deze drie zetten los je elke puzzel van ★ Simpel op. Zit je vast, dan toont Hint de volgende zet.

## Lessons

lesson-gist = { $tactic ->
        [pair] Twee dezelfde achter elkaar
        [gap] Eén vakje tussen twee dezelfde
        [count] Eén soort is op
        [sign] Over een = of een × heen
        [duplicate] Kopieer geen volle lijn
        [linked] Een teken tussen twee lege vakjes
        [enumeration] Probeer een vakje: de lijn loopt vast
        [combined] Probeer een vakje, zie de kopie
       *[lookahead] Probeer een vakje en denk door
    }
lesson-idea = { $tactic ->
        [pair] Drie dezelfde achter elkaar mag nooit. Staan er twee { symbols } naast of onder elkaar, dan komt aan beide kanten van dat duo dus een { other-symbol }. Voor twee { other-symbols } werkt het net zo.
        [gap] Ligt er één leeg vakje tussen twee { symbols }, dan zou nog een { symbol } daar drie op een rij geven. Het moet dus een { other-symbol } zijn. Voor een gat tussen twee { other-symbols } werkt het net zo.
        [count] In elke lijn, dus in elke rij en elke kolom, staan evenveel { symbols } als { other-symbols }. Heeft een lijn alle { symbols } al, dan komen in de lege vakjes { other-symbols }, en andersom. Duo, gat en tellen heten samen de basiszetten.
        [sign] Sommige puzzels hebben tekens tussen de vakjes. Een = zegt dat de twee vakjes gelijk zijn, een × dat ze verschillen. Naast een { symbol } komt na een = dus nog een { symbol }, en na een × een { other-symbol }. Het is een makkelijke zet, net als een duo.
        [duplicate] Geen twee rijen mogen gelijk zijn, en ook geen twee kolommen. Een rij die nog één { symbol } en één { other-symbol } mist, kun je op twee manieren afmaken. Geeft de ene manier een kopie van een volle rij, dan moet het de andere zijn. Voor kolommen werkt het net zo.
        [linked] Een teken helpt ook als beide vakjes nog leeg zijn. Een = staat voor twee dezelfde: dat kunnen geen { symbols } zijn naast een { symbol }, of als de lijn er nog maar één mist. Een × staat voor één van elk, dus die kun je al meetellen.
        [enumeration] Probeer een { symbol } in een vakje en maak alleen die rij of kolom in gedachten af. Krijg je drie dezelfde achter elkaar, dan moet het vakje een { other-symbol } zijn. Dat gaat het makkelijkst in een lijn die er van een soort nog maar één mist. Ga je alle manieren na om de lijn af te maken, dan vind je dezelfde vakjes.
        [combined] Probeer een { symbol } in een vakje en maak de lijn in gedachten af, net als bij de lijnproef. Krijg je een kopie van een volle rij of kolom, dan moet het vakje een { other-symbol } zijn. Zo combineer je de vorige twee technieken.
       *[lookahead] Soms levert geen enkele rij of kolom op zich iets op. Neem dan aan dat een vakje een { symbol } is, en denk door met de andere technieken. Kom je in strijd met een regel, dan moet het vakje een { other-symbol } zijn. Bij de puzzels van Nuleen is dit nooit nodig, bij andere soms wel.
    }
lesson-spotting-title = Zo herken je het
lesson-spotting = { $tactic ->
        [pair] Zoek twee vakjes van één kleur die elkaar raken, met een leeg vakje ervoor of erna. Elk vakje dat je invult kan een nieuw duo vormen, dus kijk ook in de andere richting.
        [gap] Zoek één leeg vakje met aan beide kanten dezelfde kleur: links en rechts, of boven en onder.
        [count] Tel in lijnen die bijna vol zijn, of waarin één kleur overheerst. Via het spelmenu zie je naast elke lijn wat die nog mist.
        [sign] Kijk bij elk vakje dat je invult naar de vier zijden. Het ene teken leidt vaak naar het volgende.
        [duplicate] Zoek een rij of kolom met precies twee lege vakjes. Vergelijk die met de volle lijnen in dezelfde richting: is er een die verder overal gelijk is?
        [linked] Loop de tekens tussen twee lege vakjes langs. Kijk bij een = naar de vakjes aan beide kanten en tel de lijn. Tel bij een × één van elk erbij: is één soort dan op?
        [enumeration] Zoek een lijn die er van een soort nog maar één mist. Probeer die laatste in elk leeg vakje: vaak krijg je dan drie van de andere soort achter elkaar, en valt dat vakje af. Zoek in een langere lijn naar stukken van drie vakjes zonder die soort: elk stuk heeft er één nodig, en samen maken ze de voorraad soms op.
        [combined] Zoek een lijn met drie of vier lege vakjes die verder gelijk is aan een volle lijn in dezelfde richting.
       *[lookahead] Probeer een vakje in een lijn die je maar op twee manieren kunt afmaken, want daar volgt veel uit. Gebruik het potlood, dan wis je de hele poging in één keer.
    }
lesson-compare = Laat het rooster vergelijken
lesson-compare-detail = De teller naast een lijn zegt wat die nog mist. Tik erop: alleen de volle lijnen die nog passen blijven helder. Zet in een spel ‘Tellers’ aan, onder het rooster. Dat is geen hint.
lesson-next-example = Volgend voorbeeld
lesson-another = Nog een voorbeeld
lesson-practise = Oefenen
lesson-next = Volgende les
back-to-game = Terug naar mijn spel

## Drills

drill = Oefen
drill-title = Oefening: { $technique }
drill-task = { $tactic ->
        [pair] Zoek een leeg vakje voor of na een duo.
        [gap] Zoek een leeg vakje tussen twee dezelfde.
        [count] Zoek een rij of kolom waarin één soort compleet is, en vul daar een vakje in.
        [sign] Zoek een teken tussen een gevuld en een leeg vakje.
        [duplicate] Zoek een rij of kolom met twee lege vakjes die een kopie van een volle lijn kan worden.
        [linked] Zoek een teken tussen twee lege vakjes dat een vakje in die lijn bepaalt.
        [enumeration] Zoek een vakje waar de ene keuze de rij of kolom laat vastlopen, en kies de andere.
        [combined] Zoek een vakje waar de ene keuze een kopie van een volle lijn geeft, en kies de andere.
       *[lookahead] Zoek een vakje waar de ene keuze op een regel stukloopt, en kies de andere.
    }
drill-how = Vul het in zoals in een spel.
drill-place = { $done } van de { $count } opgaven gedaan
drill-shown = Hier is er een
drill-shown-detail = Deze opgave telt als gemist.
drill-right-detail = Op naar de volgende.
drill-true = Klopt, maar niet met deze techniek
drill-true-detail = Daar hoort wel een { symbol }, maar dat volgt nog niet uit deze techniek. Probeer een ander vakje.
drill-wrong-explained = Dat vakje kan geen { symbol } zijn. Kijk maar.
drill-wrong-far = Dat vakje kan geen { symbol } zijn, al zie je dat niet in één stap. Dit vakje is wel zeker.
drill-score = { $right } van de { $count } goed in { $time }
drill-first-round = Je eerste ronde op dit formaat.
drill-new-best = Een nieuw record. Het vorige was { $score }.
drill-best-stands = Je record is { $score }.
drill-again = Nog een ronde
drill-read-lesson = Lees de les

## Progress

done = Gedaan
progress-lesson = Les gedaan
progress-best = Record: { drill-score }, { $size }
progress-answers = { $right } van de { $tried } goed

pace = Je tempo
pace-technique = Techniek
pace-usual = Meestal
pace-trend = Trend
pace-faster = Sneller, was { $time }
pace-slower = Trager, was { $time }
pace-steady = Stabiel
pace-no-trend = Nog onbekend
pace-advice = Bij ‘{ $technique }’ kun je de meeste tijd winnen: je zoekt er ongeveer { $time } naar.
pace-practise = Oefenen: { $technique }
pace-method = Uit je laatst opgeloste puzzels van elk formaat: de tijd om een vakje te vinden als die techniek nodig was.

## The review

review-nothing = Niets te analyseren
review-nothing-detail = Deze startcijfers vormen geen puzzel met precies één oplossing.
review-timeline = Tijdlijn
review-legend = { $stalls ->
        [0] Met makkelijke zetten los je deze hele puzzel op.
        [one] Een ruit toont waar de makkelijke zetten op zijn: één keer op deze route.
       *[other] Ruiten tonen waar de makkelijke zetten op zijn: { $stalls } keer op deze route.
    }
review-next-stall = Volgende ruit
review-your-solve = Jouw spel
review-solution = Oplossing
review-summary = { $time } · { $mistakes ->
        [0] geen fouten
        [one] 1 fout
       *[other] { $mistakes } fouten
    } · { hint-count }
moment-pause = Langste denkpauze: { $time }
moment-mistake = Fout in { place }
moment-hint = { $mistakes ->
        [0] Hint gevraagd
        [one] Een hint vond een foute zet
       *[other] Een hint vond { $mistakes } foute zetten
    }
moment-further = De hint ging verder
moment-check = Rooster gecontroleerd
frame-start = De startcijfers
frame-move = Jouw zet
frame-state = Na { $time }, { $mistakes ->
        [0] zonder fouten.
        [one] met één foute zet.
       *[other] met { $mistakes } foute zetten.
    }
frame-mistake = { $others ->
        [0] Na { $time } zette je daar een { symbol }.
       *[other] Na { $time } zette je daar een { symbol }. Andere foute zetten zijn weggelaten.
    }
frame-guess = Na { $time } zette je daar een { symbol }. Dat vakje volgde nog uit geen enkele techniek, en er hoort een { other-symbol }.
frame-hint = Na { $time }. Dit liet de hint zien.
frame-hint-unknown = Na { $time }. Een oudere versie van Nuleen legde niet vast wat de hint liet zien.
frame-pause = Vanaf { $time }. Dit was de makkelijkste stap.

## Levels

levels = Niveaus
levels-gist = Wat de sterren betekenen en wat bij je past
levels-intro = De sterren zeggen welk denkwerk een puzzel vraagt, op elk formaat: nooit minder en nooit meer.
level-asks = { $level ->
        [1] Duo’s, gaten en tellen zijn genoeg. Samen heten ze de basiszetten.
        [2] Ergens raken de basiszetten op en moet je een kopie van een volle rij of kolom vermijden.
        [3] Je moet een vakje proberen en zien dat de rij of kolom vastloopt. De basiszetten raken tot 3 keer op.
        [4] Hetzelfde, maar de basiszetten raken tot 4 keer op.
       *[5] Je moet een vakje proberen en zien dat de rij of kolom een kopie van een volle lijn wordt.
    }
levels-outline = Open sterren
levels-outline-detail = Een puzzel die je invoert of die iemand deelt, krijgt een schatting in open sterren, zoals ☆☆☆. Die wordt op dezelfde manier berekend. ☆☆☆☆☆+ betekent dat je een vakje moet proberen en doordenken. Bij de puzzels van Nuleen hoeft dat nooit.
levels-try-next = Probeer nu: { $stars } { $name }
levels-progress = Op dit niveau heb je er { $solves } zonder hints opgelost. Na { $needed } ben je klaar voor meer.
levels-mastered = Je beheerst het hoogste niveau. Probeer het op een groter formaat.
levels-play = Speel dit niveau

## Families

families = Families
families-gist = Waarom sommige oplossingen zeldzaam zijn
families-intro = Draai een opgelost rooster, spiegel het of wissel de kleuren, en het is nog steeds opgelost. Alle roosters die je zo krijgt, zijn leden van één familie.
families-found = { $found } van de { $total } leden gevonden
families-find-others = Zoek de andere met de knoppen.
families-all-found = Alle { $total } leden
families-smaller = De meeste families hebben 16 leden. Een symmetrisch rooster gaat in zichzelf over, dus die familie is kleiner. Kies een aantal leden:
families-members = Leden
families-rare = Wat ‘Zeldzaam’ betekent
families-rare-detail = Families van 2 of 4 leden zijn zeldzaam. Kies bij een nieuwe puzzel het type ‘Zeldzaam’, los de puzzel op en de familie komt in je collectie. Elk zeldzaam rooster is na een halve slag hetzelfde. Dat kun je bij het oplossen gebruiken.
families-all = Alle families
families-count-as-one = Voor scores en favorieten tellen alle leden van een familie als één puzzel.
families-see-collection = Bekijk de collectie
