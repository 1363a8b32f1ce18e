techniques = Techniques
techniques-intro = Une technique permet de trouver une case à coup sûr, sans deviner. Lisez sa leçon, puis passez à l’exercice. Les étoiles indiquent le premier niveau qui la demande.
background = Pour aller plus loin
right = Juste
wrong = Faux

## The tutorial

tutorial = Tutoriel
tutorial-gist = Les règles, et une première grille
tutorial-rule-title = { $rule ->
        [1] Règle 1/3 : pas trois à la suite
        [2] Règle 2/3 : l’équilibre
       *[3] Règle 3/3 : pas de doublon
    }
tutorial-rule = { $rule ->
        [1] Chaque case reçoit un { symbol } ou un { other-symbol }. Celles qui ont un point sont les indices. Jamais trois symboles pareils à la suite, en ligne ou en colonne.
        [2] Chaque ligne et chaque colonne compte autant de { symbols } que de { other-symbols }.
       *[3] On appelle rangée une ligne ou une colonne. Il n’y a jamais deux lignes ni deux colonnes identiques.
    }
tutorial-reason = { $rule ->
        [1] Un { symbol } de plus en ferait trois à la suite.
        [2] La ligne avait déjà ses trois { symbols }.
       *[3] Dans l’autre ordre, elle aurait copié la ligne du dessus.
    }
tutorial-your-turn = À vous : remplissez la case marquée
tutorial-how = Touchez-la une fois pour un { symbol }, deux fois pour un { other-symbol }, trois fois pour la vider.
tutorial-again = Touchez encore la case pour la changer.
tutorial-start-playing = Commencer à jouer

coach-title = Votre première grille
coach-find = { $tactic ->
        [pair] D’abord, trouvez une paire
        [gap] Bien. Trouvez un trou
       *[count] Bien. Maintenant, comptez
    }
coach-find-detail = { $tactic ->
        [pair] Dans le cadre, deux cases pareilles se suivent. La règle 1 en interdit une troisième : mettez l’autre symbole à côté. Touchez une fois pour un { symbol }, deux fois pour un { other-symbol }.
        [gap] Dans le cadre, une case vide sépare deux cases pareilles. Mettez-y l’autre symbole.
       *[count] Une rangée de six cases a trois symboles de chaque sorte. Dans le cadre, une sorte est au complet : il ne reste que l’autre.
    }
coach-go-on = { $tactic ->
        [pair] Bien. Maintenant, l’autre bout
       *[other] Bien. Ce n’est pas tout
    }
coach-go-on-detail = Le même coup remplit une autre case du cadre.
coach-later = Juste, mais ce sera pour plus tard
coach-later-detail = Remplissez d’abord une case du cadre, grâce { $tactic ->
        [pair] à la paire
        [gap] au trou
       *[count] au comptage
    }.
coach-wrong = Cette case n’est pas un { symbol }
coach-show = Montrez-moi une case
coach-finish = Vous savez tout. À vous de finir
coach-finish-detail = Parcourez lignes et colonnes : paire, trou ou comptage ? Chaque coup en amène d’autres.
coach-solved = Vous avez réussi
coach-solved-detail = Ces trois coups suffisent au niveau ★ Facile. Si vous bloquez, « Aide » montre le suivant.

## Lessons

lesson-gist = { $tactic ->
        [pair] Deux cases pareilles côte à côte
        [gap] Un vide entre deux cases pareilles
        [count] Un symbole est épuisé
        [sign] De l’autre côté d’un = ou d’un ×
        [duplicate] Ne pas copier une rangée finie
        [linked] Un signe entre deux cases vides
        [enumeration] Un essai qui bloque la rangée
        [combined] Un essai qui mène à une copie
       *[lookahead] Un essai suivi jusqu’au bout
    }
