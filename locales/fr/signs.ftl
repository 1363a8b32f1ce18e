### Puzzles with = and × signs

## Choosing and meeting them

type-signs = Signes
with-signs = Avec des signes
type-signs-detail = Avec des = et des × entre les cases.
level-needs-signs = { $level ->
        [1] Signes, paires, trous et comptage
        [2] Les signes entre cases vides
        [3] Parfois, toute une rangée à étudier
        [4] Souvent, toute une rangée à étudier
       *[5] Sept blocages ou plus
    }
levels-signs-detail = Suivre un signe est un coup facile, et les rangées peuvent être identiques. ★★ demande donc les cases liées. À partir de ★★★, il faut l’énumération, et les coups faciles manquent jusqu’à 3 fois, jusqu’à 6 fois, ou davantage.
rule-signs = Un = relie deux cases pareilles, un × deux cases différentes
offer-signs = Que disent = et × ?
signs-title = Cette grille a des signes
signs-equal = Autour d’un =, les cases sont pareilles
signs-cross = Autour d’un ×, elles diffèrent
signs-other-rules = Mettez autant de { symbols } que de { other-symbols } dans chaque ligne et chaque colonne, et jamais trois symboles pareils à la suite.
signs-equal-lines = Contrairement aux grilles sans signes, deux lignes ou deux colonnes peuvent être identiques.
signs-understood = Compris

## The status bar. $first and $second count the cells of the line.

status-local-signs = Suivez un signe, une paire, ou comptez.
status-run-out-signs = Étudiez les signes entre cases vides.
broken-sign = { $sign ->
        [equal] Un = n’est pas respecté
       *[cross] Un × n’est pas respecté
    }
broken-sign-detail = Dans { line }, les cases { $first } et { $second } doivent { $sign ->
        [equal] être pareilles
       *[cross] différer
    }.

## Hints. $symbol is the one that the ringed cells cannot be.

reason-sign = { $sign ->
        [equal] Dans { line }, les cases de part et d’autre d’un = sont pareilles.
        [cross] Dans { line }, les cases de part et d’autre d’un × diffèrent.
       *[both] Dans { line }, les cases sont pareilles autour d’un =, et différentes autour d’un ×.
    }
reason-beside = Ces deux cases sont pareilles, et deux { symbols } ici en feraient trois à la suite.
reason-no-room = Ces deux cases sont pareilles, et il ne manque qu’un { symbol } à { line }.
reason-crosses = { $count ->
        [one] Il manque un { symbol } à { line }. Les deux cases du × diffèrent : il est dans l’une d’elles.
       *[other] Il manque { spelled } { symbols } à { line }. Les deux cases d’un × diffèrent : il y en a un par crochet.
    }

## The editor

key-signs-how = Touchez entre deux cases : une fois pour =, deux pour ×.
picture-unsure-signs = { $count ->
        [one] Le signe entouré était peu lisible. Vérifiez-le dans « Image ».
       *[other] Les { $count } endroits entourés étaient peu lisibles. Vérifiez-les dans « Image ».
    }

## For screen readers

cell-sign = { $cell }, { $sign ->
        [equal] pareille à
       *[cross] différente de
    } la case { $side ->
        [left] de gauche
        [right] de droite
        [above] du dessus
       *[below] du dessous
    }
edge = { line-first }, entre les cases { $first } et { $second } : { $sign ->
        [equal] pareilles
        [cross] différentes
       *[none] aucun signe
    }
