pause = Pause
paused = En pause
paused-detail = Le chrono est arrêté.
continue = Continuer
no-puzzle-yet = Pas encore de grille
pencil = Crayon
keep-pencil = Garder les notes au crayon
keep-pencil-short = Garder
drop-pencil = Gommer les notes au crayon
drop-pencil-short = Gommer
pick-write = Écrire un { symbol }
pick-erase = Effacer

## The status bar

status-local = Il y a un coup facile
status-local-detail = Cherchez deux cases pareilles, ou comptez.
status-run-out = Règles locales épuisées
status-run-out-detail = Plus de coup facile. Étudiez des rangées entières.
status-solved = Grille résolue
status-solved-detail = Chaque rangée respecte les règles.
status-making = Création d’une grille
status-revealed = Solution affichée
status-revealed-detail = Cette partie n’a pas de score.

## The hint's buttons

hint = Aide
hint-details = Détails de l’aide
hint-leave = Je vois
hint-show-where = Voir où
hint-show-why = Pourquoi ?
hint-show-more = Voir la suite
hint-go-back = Revenir
hint-reveal = Révéler la case
hint-fill-in = Remplir
lesson = Leçon

## Views

board-tools = Outils de la grille
views = Vues
counts = Compte
all-views = Les { $count } vues
all-views-detail = Tournée, en miroir ou avec les couleurs inversées, c’est la même grille. Vos réponses suivent.
all-views-odd = Tournée ou en miroir, c’est la même grille. Vos réponses suivent.
view-original = Originale
view-tile = Vue : { $view }

## New puzzle

new-puzzle = Nouvelle grille
type-rare-detail = Une solution symétrique à collectionner.
type-rare-sizes = Rare et Signes : 6×6, 8×8 ou 10×10.
zoom-tip = Zoomez à deux doigts ou à la molette.
start = Commencer
unfinished-games = Parties en cours
resume = Reprendre
remove-game = Supprimer la partie
cells-filled = { $filled ->
        [one] { $filled } case
       *[other] { $filled } cases
    } sur { $cells }

## The game menu

game-menu = Menu de la partie
check = Vérifier
check-detail = Une erreur jusqu’ici ? Compte comme une aide
checked = { $count ->
        [0] Aucune erreur jusqu’ici.
        [one] Une réponse est fausse. L’aide montre où.
       *[other] { $count } réponses sont fausses. L’aide montre où.
    }
checked-with-pencil = Aucune réponse fausse. Les notes au crayon ne sont pas vérifiées.
restart = Recommencer
restart-detail = Garde le chrono, et peut s’annuler
restart-nothing = Il n’y a encore rien à effacer
restarted = Grille vidée. « Annuler » ramène vos réponses.
share-puzzle-detail = Par lien, image, code ou texte
ask-a-friend-detail = Partagez la grille avec vos réponses
save-clues-too = Garder aussi ces indices
save-clues-too-detail = Un favori a cette solution, avec d’autres indices
show-solution-detail = Termine la partie sans score
reveal-question = Voir la solution ?
reveal-consequence = La partie se terminera sans score.

## Offers

offer-tutorial = Vous débutez ? Les règles en une minute.
offer-install = Ajoutez Nuleen à l’écran d’accueil.
offer-install-how = Comment ?
offer-code = Nuleen est sur votre écran d’accueil ? Emportez-y cette grille.
offer-code-copied = Code copié. Dans l’app, collez-le dans l’onglet Saisir.

## The result

win-daily = Défi de { $weekday } réussi
win-rare = Une perle rare
win-rare-count = Collection : { $found } sur { $total }
win-best = Nouveau record
win-best-before = Votre record pour cette taille et ce niveau était de { $time }.
win-solved-again = Un air de déjà-vu
win-met-before = La même solution, à une rotation, un miroir ou une inversion des couleurs près, vous a pris { $result } en { $stars }.
win-first = Un temps à battre
win-first-detail = { $signs ->
        [with] Votre premier { $size } { $name } à signes.
       *[without] Votre premier { $size } { $name }.
    }
win-faster = { $time } de moins que d’habitude
win-slower = { $time } de plus que d’habitude
win-as-usual = votre temps habituel
story = { $stalls ->
        [0] Aucun blocage : toujours un coup facile.
        [one] Les coups faciles ont manqué une fois.
       *[other] Les coups faciles ont manqué { $stalls } fois.
    }
stall-count = { $stalls ->
        [one] blocage
       *[other] blocages
    }
stall = Blocage { $number } : { $time }, { $escape }
stall-escape = { $escape ->
       *[unaided] sans aide
        [slip] après erreur
        [help] avec aide
    }
see-family = Voir sa famille
this-family = La famille de cette grille
next-level = Tenter { $stars } { $name }
next-puzzle = Autre grille