lesson-idea = { $tactic ->
        [pair] Il n’y a jamais trois symboles pareils à la suite. Quand deux { symbols } sont côte à côte, en ligne ou en colonne, il faut donc un { other-symbol } à chaque bout de la paire. Le principe est le même pour deux { other-symbols }.
        [gap] Quand une case vide sépare deux { symbols }, un { symbol } de plus en ferait trois à la suite. C’est donc un { other-symbol }. Le principe est le même pour un trou entre deux { other-symbols }.
        [count] Chaque rangée, c’est-à-dire chaque ligne et chaque colonne, compte autant de { symbols } que de { other-symbols }. Dès qu’elle a tous ses { symbols }, ses cases vides sont des { other-symbols }, et inversement. Paire, trou et comptage forment les règles locales.
        [sign] Certaines grilles ont des signes entre les cases. Un = dit que ses deux cases sont pareilles, un × qu’elles diffèrent. Face à un { symbol }, un = donne donc un autre { symbol }, et un × donne un { other-symbol }. C’est un coup facile, comme une paire.
        [duplicate] Il n’y a jamais deux lignes ni deux colonnes identiques. S’il ne manque à une ligne qu’un { symbol } et un { other-symbol }, il y a deux façons de la finir. Si l’une copie une ligne déjà finie, l’autre est la bonne. De même pour les colonnes.
        [linked] Un signe aide même quand ses deux cases sont vides. Un = vaut deux cases pareilles : ce ne sont pas des { symbols } à côté d’un { symbol }, ni s’il n’en manque qu’un à la rangée. Un × vaut un symbole de chaque sorte : vous pouvez déjà le compter.
        [enumeration] Essayez un { symbol } dans une case, et finissez de tête sa ligne ou sa colonne, rien de plus. Si vous obtenez trois symboles pareils à la suite, la case est un { other-symbol }. C’est plus facile quand l’un des symboles ne manque qu’une fois. Énumérer toutes les façons de finir la rangée donne les mêmes cases.
        [combined] Essayez un { symbol } dans une case et finissez sa rangée de tête, comme pour l’énumération. Si vous obtenez la copie d’une ligne ou d’une colonne finie, la case est un { other-symbol }. On combine ainsi les deux techniques précédentes.
       *[lookahead] Parfois, aucune ligne ni colonne ne suffit à elle seule. Supposez alors un { symbol } dans une case, et voyez ce qu’en déduisent les autres techniques. Si une règle finit par être enfreinte, la case est un { other-symbol }. Les grilles de Nuleen ne le demandent jamais ; celles d’ailleurs, parfois.
    }
lesson-spotting-title = Où chercher
lesson-spotting = { $tactic ->
        [pair] Cherchez deux cases voisines de même couleur, avec une case vide à un bout. Chaque case remplie peut créer une nouvelle paire : regardez aussi dans l’autre sens.
        [gap] Cherchez une case vide isolée, avec la même couleur des deux côtés : à gauche et à droite, ou dessus et dessous.
        [count] Comptez dans les rangées presque pleines, ou celles où une couleur domine. Le menu de la partie peut afficher ce qui manque à chaque rangée.
        [sign] Chaque fois que vous remplissez une case, regardez ses quatre côtés. Un signe mène souvent au suivant.
        [duplicate] Trouvez une ligne ou une colonne avec exactement deux cases vides. Comparez-la aux rangées parallèles déjà finies : l’une d’elles est-elle identique partout ailleurs ?
        [linked] Passez en revue les signes entre deux cases vides. Pour un =, regardez les cases aux deux bouts et comptez la rangée. Pour un ×, comptez un symbole de chaque sorte en plus : l’un est-il épuisé ?
        [enumeration] Cherchez une rangée où l’un des symboles ne manque qu’une fois. Essayez-le dans chaque case vide : souvent, l’autre se retrouve trois fois à la suite, et cette case est donc exclue. Dans une rangée plus longue, cherchez des suites de trois cases sans ce symbole : il en faut un dans chacune, ce qui peut épuiser tous ceux qui restent.
        [combined] Cherchez une rangée à trois ou quatre cases vides, dont toutes les cases remplies se retrouvent dans une rangée parallèle déjà finie.
       *[lookahead] Essayez une case dans une rangée qui ne peut se finir que de deux façons : beaucoup de choses en découlent. Prenez le crayon, pour pouvoir gommer tout l’essai d’un coup.
    }
