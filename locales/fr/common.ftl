# puzzle, grid: grille; game: partie; cell: case; ringed: entourée; row: ligne; column: colonne;
# line: rangée; clue: indice; entry: réponse; hint: aide; pencil: crayon; pencil mark: note;
# drill: exercice; family: famille; local rules: règles locales; daily: défi; review: bilan; stall: blocage.
# Techniques: paire, trou, comptage, anti-doublon, énumération, énumération combinée, hypothèse.
# Levels: Facile, Moyen, Corsé, Difficile, Expert, Extrême.

app-name = Nuleen
number = { $number }
list-more = { $list }, { $item }
list-last = { $list } et { $item }
seconds = { $seconds } s
hours-and-minutes = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
one-moment = Un instant.

## Getting around

tabs = Rubriques
tab-play = Jouer
tab-daily = Défi
tab-enter = Saisir
tab-learn = Leçons
tab-mine = Perso
back = Retour
close = Fermer
cancel = Annuler
next = Suivant
show-more = Voir plus
try-again = Réessayer
not-found = Introuvable
no-such-page = Cette page n’existe pas
no-such-page-detail = L’adresse est peut-être erronée ou incomplète.
back-to-puzzle = Retour à la grille
opening-link = Ouverture d’une grille
cannot-be-shown = Affichage impossible pour l’instant
play-a-puzzle = Faire une grille
pager-previous = { $unit ->
        [part] Page précédente
       *[step] Étape précédente
    }
pager-next = { $unit ->
        [part] Page suivante
       *[step] Étape suivante
    }
pager-place = { $unit ->
        [part] Page
       *[step] Étape
    } { $place } sur { $count }

## Notices

notices = Messages
dismiss = Fermer
reload = Recharger
details = Détails
restore = Restaurer
waiting = Calcul en cours…
worker-failed = Le module de Nuleen qui calcule les grilles ne répond pas.
update-ready = Une nouvelle version de Nuleen est prête.
update = Mettre à jour
ready-offline-notice = Prêt hors ligne.
crash-loop = Nuleen n’a pas pu rouvrir votre dernière partie. Vous la retrouverez dans « Nouvelle grille ».
link-unreadable = Ce lien est illisible. { $cause }
opened-in-editor = Cette grille n’est pas jouable telle quelle : la voici dans l’éditeur.
kept-both-games = Vos réponses diffèrent de la partie commencée. Elle reste dans « Nouvelle grille ».
lower-level = Cette famille n’a donné aucune grille { $asked } : voici une grille { $given }.
favorite-removed = Grille retirée des favoris.
puzzle-deleted = Grille « { $name } » supprimée.
puzzle-saved = « { $name } » est dans « Vos grilles ».
game-removed = Partie supprimée.

## Puzzles

puzzle = Grille
play = Jouer
undo = Annuler
redo = Rétablir
review = Bilan
result = Résultat
favorite = Favori
show-solution = Voir la solution
size = Taille
more-sizes = Autres tailles
size-columns = Colonnes
size-rows = Lignes
level = Niveau
type = Type
type-random = Aléatoire
type-rare = Rare
equal-lines-allowed = Doublons permis
stars = { $level ->
        [6] plus de 5 étoiles
        [one] { $level } étoile
       *[other] { $level } étoiles
    }
stars-estimated = { stars } (estimation)
level-name = { $level ->
        [1] Facile
        [2] Moyen
        [3] Corsé
        [4] Difficile
        [5] Expert
       *[6] Extrême
    }
level-needs = { $level ->
        [1] Paires, trous et comptage
        [2] Ça bloque : comparez les rangées
        [3] Parfois, toute une rangée à étudier
        [4] Souvent, toute une rangée à étudier
       *[5] Étudier une rangée et la comparer
    }
clue-count = { $clues ->
        [one] { $clues } indice
       *[other] { $clues } indices
    }
hint-count = { $hints ->
        [0] sans aide
        [one] { $hints } aide
       *[other] { $hints } aides
    }
member-count = { $members } membres
time-with-hints = { $hints ->
        [0] { $time }
       *[other] { $time } avec { hint-count }
    }
origin-daily = Défi, { $date }
origin-replay = Rejouée
origin-new-clues = Autres indices
origin-entered = Saisie
origin-shared = Partagée

## The player's symbols

symbol = { $symbol ->
       *[digit-0] 0
        [digit-1] 1
        [circle] rond
        [square] carré
        [letter-o] O
        [letter-x] X
    }
symbols = { $symbol ->
       *[digit-0] 0
        [digit-1] 1
        [circle] ronds
        [square] carrés
        [letter-o] O
        [letter-x] X
    }
other-symbol = { $symbol ->
       *[digit-0] 1
        [digit-1] 0
        [circle] carré
        [square] rond
        [letter-o] X
        [letter-x] O
    }
other-symbols = { $symbol ->
       *[digit-0] 1
        [digit-1] 0
        [circle] carrés
        [square] ronds
        [letter-o] X
        [letter-x] O
    }

## The rules

