settings = Réglages
settings-gist = Langue, aspect, commandes, sauvegarde
language = Langue
language-device = Automatique
language-not-loaded = Cette langue n’est pas encore sur votre appareil. Vérifiez votre connexion.
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
symbols-setting = Symboles
symbols-digits = Chiffres
symbols-shapes = Formes
symbols-letters = X et O
input = Commandes
input-cycle = Toucher et alterner
input-pick = Choisir et toucher
errors = Signaler les règles enfreintes
errors-as-i-play = En jouant
errors-when-full = Grille pleine
show-counts = Compteurs près des rangées
show-clock = Afficher le chrono

## This app

this-app = Cette app
ready-offline = Prêt hors ligne
ready-offline-detail = Nuleen est stocké sur cet appareil et fonctionne sans réseau.
not-offline = Pas encore prêt hors ligne
not-offline-detail = Il faut un instant de connexion, et une adresse qui commence par https.
update-now = Passer à la nouvelle version
version = Nuleen { $version }, build { $build }. Aucun compte, aucune donnée envoyée.

## Storage

storage-problem-title = Problème de stockage
storage-problem = { $fault ->
        [full] Le stockage est plein. { unsaved }
        [blocked] Le stockage est bloqué. { unsaved }
        [timed-out] Le stockage ne répond pas. { unsaved }
        [damaged] Certaines données sont illisibles ({ $subjects }). Elles sont mises de côté, et incluses dans les sauvegardes.
        [newer] Certaines données viennent d’un Nuleen plus récent ({ $subjects }). Elles restent intactes jusqu’à la mise à jour.
       *[disconnected] Le stockage est déconnecté. { unsaved }
    }
unsaved = Impossible d’enregistrer vos { $subjects }.
storage-cause = le stockage { $fault ->
        [full] est plein
        [blocked] est bloqué
        [timed-out] ne répond pas
       *[other] est inaccessible
    }
subject-games = parties
subject-settings = réglages
subject-draft = brouillons
subject-learning = scores d’exercices
subject-results = résultats
subject-favorites = favoris
subject-own-puzzles = grilles personnelles

## Backups

your-data = Vos données
your-data-detail = Tout reste sur cet appareil. Supprimer l’app efface ses données : exportez d’abord une sauvegarde. Une sauvegarde importée s’ajoute aux données présentes.
tally = { $results ->
        [one] { $results } résultat
       *[other] { $results } résultats
    }, { $favorites ->
        [one] { $favorites } favori
       *[other] { $favorites } favoris
    }, { $puzzles ->
        [one] { $puzzles } grille personnelle
       *[other] { $puzzles } grilles personnelles
    } et { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } en cours
export-backup = Exporter
export-contents = Le fichier contient { $contents }, avec vos réglages, votre brouillon et vos scores d’exercices.
export-contents-several = Les { $count } fichiers contiennent { $contents }, avec vos réglages, votre brouillon et vos scores d’exercices. Gardez-les tous, et importez chacun d’eux.
export-file = Fichier { $number } sur { $count }
export-incomplete = Sauvegarde peut-être incomplète
export-incomplete-detail = Ce que le stockage ne peut pas fournir est omis, et reste sur cet appareil.
export-failed = Le fichier n’a pas été transmis
export-failed-detail = Le navigateur a refusé. Réessayez.
share-file = Partager le fichier
download = Télécharger
import-backup = Importer
import-reading = Lecture du fichier…
import-checking = Vérification : { $done } sur { $total }
import-adding = Ajout : { $done } sur { $total }
import-done = Sauvegarde importée
import-added = Ajout de { $contents }.
import-nothing-new = Ses résultats, favoris, grilles et parties étaient déjà tous là.
import-preferences = Elle a complété vos réglages, votre brouillon ou vos scores d’exercices.
import-no-memory = Cet appareil n’a pas assez de mémoire pour ce fichier. Rien n’a été modifié.
import-bounded-dates = { $count ->
        [one] Une date postérieure à 2199 a été ramenée à cette année-là.
       *[other] { $count } dates postérieures à 2199 ont été ramenées à cette année-là.
    }
import-bounded-names = { $count ->
        [one] Un nom de plus de 80 caractères a été raccourci.
       *[other] { $count } noms de plus de 80 caractères ont été raccourcis.
    }
import-waiting = Tout n’est pas encore enregistré. Ce sera fait dès que le stockage fonctionnera, si Nuleen reste ouvert.
import-failed = Échec de l’importation
import-stopped = L’importation s’est arrêtée, car { storage-cause }. Rien n’est perdu : réimportez le fichier pour ajouter le reste.
refusal-too-large = Le fichier dépasse { $megabytes } Mo : c’est trop pour une sauvegarde. Rien n’a été modifié.
refusal-not-a-backup = Ce fichier n’est pas une sauvegarde Nuleen. Rien n’a été modifié.
refusal-newer = La sauvegarde vient d’un Nuleen plus récent : faites d’abord la mise à jour. Rien n’a été modifié.
refusal-cut-short = La sauvegarde s’arrête trop tôt, comme si elle était tronquée. Rien n’a été modifié.
refusal-not-unicode = La sauvegarde a été réenregistrée dans un encodage qui altère ses lettres. Enregistrez-la en UTF-8, ou prenez l’original. Rien n’a été modifié.
refusal-missing-field = Sauvegarde endommagée : le champ « { $name } » manque à la ligne { $line }. Rien n’a été modifié.
refusal-malformed = Sauvegarde endommagée à la ligne { $line }, où l’on lit : …{ $near }. Rien n’a été modifié.
refusal-bad-game = Sauvegarde endommagée : la partie { $number } contient un coup ou une solution impossible. Rien n’a été modifié.
refusal-bad-result = Sauvegarde endommagée : les indices du résultat { $number } ne correspondent pas à sa famille. Rien n’a été modifié.
refusal-bad-favorite = Sauvegarde endommagée : les indices du favori { $number } ne correspondent pas à sa famille. Rien n’a été modifié.

## Erasing

erase-everything = Tout effacer
erase-question = Tout effacer ?
erase-consequence = Parties, résultats, favoris, grilles personnelles et réglages seront tous supprimés de cet appareil. C’est définitif : pour les garder, exportez d’abord une sauvegarde.
erase = Effacer
erase-failed = Tout n’a pas pu être effacé, car { storage-cause }.