lesson-compare = Laissez la grille comparer
lesson-compare-detail = Le compteur d’une rangée dit ce qui lui manque. Touchez-le : seules les rangées finies qui lui correspondent restent en couleur. En partie, activez « Compte » sous la grille. Ce n’est pas une aide.
lesson-next-example = Exemple suivant
lesson-another = Autre exemple
lesson-practise = S’exercer
lesson-next = Leçon suivante
back-to-game = Retour à ma partie

## Drills

drill = Exercice
drill-title = Exercice : { $technique }
drill-task = { $tactic ->
        [pair] Trouvez une case vide au bout d’une paire.
        [gap] Trouvez une case vide entre deux cases pareilles.
        [count] Trouvez une rangée où un symbole est au complet, et remplissez-y une case.
        [sign] Trouvez un signe entre une case remplie et une case vide.
        [duplicate] Trouvez une rangée à deux cases vides qui pourrait copier une rangée finie.
        [linked] Trouvez un signe entre deux cases vides qui décide d’une case de sa rangée.
        [enumeration] Trouvez une case où un symbole bloquerait la rangée, et mettez-y l’autre.
        [combined] Trouvez une case où un symbole mènerait à copier une rangée finie, et mettez-y l’autre.
       *[lookahead] Trouvez une case où un symbole mène à enfreindre une règle, et mettez-y l’autre.
    }
drill-how = Remplissez-la comme dans une partie.
drill-place = Positions faites : { $done } sur { $count }
drill-shown = En voici une
drill-shown-detail = Cette position compte comme manquée.
drill-right-detail = À la suivante.
drill-true = Juste, mais pas par cette technique
drill-true-detail = La solution a bien un { symbol } ici, mais cette technique ne le montre pas encore. Essayez une autre case.
drill-wrong-explained = Cette case ne peut pas être un { symbol }. Voici pourquoi.
drill-wrong-far = Cette case ne peut pas être un { symbol }, même si une seule étape ne le montre pas. Voici une case sûre.
drill-score = { $right } sur { $count } en { $time }
drill-first-round = Votre première manche dans cette taille.
drill-new-best = Nouveau record. L’ancien : { $score }.
drill-best-stands = Votre record : { $score }.
drill-again = Autre manche
drill-read-lesson = Lire la leçon

## Progress

done = Terminé
progress-lesson = Leçon terminée
progress-best = Record : { drill-score }, { $size }
progress-answers = Réussite : { $right } sur { $tried }

pace = Votre rythme
pace-technique = Technique
pace-usual = Temps habituel
pace-trend = Tendance
pace-faster = Plus vite (avant : { $time })
pace-slower = Moins vite (avant : { $time })
pace-steady = Stable
pace-no-trend = Trop tôt
pace-advice = { $technique } : c’est là que vous avez le plus de temps à gagner. Il vous faut environ { $time } pour trouver.
pace-practise = S’exercer : { $technique }
pace-method = D’après vos dernières grilles résolues, toutes tailles confondues : le temps mis à trouver une case quand il fallait cette technique.

## The review

review-nothing = Pas de bilan
review-nothing-detail = Ces indices ne forment pas une grille à solution unique.
review-timeline = Chronologie
review-legend = { $stalls ->
        [0] Les coups faciles résolvent toute cette grille.
        [one] Un losange marque l’endroit où les coups faciles ne suffisent plus : une fois sur ce parcours.
       *[other] Les losanges montrent où les coups faciles ne suffisent plus : { $stalls } fois sur ce parcours.
    }
review-next-stall = Losange suivant
review-your-solve = Votre partie
review-solution = Solution
review-summary = { $time } · { $mistakes ->
        [0] sans erreur
        [one] 1 erreur
       *[other] { $mistakes } erreurs
    } · { hint-count }
