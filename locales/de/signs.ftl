### Puzzles with = and × signs

## Choosing and meeting them

type-signs = Zeichen
with-signs = Mit Zeichen
type-signs-detail = Mit = und × zwischen manchen Feldern.
level-needs-signs = { $level ->
        [1] Zeichen, Paare, Lücken und Abzählen
        [2] Zeichen zwischen leeren Feldern
        [3] Ab und zu eine Reihe durchdenken
        [4] Öfter eine Reihe durchdenken
       *[5] Es stockt siebenmal oder öfter
    }
levels-signs-detail = Einem Zeichen zu folgen ist ein einfacher Zug, und Reihen dürfen sich gleichen. ★★ verlangt daher verbundene Felder. Ab ★★★ brauchst du die Reihenprobe, und die einfachen Züge gehen bis zu 3-mal aus, bis zu 6-mal oder öfter.
rule-signs = Ein = verbindet gleiche Felder, ein × verschiedene
offer-signs = Was sagen = und ×?
signs-title = Dieses Rätsel hat Zeichen
signs-equal = Bei einem = sind die Felder gleich
signs-cross = Bei einem × sind sie verschieden
signs-other-rules = Gib jeder Zeile und Spalte gleich viele { symbols } wie { other-symbols }, und setze nie drei Gleiche am Stück, weder waagerecht noch senkrecht.
signs-equal-lines = Anders als ohne Zeichen dürfen sich zwei Zeilen oder zwei Spalten gleichen.
signs-understood = Verstanden

## The status bar. $first and $second count the cells of the line.

status-local-signs = Folge einem Zeichen, suche Paare oder zähle.
status-run-out-signs = Prüfe die Zeichen zwischen leeren Feldern.
broken-sign = { $sign ->
        [equal] Ein = stimmt nicht
       *[cross] Ein × stimmt nicht
    }
broken-sign-detail = In { line } müssen Feld { $first } und { $second } { $sign ->
        [equal] gleich
       *[cross] verschieden
    } sein.

## Hints. $symbol is the one that the ringed cells cannot be.

reason-sign = { $sign ->
        [equal] In { line } sind die Felder zu beiden Seiten eines = gleich.
        [cross] In { line } sind die Felder zu beiden Seiten eines × verschieden.
       *[both] In { line } sind die Felder an einem = gleich und an einem × verschieden.
    }
reason-beside = Diese zwei sind gleich, und zwei { symbols } ergäben hier drei am Stück.
reason-no-room = Diese zwei sind gleich, und in { line } fehlt nur noch { a-symbol }.
reason-crosses = { $count ->
        [one] In { line } fehlt genau { a-symbol }. Die Felder am × sind verschieden, also steht { symbol-pronoun } dort.
       *[other] In { line } fehlen { spelled } { symbols }. Die Felder an einem × sind verschieden, also steht in jeder Klammer { a-symbol }.
    }

## The editor

key-signs-how = Tippe zwischen zwei Felder: einmal für =, zweimal für ×.
picture-unsure-signs = { $count ->
        [one] Ein Zeichen war schwer lesbar und ist umrandet. Vergleiche mit „Bild“.
       *[other] { $count } Stellen waren schwer lesbar und sind umrandet. Vergleiche mit „Bild“.
    }

## For screen readers

cell-sign = { $cell }, { $sign ->
        [equal] gleich wie
       *[cross] anders als
    } das Feld { $side ->
        [left] links
        [right] rechts
        [above] darüber
       *[below] darunter
    }
edge = { line }, zwischen Feld { $first } und { $second }: { $sign ->
        [equal] gleich
        [cross] verschieden
       *[none] kein Zeichen
    }
