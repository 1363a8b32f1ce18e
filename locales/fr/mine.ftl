## The daily puzzle

daily-puzzle = Défi du jour
daily-intro = Les grilles grandissent du lundi au dimanche. Vous pouvez rattraper n’importe quel jour passé : il compte dans votre série. L’or récompense un défi réussi le jour même, sans aide.
daily-play = Relever le défi du jour
daily-play-short = Jouer
daily-waiting = Le défi du jour vous attend.
daily-continue = Continuer le défi du jour
daily-begun = Déjà { $time } au chrono.
daily-gold-today = Réussissez-le aujourd’hui sans aide pour avoir l’or.
daily-solved = Réussi en { $result }
daily-next = Prochain défi à minuit.
daily-streak = { $days ->
        [one] jour d’affilée
       *[other] jours d’affilée
    }
daily-gold = { $days ->
        [one] jour en or
       *[other] jours en or
    }
streak = { $days ->
        [0] Lancez une série avec le défi du jour
       *[other] { $days } { daily-streak }
    }
week = Défis réussis cette semaine : { $solved } sur 7, dont { $gold } en or
daily-day-solved = { $date }, réussi
daily-day-gold = { $date }, réussi, en or
daily-shared =
    Défi Nuleen du { $date }
    { $size } { $stars } en { $time }, { hint-count }
previous-month = Mois précédent
next-month = Mois suivant
play-again = Rejouer

## Scores

scores = Scores
scores-gist = Vos records et vos grilles résolues
scores-none = Aucune grille résolue
scores-none-detail = Résolvez une grille, et vos temps s’afficheront ici.
total-solved = { $count ->
        [one] résolue
       *[other] résolues
    }
total-played = de jeu
best-times = Vos temps
time-best = record
time-usual = habituel
level-solved = { $count ->
        [one] { $count } résolue
       *[other] { $count } résolues
    }
chart = Vos { $count } derniers temps, de { $first } à { $last }
chart-none = Après deux grilles de cette taille, de ce niveau et de ce type, la courbe de vos temps apparaît ici.
chart-legend = Points creux : grilles rejouées ou résolues avec aide, qui ne donnent pas de record.
history = Historique
replay = Rejouer
save-clues-to-favorite = Ajouter ces indices au favori
family-of = Une famille de { member-count }
family-meaning = Des solutions qui ne diffèrent que par une rotation, un miroir ou une inversion des couleurs forment une famille.
family-results = Vos résultats dans cette famille
family-bests = Record : { $list }

## Favorites

favorites = Favoris
favorites-gist = Vos grilles coup de cœur
favorites-count = { $count } avec un cœur
favorites-none = Pas encore de favoris
favorites-none-detail = Touchez le cœur au-dessus d’une grille pour la garder ici.
favorite-family = Famille { $size }
favorite-solved = Résolue · { member-count }
favorite-hidden = Masquée jusqu’à sa résolution
favorite-remove = Retirer des favoris
new-clues = Autres indices
new-clues-detail = Une nouvelle grille avec la solution de cette famille. Choisissez son niveau.

## The rare collection

collection = Familles rares
collection-gist = Des solutions symétriques à collectionner
collection-summary = Sur { $all } familles, seules { $rare } sont aussi symétriques. Vous en avez trouvé { $found } sur { $rare }.
collection-newest = Votre dernière trouvaille
symmetry-name = { $kind ->
        [full] Kaléidoscopes
        [turn] Hélices
        [mirrors] Miroirs
       *[diagonals] Diagonales
    }
symmetry-detail = { $kind ->
        [full] Tourné ou reflété, le motif reste le même. Les plus rares.
        [turn] Un quart de tour conserve le motif.
        [mirrors] Chaque moitié reflète l’autre, couleurs inversées.
       *[diagonals] Le motif est symétrique selon chaque diagonale.
    }
collection-progress = { $found } sur { $total }
collection-play = En découvrir une nouvelle
collection-loading = Recherche des familles rares…
collection-failed = Les familles ne sont pas prêtes
what-is-a-family = Qu’est-ce qu’une famille ?
rare-family = Famille rare
family-found = Famille trouvée