moment-pause = Plus longue pause : { $time }
moment-mistake = Erreur { place }
moment-hint = { $mistakes ->
        [0] Aide demandée
        [one] L’aide a trouvé une erreur
       *[other] L’aide a trouvé { $mistakes } erreurs
    }
moment-further = L’aide a continué
moment-check = Grille vérifiée
frame-start = Les indices
frame-move = Votre coup
frame-state = À { $time }, { $mistakes ->
        [0] sans erreur
        [one] avec une réponse fausse
       *[other] avec { $mistakes } réponses fausses
    }.
frame-mistake = { $others ->
        [0] À { $time }, vous y avez mis un { symbol }.
       *[other] À { $time }, vous y avez mis un { symbol }. Les autres erreurs sont masquées.
    }
frame-guess = À { $time }, vous y avez mis un { symbol }. Aucune technique ne donnait encore cette case, et la solution y a un { other-symbol }.
frame-hint = À { $time }. Voici ce qu’elle montrait.
frame-hint-unknown = À { $time }. Une ancienne version de Nuleen n’a pas noté ce qu’elle montrait.
frame-pause = À partir de { $time }. Voici le coup le plus facile.

## Levels

levels = Niveaux
levels-gist = Le sens des étoiles, et quel niveau tenter
levels-intro = Les étoiles indiquent le raisonnement qu’une grille demande, quelle que soit sa taille : ni plus, ni moins.
level-asks = { $level ->
        [1] Paires, trous et comptage suffisent. Ce sont les règles locales.
        [2] À un moment, les règles locales ne suffisent plus : il faut éviter de copier une ligne ou une colonne finie.
        [3] Il faut essayer une case et voir que sa ligne ou sa colonne bloque. Les règles locales s’épuisent jusqu’à 3 fois.
        [4] Même chose, mais les règles locales s’épuisent jusqu’à 4 fois.
       *[5] Il faut essayer une case et voir que sa ligne ou sa colonne en copierait une autre, déjà finie.
    }
levels-outline = Étoiles creuses
levels-outline-detail = Une grille saisie ou partagée reçoit une estimation en étoiles creuses, comme ☆☆☆, calculée de la même façon. ☆☆☆☆☆+ signifie qu’il faut faire une hypothèse et la suivre jusqu’au bout, ce que les grilles de Nuleen ne demandent jamais.
levels-try-next = À tenter : { $stars } { $name }
levels-progress = { $solves ->
        [one] { $solves } grille résolue
       *[other] { $solves } grilles résolues
    } sans aide à ce niveau. Au bout de { $needed }, vous pourrez viser plus haut.
levels-mastered = Vous maîtrisez le dernier niveau. Tentez-le sur une grille plus grande.
levels-play = Jouer à ce niveau

## Families

families = Familles
families-gist = Pourquoi certaines solutions sont rares
families-intro = Tournez une grille résolue, reflétez-la ou inversez ses couleurs : elle reste résolue. Les grilles ainsi obtenues sont les membres d’une même famille.
families-found = Membres trouvés : { $found } sur { $total }
families-find-others = Trouvez les autres avec les boutons.
families-all-found = Les { $total } membres sont là
families-smaller = La plupart des familles ont 16 membres. Une grille symétrique retombe sur elle-même : sa famille est plus petite. Essayez une famille de :
families-members = Membres
families-rare = Ce que « Rare » veut dire
families-rare-detail = Les familles de 2 ou 4 membres sont rares. Pour en obtenir une, choisissez une nouvelle grille de type Rare ; résolue, elle rejoint votre collection. Toute grille rare reste identique après un demi-tour : servez-vous-en pour la résoudre.
families-all = Toutes les familles
families-count-as-one = Pour les scores et les favoris, tous les membres d’une famille comptent pour une seule grille.
families-see-collection = Voir la collection
