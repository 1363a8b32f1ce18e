enter-puzzle = Saisie
clear = Vider
paste = Coller
add-clue = Ajouter un indice
use-equal-lines = Permettre les doublons
removable-clues-gave-up = La recherche a atteint sa limite avant d’avoir essayé tous les indices.
mark-removable = Marquer les indices superflus
removable-clues = { $count ->
        [0] Chaque indice est nécessaire : qu’il en manque un, et il y a plusieurs solutions.
        [one] 1 indice peut être retiré. Il porte le nombre d’étoiles que la grille aurait sans lui.
       *[other] { $count } indices peuvent être retirés, un seul à la fois. Chacun porte le nombre d’étoiles que la grille aurait sans lui.
    }

editor-empty = Apportez votre grille
editor-empty-detail = Photographiez-la ou tapez-la. Pour un texte ou un code, touchez « Coller ».
editing = Modification de « { $name } »
next-step = Coup suivant
a-tap-writes = À écrire
keypad = Clavier
key-skip = Passer
key-back = Retour arrière
layers = Calques
layer-printed = Énoncé
layer-mine = Réponses
layer-add = Ajouter mes réponses
layer-picture = Image

## Pictures

photo = Photo
your-picture = Votre image
straightened-picture = La grille de votre image, redressée
picture-reading = Lecture de l’image
picture-stays-here = Elle reste sur cet appareil et n’est pas conservée.
picture-unsure = { $count ->
        [one] La case entourée était peu lisible. Vérifiez-la dans « Image ».
       *[other] Les { $count } cases entourées étaient peu lisibles. Vérifiez-les dans « Image ».
    }
picture-check = Comparez avec « Image » et touchez ce qui est faux.
picture-none = Ce fichier n’est pas une image que ce navigateur peut ouvrir.
picture-too-large = Cette image dépasse { $megapixels } mégapixels. Recadrez-la ou prenez-en une plus petite.
picture-failed = Le module de Nuleen qui lit les images n’a pas pu démarrer. Vérifiez votre connexion.
picture-no-grid = Aucune grille trouvée dans cette image
picture-no-puzzle = Il n’y a pas de grille binaire entre ces coins
picture-cut-off = La grille est coupée
picture-cut-off-detail = Prenez une image qui la montre en entier. Si c’est déjà le cas, glissez les anneaux sur ses coins.
picture-grid-is = Cette grille fait { $size }
picture-sudoku = Cette grille fait 9×9, comme un sudoku
picture-sizes = Nuleen accepte les carrés, et les rectangles aux côtés pairs, de 4×4 à 20×20.
picture-not-binary = Elle ne contient pas deux sortes de symboles, comme une grille binaire.
picture-size-chosen = Cette taille est maintenant choisie. Vérifiez les coins, puis relisez-la.
grids-title = Quelle grille ?
grids-found = Cette image contient { $count } grilles
grids-how = Touchez le numéro de celle que vous voulez.
grid-numbered = Grille { $number }, { $size }
corners-title = Où est la grille ?
corners-adjust = Déplacer les coins
corners-how = Glissez les anneaux sur les coins de la grille, puis choisissez sa taille.
corners-read = Lire
corner = Coin { $corner ->
        [0] supérieur gauche
        [1] supérieur droit
        [2] inférieur droit
       *[3] inférieur gauche
    }

## The verdict

verdict-pending = Calcul en cours
verdict-failed = Pas de verdict
verdict-none = Aucune solution : relisez-vous
verdict-suspects = { $count ->
        [0] Aucun indice n’est seul en cause : cherchez plusieurs erreurs.
        [one] Changer l’indice entouré redonnerait une solution.
       *[other] Changer l’un des indices entourés redonnerait une solution.
    }
verdict-suspects-or-equal-lines = { $count ->
        [0] Si tout est juste, son auteur permet deux lignes ou colonnes identiques.
       *[other] Un indice entouré est peut-être faux. Sinon, l’auteur permet les doublons.
    }
verdict-gave-up = Impossible de trancher
verdict-gave-up-detail = La recherche a atteint sa limite sans pouvoir compter les solutions. Quelques indices de plus suffiront.
verdict-uncounted = Plusieurs solutions : limite de calcul atteinte
verdict-several-gave-up = Limite de recherche atteinte : les cases vides à point ne sont peut-être pas les seules indécises. Ajoutez des indices.
verdict-several = { $count } solutions
verdict-more-than = Plus de { $count } solutions
verdict-several-detail = { $count ->
        [0] Un indice est faux ou manque. Les cases vides à point restent indécises.
        [one] Un indice est faux ou manque. Changer celui entouré donne une seule solution.
       *[other] Un indice est faux ou manque. En changer un entouré donne une seule solution.
    }
