## Parts of sentences

line = { $axis ->
        [row] la ligne { $line }
       *[column] la colonne { $line }
    }
line-first = { $axis ->
        [row] La ligne { $line }
       *[column] La colonne { $line }
    }
line-tag = { $axis ->
        [row] Ligne { $line }
       *[column] Col. { $line }
    }
line-tag-short = { $axis ->
        [row] L{ $line }
       *[column] C{ $line }
    }
place = ligne { $row }, colonne { $column }
spelled = { $count ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $count }
    }
ringed = { $cells ->
        [one] la case entourée
       *[other] les cases entourées
    }
tactic-name = { $tactic ->
        [pair] Paire
        [gap] Trou
        [count] Comptage
        [sign] Signe
        [duplicate] Anti-doublon
        [linked] Cases liées
        [enumeration] Énumération
        [combined] Énumération combinée
       *[lookahead] Hypothèse
    }

## Broken rules

three-in-a-row = Trois à la suite
three-in-a-row-detail = { line-first } a trois { symbols } à la suite.
out-of-balance = Déséquilibre
out-of-balance-detail = { line-first } a trop de { symbols }.
equal-lines = Deux rangées identiques
equal-lines-detail = { line-first } est identique à { $other }.
rule-broken = Règle enfreinte
rule-broken-detail = { line-first } enfreint une règle.

## What a line lacks, and the finished lines that fit it

lack-of = { $count ->
        [1] un { symbol }
       *[other] { spelled } { symbols }
    }
lack = { $total ->
        [0] { line-first } est finie
       *[other] Il manque { $list } à { line }
    }
fitting = { $count ->
        [0] Aucune rangée finie ne lui correspond.
       *[other] Elle pourrait encore copier { $others }.
    }

## Hints

hint-look-at-line = Regardez { line }.
hint-more = { line-first } a encore à donner. Cela reste une seule aide.
hint-look-at-cell = Aucune rangée ne suffit. Essayez de tête les deux symboles à la { place }.
hint-mistakes = { $count ->
        [one] Une réponse est fausse
       *[other] Des réponses sont fausses
    }
hint-mistakes-somewhere = Pas d’aide possible à partir d’une erreur. Cherchez-la, ou voyez où elle est.
hint-mistake-here = Elle est à la { place }. Vous pouvez revenir à votre dernière position sans erreur.
hint-mistakes-here = Les { spelled } cases marquées sont fausses. Vous pouvez revenir à votre dernière position sans erreur.
hint-without-pencil = Cette aide ignore vos notes au crayon.
hint-beyond = L’hypothèse ne suffit pas
hint-beyond-detail = Aucune technique n’aboutit ici, pas même un essai suivi jusqu’au bout. Nuleen peut révéler la case { place }.

## A reason is followed by its outcome, as a sentence of its own.

reason-pair = { line-first } a deux { symbols } côte à côte : un de plus en ferait trois à la suite.
reason-pairs = { line-first } a des paires, et une paire ne se prolonge jamais.
reason-gap = { line-first } a un trou entre deux { symbols } : un de plus en ferait trois à la suite.
reason-gaps = { line-first } a des trous entre symboles pareils : un de plus en ferait trois à la suite.
reason-count = { line-first } a déjà ses { spelled } { symbols }.
reason-duplicate = Des deux façons de finir { line }, l’une copierait { $other }.
outcome-alike = { $count ->
        [one] La case entourée est donc un { symbol }.
       *[other] Les cases entourées sont donc des { symbols }.
    }
outcome-mixed = Les cases entourées sont donc, dans l’ordre, { $list }.

## Enumeration

trial-failure = { $end ->
        [copy] une copie de { $other }
        [sign] un signe n’est plus respecté
       *[three] trois à la suite
    }
trial-last = Il manque un { symbol } à { line }. Mis dans la case entourée, il ne laisse que des { other-symbols } : { trial-failure }.
trial-start = Essayez un { symbol } dans la case entourée de { line }{ $count ->
        [0] .
        [one]  : { $rule ->
                [pair] une paire
                [sign] un signe
               *[gap] un trou
            } force la case { $cells }.
       *[other]  : { $rule ->
                [pair] des paires
                [gap] des trous
                [sign] des signes
                [easy] signes et voisines
               *[both] paires et trous
            } forcent { $cells }.
    }
trial-rest = Les { symbols } sont épuisés, restent des { other-symbols } : { trial-failure }.
trial-three = Cela fait trois { symbols } à la suite.
trial-sign = Un signe n’est alors plus respecté.
trial-copy = Cela copie { $other }.
reason-reserve = Il manque { spelled } { symbols } à { line } : un par crochet, sinon on y aurait trois { other-symbols }.
reason-ways = { $count ->
        [1] Il n’y a qu’une façon de finir { line }. Elle donne { ringed }.
       *[other] Il n’y a que { spelled } façons de finir { line }. Elles s’accordent sur { ringed }.
    }
reason-ways-with-copies = Des { spelled } façons de finir { line }, { $copies ->
        [1] une copierait
        [2] deux copieraient
        [3] trois copieraient
        [4] quatre copieraient
       *[other] { $copies } copieraient
    } { $others }. { $left ->
        [one] Celle qui reste donne { ringed }.
       *[other] Les autres s’accordent sur { ringed }.
    }

## The list of ways

ways-show = Voir toutes les façons
ways-title = Façons de finir { $other }
ways-valid = { $count ->
        [1] Une façon convient
       *[other] { $count } façons conviennent
    }
ways-agree = Toutes celles qui conviennent s’accordent sur { ringed }.
ways-copy = Une copie de { $other }
ways-failing = { $more ->
        [0] Trois à la suite
       *[other] Trois à la suite ({ $shown } cas sur { $count })
    }
way = Façon { $number }

## Lookahead

lookahead-suppose = Supposons un { symbol } à la { place }, et voyons la suite.
lookahead-then = Ensuite… { $reason } { $outcome }
lookahead-no-way = Toute façon de finir { line } enfreint alors une règle.
lookahead-end = { $contradiction } Impossible.
lookahead-so = Il faut donc un { symbol } à la { place }.
