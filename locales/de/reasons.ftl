## Parts of sentences. A line is given by $axis and $line.

line = { $axis ->
        [row] Zeile { $line }
       *[column] Spalte { $line }
    }
line-tag = { $axis ->
        [row] Zeile { $line }
       *[column] Sp. { $line }
    }
line-tag-short = { $axis ->
        [row] Z{ $line }
       *[column] S{ $line }
    }
place = Zeile { $row }, Spalte { $column }
spelled = { $count ->
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $count }
    }
ringed = { $cells ->
        [one] das umrandete Feld
       *[other] die umrandeten Felder
    }
in-ringed = { $cells ->
        [one] im umrandeten Feld
       *[other] in den umrandeten Feldern
    }
tactic-name = { $tactic ->
        [pair] Paar
        [gap] Lücke
        [count] Abzählen
        [sign] Zeichen
        [duplicate] Reihenvergleich
        [linked] Verbundene Felder
        [enumeration] Reihenprobe
        [combined] Kombiprobe
       *[lookahead] Vorausschau
    }

## Broken rules

three-in-a-row = Drei am Stück
three-in-a-row-detail = { line } hat drei { symbols } am Stück.
out-of-balance = Kein Gleichgewicht
out-of-balance-detail = { line } hat zu viele { symbols }.
equal-lines = Zwei gleiche Reihen
equal-lines-detail = { line } gleicht { $other }.
rule-broken = Eine Regel ist verletzt
rule-broken-detail = { line } verletzt eine Regel.

## What a line lacks, and the finished lines that fit it

lack-of = { $count ->
        [1] { a-symbol }
       *[other] { spelled } { symbols }
    }
lack = { $total ->
        [0] { line } ist fertig
        [one] In { line } fehlt { $list }
       *[other] In { line } fehlen { $list }
    }
fitting = { $count ->
        [0] Keine fertige Reihe passt dazu.
       *[other] Sie könnte noch { $others } kopieren.
    }

## Hints

hint-look-at-line = Sieh dir { line } an.
hint-more = { line } gibt noch mehr her. Es bleibt ein einziger Tipp.
hint-look-at-cell = Keine Reihe allein legt ein Feld fest. Probiere in { place } beides im Kopf aus.
hint-mistakes = { $count ->
        [one] Ein Eintrag ist falsch
       *[other] Einige Einträge sind falsch
    }
hint-mistakes-somewhere = Aus einem Fehler folgt kein Tipp. Suche ihn selbst oder lass ihn dir zeigen.
hint-mistake-here = Er steht in { place }. Du kannst zum letzten fehlerfreien Stand zurückgehen.
hint-mistakes-here = Die { spelled } markierten Felder sind falsch. Du kannst zum letzten fehlerfreien Stand zurückgehen.
hint-without-pencil = Deine Notizen zählen bei diesem Tipp nicht.
hint-beyond = Vorausschau reicht nicht
hint-beyond-detail = Keine Technik hilft weiter, auch kein Ausprobieren mit allen Folgen. Nuleen kann { place } aufdecken.

## A reason is followed by its outcome, as a sentence of its own.

reason-pair = { line } hat zwei { symbols } am Stück, und drei sind verboten.
reason-pairs = { line } hat Paare, und drei am Stück sind verboten.
reason-gap = In { line } umschließen zwei { symbols } eine Lücke. Drei am Stück sind verboten.
reason-gaps = { line } hat Lücken zwischen gleichen Nachbarn. Drei am Stück sind verboten.
reason-count = { line } hat schon alle { spelled } { symbols }.
reason-duplicate = { line } hat zwei Varianten, eine wäre die Kopie von { $other }.
outcome-alike = { $count ->
        [one] Das umrandete Feld ist also { a-symbol }.
       *[other] Die umrandeten Felder sind also { symbols }.
    }
outcome-mixed = Die umrandeten Felder sind also der Reihe nach { $list }.

## Enumeration. In a trial, $symbol is the supposed one, and $end is how the line fails.

trial-failure = { $end ->
        [copy] eine Kopie von { $other }
        [sign] Dann stimmt ein Zeichen nicht
       *[three] drei am Stück
    }
trial-last = In { line } fehlt genau { a-symbol }. Steht { symbol-pronoun } im umrandeten Feld, bleiben nur { other-symbols }: { trial-failure }.
trial-start = { $count ->
        [0] Probiere { a-symbol-accusative } im umrandeten Feld von { line }.
        [one] Probiere { a-symbol-accusative } im umrandeten Feld von { line }: { $rule ->
                [pair] Ein Paar
                [sign] Ein Zeichen
               *[gap] Eine Lücke
            } legt Feld { $cells } fest.
       *[other] Probiere { a-symbol-accusative } im umrandeten Feld von { line }: { $rule ->
                [pair] Paare
                [gap] Lücken
                [sign] Zeichen
                [easy] Zeichen und Nachbarn
               *[both] Paare und Lücken
            } legen { $cells } fest.
    }
trial-rest = Nun sind alle { symbols } da, es bleiben { other-symbols }: { trial-failure }.
trial-three = Das ergibt drei { symbols } am Stück.
trial-sign = Dann stimmt ein Zeichen nicht.
trial-copy = Das ergibt eine Kopie von { $other }.
reason-reserve = In { line } fehlen { spelled } { symbols }. In jede Klammer muss { a-symbol }, sonst hätte sie drei { other-symbols }.
reason-ways = { $count ->
        [1] { line } hat nur eine Variante. Sie legt { ringed } fest.
        [2] { line } hat nur zwei Varianten. Beide sind { in-ringed } gleich.
       *[other] { line } hat nur { spelled } Varianten. Alle sind { in-ringed } gleich.
    }
reason-ways-with-copies = { line } hat nur { spelled } Varianten. { $copies ->
        [1] Eine wäre die Kopie
        [2] Zwei wären Kopien
        [3] Drei wären Kopien
        [4] Vier wären Kopien
       *[other] { $copies } wären Kopien
    } von { $others }. { $left ->
        [one] Die übrige legt { ringed } fest.
       *[other] Der Rest ist { in-ringed } gleich.
    }

## The list of ways

ways-show = Alle Varianten
ways-title = Varianten für { $other }
ways-valid = { $count ->
        [1] Eine Variante passt
       *[other] { $count } Varianten passen
    }
ways-agree = Alle passenden Varianten sind { in-ringed } gleich.
ways-copy = Kopie von { $other }
ways-failing = { $more ->
        [0] Drei am Stück
       *[other] Drei am Stück ({ $shown } von { $count } gezeigt)
    }
way = Variante { $number }

## Lookahead

lookahead-suppose = Angenommen, in { place } steht { a-symbol }. Was folgt daraus?
lookahead-then = Dann: { $reason } { $outcome }
lookahead-no-way = Jetzt verletzt jede Variante für { line } eine Regel.
lookahead-end = { $contradiction } Das geht nicht.
lookahead-so = In { place } gehört also { a-symbol }.
