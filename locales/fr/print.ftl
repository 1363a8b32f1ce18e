## The screen

print = Imprimer
print-gist = Des grilles sur papier, en PDF
print-game-detail = Cette grille sur papier, en PDF
print-what = Grilles
print-new = Nouvelles
print-game = En cours
print-own = Les vôtres
print-range = Niveaux croissants
print-range-from = De
print-range-to = Jusqu’à
print-dailies = Une semaine de défis du jour
print-week = Semaine du { $monday }
print-previous-week = Semaine précédente
print-next-week = Semaine suivante
print-title = Titre
print-name-line = Une ligne pour le nom et la date
print-count = Nombre
print-per-page = Par page
print-per-page-detail = Les cases feront { $millimetres } mm de côté.
print-paper = Papier
print-a4 = A4
print-letter = Lettre US
print-answers = Solutions sur des pages à part
print-no-game = Aucune partie ouverte
print-choose-all = Tout cocher
print-choose-none = Tout décocher
print-limit = Un PDF contient jusqu’à { $count } grilles.
print-count-range = Saisissez un nombre de 1 à { $count }.
print-make = Créer le PDF
print-making = Création de la grille { $done } sur { $total }
print-ready = Votre PDF est prêt
print-preview = La première page
print-contents = { $puzzles ->
        [one] { $puzzles } grille
       *[other] { $puzzles } grilles
    } sur { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }.
print-how = Pour l’imprimer, choisissez « Imprimer » dans la feuille de partage, ou ouvrez le fichier téléchargé.
print-letters-lost = Certaines lettres du titre ou d’un nom, non imprimables, sont remplacées par des points d’interrogation.
print-failed = Le PDF n’a pas été créé
print-not-loaded = Les fichiers nécessaires à l’impression n’ont pas pu être chargés. Connectez-vous à Internet et réessayez.

## On the paper, where the symbols are digits, or O and X. The rules come from common.ftl.

sheet-title = Grilles binaires
sheet-answers = Solutions
sheet-date = Date
sheet-signs = { $rule }. Avec des signes, les doublons sont permis
sheet-footer = Si vous bloquez, scannez le code QR pour une aide. Ou ouvrez { $address } et tapez le code dans Saisir, Coller.
