## Parts of sentences. A line is given by $axis and $line.

line = { $axis ->
        [row] rij { $line }
       *[column] kolom { $line }
    }
line-first = { $axis ->
        [row] Rij { $line }
       *[column] Kolom { $line }
    }
line-tag = { $axis ->
        [row] Rij { $line }
       *[column] Kol { $line }
    }
line-tag-short = { $axis ->
        [row] R{ $line }
       *[column] K{ $line }
    }
place = rij { $row }, kolom { $column }
spelled = { $count ->
        [1] één
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
        [9] negen
        [10] tien
       *[other] { $count }
    }
ringed = { $cells ->
        [one] het omrande vakje
       *[other] de omrande vakjes
    }
tactic-name = { $tactic ->
        [pair] Duo
        [gap] Gat
        [count] Tellen
        [sign] Teken
        [duplicate] Kopie vermijden
        [linked] Gekoppelde vakjes
        [enumeration] Lijnproef
        [combined] Combiproef
       *[lookahead] Vooruitdenken
    }

## Broken rules

three-in-a-row = Drie op een rij
three-in-a-row-detail = { line-first } heeft drie { symbols } achter elkaar.
out-of-balance = Uit evenwicht
out-of-balance-detail = { line-first } heeft te veel { symbols }.
equal-lines = Twee gelijke lijnen
equal-lines-detail = { line-first } is gelijk aan { $other }.
rule-broken = Tegen de regels
rule-broken-detail = { line-first } overtreedt een regel.

## What a line lacks, and the finished lines that fit it

lack-of = { $count ->
        [1] één { symbol }
       *[other] { spelled } { symbols }
    }
lack = { $total ->
        [0] { line-first } is vol
       *[other] { line-first } mist nog { $list }
    }
fitting = { $count ->
        [0] Geen volle lijn past erop.
       *[other] Pas op voor een kopie van { $others }.
    }

## Hints

hint-look-at-line = Kijk naar { line }.
hint-more = In { line } valt nog meer te vinden. Het blijft één hint.
hint-look-at-cell = Eén lijn is hier niet genoeg. Kijk naar { place } en probeer beide opties in gedachten.
hint-mistakes = { $count ->
        [one] Er is een zet fout
       *[other] Er zijn zetten fout
    }
hint-mistakes-somewhere = Uit een foute zet volgt geen hint. Zoek zelf, of bekijk waar het misging.
hint-mistake-here = De fout staat in { place }. Je kunt terug naar het laatste moment zonder fout.
hint-mistakes-here = De { spelled } gemarkeerde vakjes zijn fout. Je kunt terug naar het laatste moment zonder fout.
hint-without-pencil = Je notities tellen in deze hint niet mee.
hint-beyond = Vooruitdenken helpt niet
hint-beyond-detail = Geen techniek komt hier verder, zelfs niet een vakje proberen en doordenken. Nuleen kan { place } verklappen.

## A reason is followed by its outcome, as a sentence of its own.

reason-pair = { line-first } heeft twee { symbols } achter elkaar, en drie op een rij mag niet.
reason-pairs = { line-first } heeft duo’s, en bij een duo mag geen derde.
reason-gap = { line-first } heeft een gat tussen twee { symbols }, en drie op een rij mag niet.
reason-gaps = { line-first } heeft gaten tussen gelijke buren, en drie op een rij mag niet.
reason-count = { line-first } heeft al { spelled } { symbols }: meer mag niet.
reason-duplicate = Je kunt { line } op twee manieren afmaken. Eén is een kopie van { $other }.
outcome-alike = { $count ->
        [one] Dus het omrande vakje is een { symbol }.
       *[other] Dus de omrande vakjes zijn { symbols }.
    }
outcome-mixed = Dus de omrande vakjes zijn { $list }, in die volgorde.

## Enumeration. In a trial, $symbol is the supposed one, and $end is how the line fails.

trial-failure = { $end ->
        [copy] een kopie van { $other }
        [sign] dan klopt een teken niet
       *[three] drie op een rij
    }
trial-last = { line-first } mist nog één { symbol }. Zet { $symbol ->
        [square] dat
       *[other] die
    } in het omrande vakje en je houdt { other-symbols } over: { trial-failure }.
trial-start = Probeer een { symbol } in het omrande vakje van { line }{ $count ->
        [0] .
        [one] : { $rule ->
                [pair] een duo
                [sign] een teken
               *[gap] een gat
            } bepaalt dan vakje { $cells }.
       *[other] : { $rule ->
                [pair] duo’s
                [gap] gaten
                [sign] tekens
                [easy] tekens en buren
               *[both] duo’s en gaten
            } bepalen dan { $cells }.
    }
trial-rest = Nu zijn de { symbols } op en houd je { other-symbols } over: { trial-failure }.
trial-three = Dat geeft drie { symbols } op een rij.
trial-sign = Dan klopt een teken niet.
trial-copy = Dat geeft een kopie van { $other }.
reason-reserve = { line-first } mist nog { spelled } { symbols }: bij elke haak één, anders komen daar drie { other-symbols }.
reason-ways = Je kunt { line } maar op { spelled } { $count ->
        [1] manier afmaken. Die bepaalt { ringed }.
        [2] manieren afmaken. In { ringed } zijn ze gelijk.
       *[other] manieren afmaken. In { ringed } zijn ze gelijk.
    }
reason-ways-with-copies = Je kunt { line } maar op { spelled } manieren afmaken; { $copies ->
        [1] één is
        [2] twee zijn
        [3] drie zijn
        [4] vier zijn
       *[other] { $copies } zijn
    } een kopie van { $others }. { $left ->
        [one] Wat overblijft, bepaalt { ringed }.
       *[other] De rest is gelijk in { ringed }.
    }

## The list of ways

ways-show = Toon alle manieren
ways-title = Zo kun je { $other } afmaken
ways-valid = { $count ->
        [1] Eén manier klopt
       *[other] { $count } manieren kloppen
    }
ways-agree = Elke manier die klopt, heeft hetzelfde in { ringed }.
ways-copy = Een kopie van { $other }
ways-failing = { $more ->
        [0] Drie op een rij
       *[other] Drie op een rij ({ $shown } van de { $count } getoond)
    }
way = Manier { $number }

## Lookahead

lookahead-suppose = Stel dat { place } een { symbol } is. Wat volgt daaruit?
lookahead-then = En dan? { $reason } { $outcome }
lookahead-no-way = Je kunt { line } nu niet meer volgens de regels afmaken.
lookahead-end = { $contradiction } Dat mag niet.
lookahead-so = Dus { place } is een { symbol }.