rules = Règles
goal = Remplissez la grille avec des { symbols } et des { other-symbols }. Jamais besoin de deviner.
rule-no-three = Jamais trois symboles pareils à la suite, en ligne ou en colonne
rule-balance = Autant de { symbols } que de { other-symbols } dans chaque ligne et chaque colonne
quotas = Chaque rangée a { $list }.
rule-balance-odd = Un { symbol } de plus que de { other-symbols } dans chaque ligne et chaque colonne
rule-odd-grids = Dans une grille de côté impair : { $rule }
rule-unique-lines = Jamais deux lignes ni deux colonnes identiques
rule-equal-lines = Dans cette grille, des lignes ou des colonnes peuvent être identiques
easy-moves = Trois coups faciles : les règles locales
move-pair = Paire : l’autre symbole va aux deux bouts
move-gap = Trou : l’autre symbole va au milieu
move-count = Comptage : tous les { other-symbols } sont là, complétez avec des { symbols }
board-notes = Les cases marquées d’un point sont les indices de départ. Les boutons sous la grille la tournent ou la reflètent pour la voir d’un autre œil, sans perdre vos coups. Le crayon sert à prendre des notes, qui ne comptent pas.
example = Exemple
know-the-rules = Je connais les règles
show-me = Montrez-moi
try-the-tutorial = Essayer dans le tutoriel

## The board, for screen readers

cell = Ligne { $row }, colonne { $column } : { $contents }
cell-pencil = Ligne { $row }, colonne { $column } : { $contents }, au crayon
cell-empty = vide
cell-clue = { $cell }, indice
cell-supposed = { $cell }, { symbol } supposé
cell-broken = { $cell }, enfreint une règle
cell-removable = { $cell }, le retirer donne { stars-estimated }
cells-changed = { $count } cases modifiées
strip = { $name } : { $cells }

## Transformations

turn = Tourner
mirror-left-right = Miroir gauche-droite
mirror-top-bottom = Miroir haut-bas
mirror-diagonal = Miroir diagonal
swap = Inverser les { symbols } et les { other-symbols }
transform = { $movement ->
       *[0] originale
        [1] miroir gauche-droite
        [2] miroir haut-bas
        [3] demi-tour
        [4] miroir diagonal
        [5] quart de tour à droite
        [6] quart de tour à gauche
        [7] autre miroir diagonal
    }
transform-swapped = { transform }, couleurs inversées
view-changed = Vue : { $view }
symmetries-none = Toute rotation, tout miroir et toute inversion des couleurs change la grille.
symmetries = Ce qui laisse le premier inchangé :{ $list }

## Sharing

share = Partager
share-puzzle = Partager la grille
ask-a-friend = Demander à un ami
share-what = Que partager
share-clues = Grille seule
share-position = Avec mes réponses
share-qr = Le lien en code QR
share-qr-detail = L’appareil photo d’un autre téléphone ouvre le lien.
share-picture = La grille en image
share-on-iphone = Sur iPhone, un lien s’ouvre dans Safari. Pour jouer dans l’app de l’écran d’accueil, collez le code dans l’onglet Saisir.
copy-form = Copier le { form-name }
share-form = Partager le { form-name }
form-name = { $form ->
        [link] lien
        [code] code
        [text] texte
       *[score] résultat
    }
copied = Copié.
copy-failed = Cela n’a pas marché. Sélectionnez le texte et copiez-le.
file-unopenable = Impossible d’ouvrir le fichier.

## Installing on an iPhone

install = Ajouter à l’écran d’accueil
install-step-share = 1. Dans Safari, touchez « Partager ». Depuis iOS 26, il peut se trouver dans le menu ⋯, près de l’adresse.
install-step-add = 2. Touchez « Sur l’écran d’accueil », parfois sous « En voir plus ». Si l’option « Ouvrir comme app web » apparaît, laissez-la activée.
install-step-open = 3. Ouvrez une fois Nuleen depuis son icône, avec une connexion. Attendez le message « Prêt hors ligne ».
install-early = Faites-le sans tarder : l’app et Safari ont chacun leurs données, et votre progression ne passe de l’un à l’autre que par une sauvegarde, dans Réglages.
install-eviction = Safari efface les parties d’un site après 7 jours d’utilisation sans visite de ce site. Il ne touche pas aux apps de l’écran d’accueil.

## Keyboard shortcuts

shortcuts = Raccourcis clavier
shortcuts-key = Touche
shortcuts-effect = Action
shortcut-keys = { $key ->
        [arrows] Flèches
        [write] 0 ou O, 1 ou X
        [empty] Retour arrière
        [sign] =, *, Maj+flèche
        [tap] Espace, Entrée
        [back] Clic droit
        [undo] Z, Ctrl+Z, ⌘Z
        [redo] Y, Ctrl+Y, ⇧⌘Z
        [hint] H
        [leave] Échap
        [pencil] P
        [compare] R, C
        [turn] T
        [new] N
       *[list] ?
    }
shortcut-effect = { $key ->
        [arrows] Changer de case
        [write] Écrire dans la case
        [empty] Vider la case
        [sign] Dans Saisir, placer un signe
        [tap] Comme toucher la case
        [back] Alterner en sens inverse
        [undo] Annuler
        [redo] Rétablir
        [hint] Ouvrir l’aide ou la poursuivre
        [leave] Quitter l’aide
        [pencil] Prendre ou poser le crayon
        [compare] Comparer la ligne ou la colonne de la case
        [turn] Tourner la grille
        [new] Nouvelle grille
       *[list] Cette liste
    }
