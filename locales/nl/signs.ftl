### Puzzles with = and × signs

## Choosing and meeting them

type-signs = Tekens
with-signs = Met tekens
type-signs-detail = Met = en × tussen sommige vakjes.
level-needs-signs = { $level ->
        [1] Tekens, duo’s, gaten en tellen
        [2] Gebruik tekens tussen lege vakjes
        [3] Soms een hele lijn doordenken
        [4] Vaker een hele lijn doordenken
       *[5] Zeven keer of vaker vastlopen
    }
levels-signs-detail = Een teken volgen is een makkelijke zet, en lijnen mogen gelijk zijn. ★★ vraagt daarom gekoppelde vakjes. Vanaf ★★★ heb je de lijnproef nodig, en zijn de makkelijke zetten hooguit 3 keer op, hooguit 6 keer, of vaker.
rule-signs = Een = staat tussen gelijke vakjes, een × tussen verschillende
offer-signs = Nieuw met = en ×?
signs-title = Deze puzzel heeft tekens
signs-equal = Bij een = zijn de vakjes gelijk
signs-cross = Bij een × verschillen ze
signs-other-rules = Geef elke rij en kolom evenveel { symbols } als { other-symbols }, en zet nooit drie dezelfde naast of onder elkaar.
signs-equal-lines = Anders dan zonder tekens mogen twee rijen of twee kolommen gelijk zijn.
signs-understood = Begrepen

## The status bar. $first and $second count the cells of the line.

status-local-signs = Volg een teken, zoek twee dezelfde of tel.
status-run-out-signs = Bekijk de tekens tussen lege vakjes.
broken-sign = { $sign ->
        [equal] Een = klopt niet
       *[cross] Een × klopt niet
    }
broken-sign-detail = In { line } moeten vakje { $first } en { $second } { $sign ->
        [equal] gelijk zijn
       *[cross] verschillen
    }.

## Hints. $symbol is the one that the ringed cells cannot be.

reason-sign = { $sign ->
        [equal] In { line } zijn de vakjes aan beide kanten van een = gelijk.
        [cross] In { line } verschillen de vakjes aan beide kanten van een ×.
       *[both] In { line } zijn de vakjes bij een = gelijk, en bij een × verschillend.
    }
reason-beside = Deze twee zijn gelijk, en twee { symbols } zouden hier drie op een rij geven.
reason-no-room = Deze twee zijn gelijk, en in { line } past nog maar één { symbol }.
reason-crosses = { $count ->
        [one] { line-first } mist nog één { symbol }. De vakjes bij de × verschillen, dus daar is die plek.
       *[other] { line-first } mist nog { spelled } { symbols }. De vakjes bij een × verschillen, dus elke haak krijgt er één.
    }

## The editor

key-signs-how = Tik tussen twee vakjes: één keer voor =, twee keer voor ×.
picture-unsure-signs = { $count ->
        [one] Eén teken was slecht leesbaar en is omrand. Vergelijk het met ‘Foto’.
       *[other] { $count } plekken waren slecht leesbaar en zijn omrand. Vergelijk ze met ‘Foto’.
    }

## For screen readers

cell-sign = { $cell }, { $sign ->
        [equal] gelijk aan
       *[cross] anders dan
    } het vakje { $side ->
        [left] links
        [right] rechts
        [above] erboven
       *[below] eronder
    }
edge = { line-first }, tussen vakje { $first } en { $second }: { $sign ->
        [equal] gelijk
        [cross] verschillend
       *[none] geen teken
    }