verdict-solved = Vous l’avez résolue
verdict-solved-detail = Toutes vos réponses sont justes.
verdict-full = Déjà résolue
verdict-full-detail = La grille est pleine et respecte les règles. Retirez des indices pour en faire un jeu.
verdict-unique = Une solution : { $stars } { $name }
verdict-unique-detail = { clue-count }. Elle demande { $technique ->
        [local] { $signs ->
                [with] signes, paires, trous et comptage
               *[without] paires, trous et comptage
            }
        [duplicate] l’anti-doublon
        [linked] les cases liées
        [enumeration] l’énumération
        [combined] l’énumération combinée
       *[lookahead] une hypothèse
    }.

what-stars-mean = Que signifient les étoiles ?

## Own puzzles

save = Enregistrer
save-puzzle = Enregistrer la grille
save-as-new = Créer une copie
save-changes = Enregistrer
name = Nom
default-name = Grille { $number }
copy-name = { $name } ({ $number })
own-puzzles = Vos grilles
own-puzzles-none = Toute grille à solution unique peut être enregistrée ici sous un nom.
play-named = Jouer « { $name } »
edit-named = Modifier « { $name } »
delete-named = Supprimer « { $name } »

## Pasting

paste-title = Coller une grille
paste-field = Texte, code ou lien de la grille
paste-placeholder = Une grille ligne par ligne, un code Nuleen ou un lien
paste-open-file = Ouvrir un fichier texte
paste-read-as = { $signs ->
        [0] Grille lue : { $size }, { clue-count }.
        [one] Grille lue : { $size }, { clue-count } et 1 signe.
       *[other] Grille lue : { $size }, { clue-count } et { $signs } signes.
    }
paste-has-more = Le texte contient d’autres grilles. Voici la première.
may-be-swapped = Dans une grille impaire, il importe de savoir quel symbole est le 1, et les indices ne le disent pas. Inversez-les au besoin.
paste-use = Utiliser cette grille
paste-unreadable = Lecture impossible

## Why a text gives no grid

read-too-long = Le texte dépasse 64 Ko : c’est bien trop pour une grille.
read-not-text = Ce fichier n’est pas un texte que Nuleen sait lire. S’il contient du texte, enregistrez-le en UTF-8.
read-no-puzzle = Aucune grille trouvée : il faut des lignes de 0, de 1 et de points, un code Nuleen ou un lien.
read-several-puzzles = Le texte contient plusieurs grilles.
read-two-readings = Le texte peut donner deux grilles différentes ; notez chaque case vide par un point.
read-margins = Les { $axis ->
        [row] lignes
       *[column] colonnes
    } vides sur les bords se lisent de plusieurs façons ; retirez celles qui sont en trop, ou notez chaque case vide par un point.
read-size = Nuleen n’accepte pas la taille { $width }×{ $height }.
read-too-large = { $width }×{ $height } dépasse 20×20.
read-stated-size = Le texte annonce { $width }×{ $height }, mais la grille fait { $size }.
read-cell-count = La grille a { $cells } cases, ce qui ne fait pas un carré. Pour un rectangle, écrivez d’abord sa taille, comme 6x10.
read-row-length = La ligne { $row } a { cell-count }, les autres { $usual }.
read-not-square = { $rows } lignes de { $cells } cases ne font ni un carré ni un rectangle aux côtés pairs.
cell-count = { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
read-empty-mark = un blanc
read-stray = À la { place }, { $mark } n’est ni un chiffre ni une case vide.
read-second-blank = À la { place }, une case vide est notée par { $mark }, et ailleurs par { $usual }.
read-text-among-rows = « { $text } », après la ligne { $row }, n’est ni une ligne ni un commentaire.
read-character = Le caractère { $position } { $form ->
        [unruly-id] de l’identifiant Unruly
        [letter-runs] de la suite de lettres
        [signs] des signes
       *[code] du code
    } n’a pas sa place ici.
read-unruly-length = L’identifiant Unruly décrit { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, mais sa taille en compte { $expected }.
read-signs = La grille a des signes sous une forme qui n’est pas lue ; écrivez-les entre ses cases et ses lignes.
read-sign-place = Un signe de la ligne { $row } n’est pas clairement entre deux cases ; alignez-le sur elles.
read-sign-count = « { $label } » demande { $expected } marques (=, x ou un point), mais en a { $found }.
read-damaged-code = Le code est erroné ou incomplet.
read-newer-code = Le code est erroné, ou vient d’une version plus récente ; mettez Nuleen à jour et réessayez.
read-empty-link = Le lien s’arrête avant la grille.
